"""Where the seats and the felt go in the picture. A phone shows it at a third of this size."""

import math
from dataclasses import dataclass

from bot.screens.pictures.painting import Point

Box = tuple[int, int, int, int]  # left, top, right, bottom

WIDTH, HEIGHT = 810, 600
LEGEND_HEIGHT = 42
MARGIN = 6
MOST_IN_A_ROW = 4


@dataclass(frozen=True, slots=True)
class Layout:
    seats: list[Box]  # clockwise from the top left
    felt: Box
    card_size: int
    name_size: int

    def angle(self, seat: int) -> float:
        """From the middle of the felt, as if that were square. It grows with each lap."""
        laps, seat = divmod(seat, len(self.seats))
        first = self._bearing(0)
        return first + (self._bearing(seat) - first) % math.tau + laps * math.tau

    def _bearing(self, seat: int) -> float:
        (x, y), (left, top, right, bottom) = middle(self.seats[seat]), self.felt
        across = (min(max(x, left), right) - left) / (right - left)
        down = (min(max(y, top), bottom) - top) / (bottom - top)
        return math.atan2(down - 0.5, across - 0.5)


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def layout(players: int) -> Layout:
    """A row of seats above the felt and one below, and any more at its sides."""
    above, below = (min(half, MOST_IN_A_ROW) for half in ((players + 1) // 2, players // 2))
    at_sides = players - above - below
    card_size, name_size = {2: (90, 44), 3: (72, 40), MOST_IN_A_ROW: (60, 34)}[max(above, 2)]
    wide, tall = (WIDTH - 2 * MARGIN) // above, card_size + name_size + 15
    top, bottom = MARGIN + tall, HEIGHT - LEGEND_HEIGHT - tall

    def row(count: int, y: int) -> list[Point]:
        return [(MARGIN + (n + 0.5) * wide * above / count, y + tall / 2) for n in range(count)]

    def column(count: int, x: float) -> list[Point]:
        return [(x, top + (n + 0.5) * (bottom - top) / count) for n in range(count)]

    middles = [
        *row(above, MARGIN),
        *column((at_sides + 1) // 2, WIDTH - MARGIN - wide / 2),
        *reversed(row(below, bottom)),
        *reversed(column(at_sides // 2, MARGIN + wide / 2)),
    ]
    corners = [(round(x - wide / 2), round(y - tall / 2)) for x, y in middles]
    left, right = (2 * MARGIN + wide * (at_sides > n) for n in (1, 0))
    return Layout(
        [(x, y, x + wide, y + tall) for x, y in corners],
        (left, top + MARGIN, WIDTH - right, bottom - MARGIN),
        card_size,
        name_size,
    )
