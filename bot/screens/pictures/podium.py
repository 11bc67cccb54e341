"""The best three on a podium, with the champion in the cup."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from PIL import Image, ImageDraw

from bot.screens.pictures.lettering import drawable, fitted, font, quotable, shortened
from bot.screens.pictures.painting import GOLD, INK, PAPER, Point, paste, png

WIDTH, HEIGHT = 930, 600
MIDDLE = WIDTH // 2
STEP_WIDTH, NAME_ROOM, TITLE_ROOM = 300, 276, 880
SMALLEST = 33  # letters of this size are 11 px on a phone
SMOOTHING = 2  # Pillow's edges are jagged, so the shapes are drawn this much larger
RAY, DARK_GOLD, SHINE = "#1d3a2a", "#d18f0a", "#ffe9a6"
CONFETTI = (GOLD, INK, "#f0453a", "#37b558", "#58b7f5", "#ff8fb3")
CONFETTI_TOP = 135  # under the subtitle
CUP_RIM, FACE_SIZE = 250, 128


@dataclass(frozen=True, slots=True)
class Step:
    x: int  # of its middle
    top: int
    colour: str
    edge: str
    face: str
    face_y: int


STEPS = (
    Step(MIDDLE, 378, GOLD, DARK_GOLD, "elf", CUP_RIM - 54),
    Step(MIDDLE - STEP_WIDTH, 416, "#d5dbe0", "#98a3ad", "santa", 358),
    Step(MIDDLE + STEP_WIDTH, 444, "#e39a5f", "#ad6630", "imp", 382),
)


def draw(title: str, subtitle: str, places: Sequence[tuple[str, str]]) -> bytes:
    """`places` is one to three names with their captions, the champion first.

    Whatever the font cannot draw is left out, so the message must also say it.
    """
    if not 1 <= len(places) <= len(STEPS):
        raise ValueError(f"A podium has 1 to {len(STEPS)} places, not {len(places)}.")
    picture = _stage(len(places)).copy()
    pen = ImageDraw.Draw(picture)
    _write(pen, quotable(title), (MIDDLE, 46), 62, TITLE_ROOM, GOLD)
    _write(pen, quotable(subtitle), (MIDDLE, 102), 36, TITLE_ROOM, INK)
    names = fitted(drawable([name for name, _ in places]), SMALLEST, NAME_ROOM)
    for step, name, (_, caption) in zip(STEPS, names, places, strict=False):
        y = (step.top + HEIGHT) / 2 + 4
        _write(pen, name, (step.x, y), 64 if step is STEPS[0] else 52, NAME_ROOM, PAPER)
        _write(pen, quotable(caption), (step.x, y + (50 if name else 22)), 34, NAME_ROOM, PAPER)
    return png(picture)


def _write(
    pen: ImageDraw.ImageDraw, text: str, centre: Point, largest: int, room: int, colour: str
) -> None:
    sizes = range(largest, SMALLEST, -2)
    size = next((size for size in sizes if font(size).getlength(text) <= room), SMALLEST)
    pen.text(centre, shortened(text, size, room), colour, font(size), "mm")


@cache
def _stage(places: int) -> Image.Image:
    """Everything but the words."""
    large = Image.new("RGB", (WIDTH * SMOOTHING, HEIGHT * SMOOTHING), PAPER)
    pen = ImageDraw.Draw(large)
    _rays(pen)
    _confetti(pen)
    _cup(pen)
    for step in STEPS[:places]:
        _step(pen, step)
    stage = large.reduce(SMOOTHING)
    pen = ImageDraw.Draw(stage)
    for number, step in enumerate(STEPS[:places], start=1):
        paste(stage, step.face, (step.x, step.face_y), FACE_SIZE)
        pen.text((step.x, step.top + 26), str(number), INK, font(40), "mm")
    return stage


def _rays(pen: ImageDraw.ImageDraw) -> None:
    around = _scaled(MIDDLE - WIDTH, CUP_RIM - WIDTH, MIDDLE + WIDTH, CUP_RIM + WIDTH)
    for degrees in range(-5, 355, 20):
        pen.pieslice(around, degrees, degrees + 10, RAY)


def _confetti(pen: ImageDraw.ImageDraw) -> None:
    """One piece to each square of a grid, so that it falls evenly."""
    chance, square = Random(0), 58
    for left in range(0, WIDTH, square):
        for top in range(CONFETTI_TOP, HEIGHT, square):
            x, y = left + chance.uniform(0, square), top + chance.uniform(0, square)
            turn, length = chance.uniform(0, math.pi), chance.uniform(5, 11)
            across, down = length * math.cos(turn), length * math.sin(turn)
            ends = _scaled(x - across, y - down, x + across, y + down)
            pen.line(ends, chance.choice(CONFETTI), 8 * SMOOTHING)


def _cup(pen: ImageDraw.ImageDraw) -> None:
    x, rim, foot = MIDDLE, CUP_RIM, STEPS[0].top
    for handle in (x - 76, x + 76):
        ring = _scaled(handle - 38, rim + 4, handle + 38, rim + 66)
        pen.ellipse(ring, outline=DARK_GOLD, width=11 * SMOOTHING)
    pen.polygon(_scaled(x - 8, rim + 70, x + 8, rim + 70, x + 20, foot, x - 20, foot), DARK_GOLD)
    pen.rounded_rectangle(_scaled(x - 50, foot - 16, x + 50, foot + 8), 9 * SMOOTHING, GOLD)
    pen.pieslice(_scaled(x - 76, rim - 92, x + 76, rim + 92), 0, 180, GOLD)
    pen.arc(_scaled(x - 62, rim - 78, x + 62, rim + 78), 125, 163, SHINE, 7 * SMOOTHING)
    pen.rounded_rectangle(_scaled(x - 84, rim - 5, x + 84, rim + 9), 7 * SMOOTHING, SHINE)
    points = (_polar((x, rim + 48), 11 if n % 2 else 26, n * 36 - 90) for n in range(10))
    pen.polygon([(a * SMOOTHING, b * SMOOTHING) for a, b in points], DARK_GOLD)


def _step(pen: ImageDraw.ImageDraw, step: Step) -> None:
    left, right = step.x - STEP_WIDTH / 2, step.x + STEP_WIDTH / 2
    pen.rounded_rectangle(_scaled(left, step.top, right, HEIGHT + 20), 10 * SMOOTHING, step.edge)
    pen.rectangle(_scaled(left + 4, step.top + 14, right - 4, HEIGHT), step.colour)
    medal = _scaled(step.x - 27, step.top - 1, step.x + 27, step.top + 53)
    pen.ellipse(medal, PAPER, step.edge, 4 * SMOOTHING)


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    turn = math.radians(degrees)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def _scaled(*coordinates: float) -> list[float]:
    return [coordinate * SMOOTHING for coordinate in coordinates]
