"""Drawing seats round a table."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import TypeVar

Player = TypeVar("Player", bound=Hashable)

# The best circle is rarest at five players, 1 shuffle in 12, so this many never miss it.
_TRIES = 400


def draw_seats(players: Sequence[Player], before: Sequence[Player], chance: Random) -> list[Player]:
    """A random circle that keeps as few of the neighbours in `before` as it can (E18)."""
    old = _neighbours(before)

    def kept(circle: list[Player]) -> tuple[int, int]:
        new = _neighbours(circle)
        same_way = len(old & new)
        return same_way + len(old & {(b, a) for a, b in new}), same_way

    best = chance.sample(players, len(players))
    for _ in range(_TRIES):
        if kept(best) == (0, 0):
            break
        best = min(best, chance.sample(players, len(players)), key=kept)
    return best


def _neighbours(circle: Sequence[Player]) -> set[tuple[Player, Player]]:
    return {(circle[place - 1], player) for place, player in enumerate(circle)}
