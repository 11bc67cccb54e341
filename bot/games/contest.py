"""How a game is played when the results of several tables are to be compared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.tables.views import AnyView
from rules.game import AnyGame


def _winners_first(view: AnyView) -> list[int]:
    return [(seat in view.winners) - (seat in view.losers) for seat in range(len(view.players))]


@dataclass(frozen=True, slots=True)
class Contest:
    rules: AnyGame
    sizes: range  # of a good table
    # From the view of a game that is over, even by a stop: how well each seat did. More is better.
    merit: Callable[[AnyView], Sequence[int]] = _winners_first
    # A server's options, without those that need a voice channel or a certain size of table.
    plain: Callable[[Any], Any] = lambda options: options
