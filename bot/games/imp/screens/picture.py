"""Draws the best of a game: who won, a few moments from its rounds, and the titles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from PIL import Image, ImageDraw

from bot.screens.images.drawing import colours
from bot.screens.images.drawing.canvas import Canvas
from bot.screens.pictures.lettering import font, shortened, wrapped
from bot.screens.pictures.painting import GOLD, INK, PAPER, paste, png

WIDTH, TALLEST = 810, 600
MARGIN, PADDING, ICON = 10, 9, 64
SMALL = 30  # the least that a phone shows legibly
LINE = 1.17  # of a font's size
CARD_TEXT = MARGIN + ICON + 26, WIDTH - MARGIN - 14  # left and right
BANNER_TEXT = 122, WIDTH - 14
TITLES_HEIGHT, TITLES_GAP, HOLDER_SIZE = 76, 28, 34
BANNER, SNOW, CARD, MUTED = "#a3202c", "#c4525c", "#26382e", "#b4c9bb"


@dataclass(frozen=True, slots=True)
class Card:
    """A moment of the game. Any of its texts may be empty."""

    is_crowned: bool  # or else it is an Imp's
    above: str
    main: str
    credit: str


@dataclass(frozen=True, slots=True)
class Poster:
    heading: str
    subheading: str
    cards: Sequence[Card]  # best first
    titles: Sequence[tuple[str, str]]  # each with who holds it


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    size: int
    colour: str
    after: str = ""  # a credit, at the right


def draw(poster: Poster) -> bytes:
    """It has as many cards as fit, and is no taller than they need."""
    left, right = BANNER_TEXT
    banner = _lines(poster.heading, (62, 48, 38), right - left, 2, GOLD)
    banner += _lines(poster.subheading, (SMALL,), right - left, 1, INK)
    top = _height(banner) + MARGIN
    foot = TITLES_HEIGHT if poster.titles else 0
    cards = _laid_out(poster.cards, TALLEST - top - foot)
    height = top + sum(_height(lines) + MARGIN for lines in cards) + foot
    image = Image.new("RGB", (WIDTH, height), PAPER)
    _banner(image, banner)
    for card, lines in zip(poster.cards, cards, strict=False):
        _card(image, card, lines, top)
        top += _height(lines) + MARGIN
    _titles(image, poster.titles, top)
    return png(image)


def _laid_out(cards: Sequence[Card], room: int) -> list[list[Line]]:
    """The lines of the first cards. Smaller letters are used if they let one more in."""
    layouts = []
    for sizes in ((52, 44), (44, 38), (36,)):
        fitting = [_card_lines(card, sizes) for card in cards]
        while sum(_height(lines) + MARGIN for lines in fitting) > room:
            fitting.pop()
        layouts.append(fitting)
    return max(layouts, key=len)


def _card_lines(card: Card, sizes: Sequence[int]) -> list[Line]:
    room = CARD_TEXT[1] - CARD_TEXT[0]
    # With these limits on lines, the first card always fits.
    main = _lines(card.main, sizes, room, 4, INK)
    above = _lines(card.above, (SMALL,), room, 6 - len(main), MUTED)
    if main:
        last = main[-1]
        if font(last.size).getlength(last.text) + font(SMALL).getlength(card.credit) + 20 <= room:
            return [*above, *main[:-1], Line(last.text, last.size, last.colour, card.credit)]
    return [*above, *main, *_lines(card.credit, (SMALL,), room, 3, GOLD)]


def _lines(text: str, sizes: Sequence[int], room: int, most: int, colour: str) -> list[Line]:
    """In the first size that takes one line, or else wrapped in the last."""
    size = next((size for size in sizes if font(size).getlength(text) <= room), sizes[-1])
    return [Line(line, size, colour) for line in wrapped(text, size, room, most)]


def _height(lines: Sequence[Line]) -> int:
    return 2 * PADDING + max(ICON, sum(round(line.size * LINE) for line in lines))


def _write(image: Image.Image, lines: Sequence[Line], across: tuple[int, int], top: int) -> None:
    pen, down = ImageDraw.Draw(image), top + PADDING
    for line in lines:
        baseline = down + round(line.size * 0.92)
        pen.text((across[0], baseline), line.text, line.colour, font(line.size), anchor="ls")
        pen.text((across[1], baseline), line.after, GOLD, font(SMALL), anchor="rs")
        down += round(line.size * LINE)


def _banner(image: Image.Image, lines: Sequence[Line]) -> None:
    pen, height, flakes = ImageDraw.Draw(image), _height(lines), Random(0)
    pen.rectangle((0, 0, WIDTH, height), BANNER)
    written = BANNER_TEXT[0] + max(font(line.size).getlength(line.text) for line in lines)
    for across in range(WIDTH - 8, round(written) + 20, -13):  # among letters, it is punctuation
        pen.circle((across, flakes.uniform(6, height - 6)), flakes.uniform(2, 5), SNOW)
    paste(image, "elf", (BANNER_TEXT[0] / 2, height / 2), 92)
    _write(image, lines, BANNER_TEXT, 0)


def _card(image: Image.Image, card: Card, lines: Sequence[Line], top: int) -> None:
    bottom = top + _height(lines)
    ImageDraw.Draw(image).rounded_rectangle((MARGIN, top, WIDTH - MARGIN, bottom), 16, CARD)
    x, y = (MARGIN + CARD_TEXT[0]) // 2, (top + bottom) // 2
    if card.is_crowned:
        image.paste(_crown(), (x - ICON // 2, y - ICON // 2), _crown())
    else:
        paste(image, "imp", (x, y), ICON)
    _write(image, lines, CARD_TEXT, top)


def _titles(image: Image.Image, titles: Sequence[tuple[str, str]], top: int) -> None:
    """Side by side, and as many as fit."""
    pen, room = ImageDraw.Draw(image), WIDTH - 2 * TITLES_GAP
    columns = [(title, shortened(holders, HOLDER_SIZE, room)) for title, holders in titles]
    widths = [max(font(SMALL).getlength(t), font(HOLDER_SIZE).getlength(h)) for t, h in columns]
    while (gap := (WIDTH - sum(widths)) / (len(widths) + 1)) < TITLES_GAP:
        widths.pop()
    left = gap
    for (title, holders), width in zip(columns, widths, strict=False):
        pen.text((left + width / 2, top + 24), title, MUTED, font(SMALL), anchor="ms")
        pen.text((left + width / 2, top + 61), holders, INK, font(HOLDER_SIZE), anchor="ms")
        left += width + gap


@cache
def _crown() -> Image.Image:
    canvas = Canvas()
    canvas.fill("M18,76 L10,30 32,52 50,20 68,52 90,30 82,76 Z", colours.GOLD, colours.INK, 2.5)
    canvas.fill("M17,74 L83,74 83,87 17,87 Z", colours.DARK_GOLD, colours.INK, 2.5)
    for x, y in ((10, 28), (50, 18), (90, 28)):
        canvas.dot(x, y, 7, colours.GOLD, colours.INK)
    canvas.dot(50, 58, 7, colours.RED)
    return canvas.finished().resize((ICON, ICON), Image.Resampling.LANCZOS)
