"""The table as the game ended: every hand, and on the felt the journey of each Joker."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.games.elf.screens.picture_felt import felt
from bot.games.elf.screens.picture_layout import HEIGHT, LEGEND_HEIGHT, WIDTH, Layout, layout
from bot.games.elf.screens.picture_shapes import arrow, paste_card
from bot.locales import Words
from bot.screens.pictures.lettering import drawable, fitted, font
from bot.screens.pictures.painting import GOLD, INK, PAPER, Point, png
from rules.elf.cards import Hand
from rules.elf.facts import Ended
from rules.elf.recap import Journey
from rules.game import Seat

LOSER = "#a3202c"
CARD_WIDTH = 0.8  # of its square image
LEAST_SHOWN = 0.85  # of a card that the next one overlaps


def draw(names: Sequence[str], ended: Ended, journeys: Sequence[Journey], words: Words) -> bytes:
    moved = any(journey.hops for journey in journeys)
    return draw_table(
        [
            name or words("elf-picture-seat", seat=seat + 1)
            for seat, name in enumerate(drawable(names))
        ],
        ended,
        journeys,
        (words("elf-picture-lie"), words("elf-picture-other"))
        if moved
        else words("elf-picture-still", jokers=len(journeys)),
    )


def draw_table(
    names: Sequence[str], ended: Ended, journeys: Sequence[Journey], legend: tuple[str, str] | str
) -> bytes:
    """`legend` names the arrow of a lie and the other arrow, or says why there are none."""
    image, places = Image.new("RGB", (WIDTH, HEIGHT), PAPER), layout(len(names))
    image.paste(felt(places, journeys), places.felt[:2])
    left, _, right, _ = places.seats[0]
    for seat, name in enumerate(fitted(names, places.name_size, right - left - 16)):
        _seat(image, places, seat, name, ended)
    _legend(image, legend)
    return png(image)


def _seat(image: Image.Image, places: Layout, seat: Seat, name: str, ended: Ended) -> None:
    pen, (left, top, right, bottom) = ImageDraw.Draw(image), places.seats[seat]
    if ground := LOSER if seat in ended.losers else GOLD if seat == ended.finisher else None:
        pen.rounded_rectangle((left + 3, top + 1, right - 3, bottom - 1), 14, ground)
    across, size = (left + right) / 2, places.card_size
    colour = PAPER if ground == GOLD else INK
    pen.text((across, top + places.name_size), name, colour, font(places.name_size), anchor="ms")
    _hand(image, ended.hands[seat], (across, bottom - 6 - size / 2), size, right - left - 22)


def _hand(image: Image.Image, hand: Hand, centre: Point, size: int, room: int) -> None:
    """In too little room, cards overlap a little and then shrink."""
    size = min(size, int(room / CARD_WIDTH / (1 + LEAST_SHOWN * max(0, len(hand) - 1))))
    width = size * CARD_WIDTH
    step = min(width + 3, (room - width) / max(1, len(hand) - 1))
    for place, card in enumerate(hand):
        paste_card(image, card, (centre[0] + (place - (len(hand) - 1) / 2) * step, centre[1]), size)


def _legend(image: Image.Image, legend: tuple[str, str] | str) -> None:
    pen, down, letters = ImageDraw.Draw(image), HEIGHT - LEGEND_HEIGHT / 2, font(31)
    if isinstance(legend, str):
        pen.text((WIDTH / 2, down), legend, INK, letters, anchor="mm")
        return
    left = (WIDTH - 170 - sum(map(letters.getlength, legend))) / 2
    for text, is_lie in zip(legend, (True, False), strict=True):
        arrow(pen, [(left, down), (left + 60, down)], 1, is_lie=is_lie)
        pen.text((left + 70, down), text, INK, letters, anchor="lm")
        left += 100 + letters.getlength(text)
