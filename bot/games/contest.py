"""How a game is played when the results of several tables are to be compared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.tables.views import AnyView
from rules.game import AnyGame

AVERAGE = 50  # points, of 100


def shares(merits: Sequence[int]) -> list[int]:
    """For each seat, the percentage of the others that it beat. A draw counts half."""
    beaten = (sum(2 * (mine > other) + (mine == other) for other in merits) - 1 for mine in merits)
    return [round(AVERAGE * halves / (len(merits) - 1)) for halves in beaten]


def _winners_first(view: AnyView) -> list[int]:
    seats = range(len(view.players))
    return shares([(seat in view.winners) - (seat in view.losers) for seat in seats])


@dataclass(frozen=True, slots=True)
class Contest:
    rules: AnyGame
    sizes: range  # of a good table
    # From the view of a game that is over, even by a stop: each seat's points.
    points: Callable[[AnyView], Sequence[int]] = _winners_first
    # A server's options, without those that need a voice channel or a certain size of table.
    plain: Callable[[Any], Any] = lambda options: options
