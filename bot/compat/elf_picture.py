"""Elf's picture as it was released, when it was square and had no hands."""

from collections.abc import Sequence

from bot.games.elf.screens.picture import draw_table
from bot.screens.pictures.lettering import drawable
from rules.elf.cards import Card
from rules.elf.facts import Ended, Ending
from rules.elf.recap import Journey

SIDE, CENTRE, SEATS_AT, SEAT_RADIUS, NAME_LETTERS = 1200, (600.0, 570.0), 400, 50, 8


def draw(
    names: Sequence[str], journeys: Sequence[Journey], legend: tuple[str, str], mark: str
) -> bytes:
    """Only the Jokers are known, and their own card has taken the place of `mark`."""
    holders = [journey.holders[-1] for journey in journeys]
    hands = tuple((Card.JOKER,) * holders.count(seat) for seat in range(len(names)))
    labels = [name or str(seat + 1) for seat, name in enumerate(drawable(names))]
    return draw_table(labels, Ended(Ending.STOPPED, hands, tuple(holders)), journeys, legend)
