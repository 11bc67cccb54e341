"""Each Joker's journey, drawn on the felt as a spiral past the seats."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.games.elf.screens.picture_layout import Layout, middle
from bot.games.elf.screens.picture_shapes import arrow, paste_card
from bot.screens.pictures.painting import GOLD, PAPER, Point
from rules.elf.cards import Card
from rules.elf.recap import Journey

FELT, RIM, FAINT = "#14573a", "#8a5a2b", "#2b7a52"
OUTERMOST, INNERMOST = 0.76, 0.15  # as shares of the felt's radius
LAP_DEPTH = 0.22  # how much further in a Joker is after a lap, if there is room
SMOOTHING = 2  # Pillow's lines are jagged, so the felt is drawn this much larger
RIM_WIDTH, JOKER_SIZE = 7 * SMOOTHING, 58 * SMOOTHING


def felt(places: Layout, journeys: Sequence[Journey]) -> Image.Image:
    left, top, right, bottom = places.felt
    size = (right - left) * SMOOTHING, (bottom - top) * SMOOTHING
    image = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(image)
    for colour, inset in ((RIM, 0), (FELT, RIM_WIDTH)):
        within = size[0] - 2 * inset, size[1] - 2 * inset
        edge = (_at(math.radians(degrees), 1, within) for degrees in range(0, 360, 2))
        pen.polygon([(x + inset, y + inset) for x, y in edge], colour)
    for seat in range(len(places.seats)):
        pen.line([middle((0, 0, *size)), _at(places.angle(seat), 0.93, size)], FAINT, 5)
    # A Joker that never moved needs no lane of its own, and stays in front of its holder.
    moved = [journey for journey in journeys if journey.hops]
    ends = [_at(places.angle(j.dealt_to), OUTERMOST, size) for j in journeys if not j.hops]
    for number, journey in enumerate(moved):
        lane = (OUTERMOST - INNERMOST) / len(moved)
        ends.append(_journey(pen, journey, places, size, OUTERMOST - number * lane, lane * 0.8))
    for end in ends:
        paste_card(image, Card.JOKER, end, JOKER_SIZE)
    return image.reduce(SMOOTHING)


def _journey(
    pen: ImageDraw.ImageDraw,
    journey: Journey,
    places: Layout,
    size: tuple[int, int],
    outer: float,
    depth: float,
) -> Point:
    """Clockwise from the deal, and further in with each seat, so that laps do not overlap."""
    seats = len(places.seats)
    strides = [(hop.passed.receiver - hop.passed.giver) % seats for hop in journey.hops]
    inward = min(depth / sum(strides), LAP_DEPTH / seats)

    def after(steps: float) -> Point:
        seat = journey.dealt_to + int(steps)
        angle = places.angle(seat) + steps % 1 * (places.angle(seat + 1) - places.angle(seat))
        return _at(angle, outer - steps * inward, size)

    gone, end = 0, after(sum(strides))
    for hop, stride in zip(journey.hops, strides, strict=True):
        curve = [after(gone + stride * part / 40) for part in range(41)]
        gone += stride
        if gone == sum(strides):  # the Joker's card would hide the arrow's head
            curve = [point for point in curve if math.dist(point, end) > JOKER_SIZE / 2] or curve
        arrow(pen, curve, SMOOTHING, is_lie=hop.was_a_lie)
    pen.circle(after(0), 20, GOLD)
    return end


def _at(angle: float, radius: float, size: tuple[int, int]) -> Point:
    """A point on a curve between an ellipse and a rectangle, which has the felt's edge at 1."""
    x, y = math.cos(angle), math.sin(angle)
    reach = radius / (x**4 + y**4) ** 0.25
    return size[0] * (1 + x * reach) / 2, size[1] * (1 + y * reach) / 2
