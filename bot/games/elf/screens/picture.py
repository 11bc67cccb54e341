"""The Joker's journey, drawn as a spiral inside the circle of seats."""

import math
from collections.abc import Sequence
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.games.elf.screens.picture_names import drawable
from rules.elf.recap import Journey
from rules.game import Seat

Point = tuple[float, float]

SIDE = 1200  # drawn at twice the size it is sent, for smooth edges
CENTRE = (SIDE / 2, 570.0)
SEATS_AT, SEAT_RADIUS = 400, 50
OUTERMOST, INNERMOST = 310, 70
PAPER, INK, FAINT, LIE = "#1e2a24", "#f4f1e8", "#3c4d44", "#ff6b5e"
NAME_LETTERS = 8


def draw(
    names: Sequence[str], journeys: Sequence[Journey], legend: tuple[str, str], mark: str
) -> bytes:
    """A lie is a thick red arrow and any other hand-over a thin pale one."""
    image = Image.new("RGB", (SIDE, SIDE), PAPER)
    pen, seats = ImageDraw.Draw(image), len(names)
    for seat in range(seats):
        pen.line([_at(seat / seats, INNERMOST), _at(seat / seats, SEATS_AT)], FAINT, 3)
    band = (OUTERMOST - INNERMOST) / max(1, len(journeys))
    for number, journey in enumerate(journeys):
        _journey(pen, journey, seats, OUTERMOST - number * band, band * 0.8, mark)
    holders = {journey.holders[-1] for journey in journeys}
    # Without a name, the seat's number still tells who it is.
    for seat, name in enumerate(drawable(names)):
        _seat(pen, seat, seats, name, caught=seat in holders)
    for left, text, is_lie in ((70, legend[0], True), (560, legend[1], False)):
        _arrow(pen, [(left, SIDE - 45), (left + 100, SIDE - 45)], is_lie=is_lie)
        pen.text((left + 125, SIDE - 45), text, INK, _font(54), anchor="lm")
    file = BytesIO()
    # With a palette, which is quicker to compress and smaller.
    image.reduce(2).quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _journey(
    pen: ImageDraw.ImageDraw, journey: Journey, seats: int, outer: float, depth: float, mark: str
) -> None:
    """Clockwise from the deal, a little further in with each seat, so that laps do not overlap."""
    strides = [(hop.passed.receiver - hop.passed.giver) % seats for hop in journey.hops]
    inward = min(depth / max(1, sum(strides)), 90 / seats)

    def after(steps: float) -> Point:
        return _at((journey.dealt_to + steps) / seats, outer - steps * inward)

    gone = 0
    for hop, stride in zip(journey.hops, strides, strict=True):
        curve = [after(gone + stride * part / 40) for part in range(2, 39)]
        _arrow(pen, curve, is_lie=hop.was_a_lie)
        gone += stride
    pen.circle(after(0), 16, INK)
    pen.circle(after(gone), 30, LIE)
    pen.text(after(gone), mark, PAPER, _font(44), anchor="mm", stroke_width=1)


def _arrow(pen: ImageDraw.ImageDraw, curve: list[Point], *, is_lie: bool) -> None:
    colour, thickness = (LIE, 16) if is_lie else (INK, 6)
    tip, size = curve[-1], 24 + thickness
    shaft = [point for point in curve if math.dist(point, tip) > size * 0.8] or curve[:1]
    heading = math.atan2(tip[1] - shaft[-1][1], tip[0] - shaft[-1][0])

    def back(distance: float, turn: float = 0) -> Point:
        angle = heading + turn
        return tip[0] - distance * math.cos(angle), tip[1] - distance * math.sin(angle)

    pen.line([*shaft, back(size * 0.7)], colour, thickness, joint="curve")
    pen.polygon([tip, back(size, 0.5), back(size, -0.5)], colour)


def _seat(pen: ImageDraw.ImageDraw, seat: Seat, seats: int, name: str, *, caught: bool) -> None:
    x, y = _at(seat / seats, SEATS_AT)
    pen.circle((x, y), SEAT_RADIUS, LIE if caught else INK)
    pen.text((x, y), str(seat + 1), PAPER, _font(58), anchor="mm", stroke_width=1)
    font = _font(62 if seats <= 9 else 48)
    plain = name if len(name) <= NAME_LETTERS else f"{name[: NAME_LETTERS - 1]}."
    half = font.getlength(plain) / 2
    across = min(max(_at(seat / seats, SEATS_AT + 70)[0], half + 8), SIDE - half - 8)
    down = y + (SEAT_RADIUS + 36) * (-1 if y < CENTRE[1] else 1)
    pen.text((across, down), plain, INK, font, anchor="mm", stroke_width=5, stroke_fill=PAPER)


def _at(turns: float, radius: float) -> Point:
    angle = math.tau * turns
    return CENTRE[0] + radius * math.sin(angle), CENTRE[1] - radius * math.cos(angle)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
