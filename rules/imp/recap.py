"""A finished game read back from its log, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from rules.game import Seat
from rules.imp.conduct import Chatter
from rules.imp.deed_checks import Pointed
from rules.imp.facts import Accusation, Answer, Asked, Fate, Role, Unmasked
from rules.imp.guessing import Picked, Tally, tally

Fact = TypeVar("Fact")


@dataclass(frozen=True, slots=True)
class PastRound:
    number: int
    asked: Asked | None
    points: dict[Seat, Seat]
    answers: list[Answer]
    accusations: list[Accusation]
    imps: list[Unmasked]
    chatter: tuple[Chatter, ...] = ()
    picks: tuple[Picked, ...] = ()
    imp_seats: frozenset[Seat] = frozenset()  # known even if the round was cut short

    @property
    def tally(self) -> Tally:
        return tally(self.picks)


def count_rounds(log: Sequence[object]) -> int:
    return len(_round_starts(log))


def read(log: Sequence[object]) -> list[PastRound]:
    rounds = [log[start:end] for start, end in pairwise([*_round_starts(log), len(log)])]
    return [
        PastRound(
            number=number,
            asked=next(iter(_of(Asked, facts)), None),
            points={pointed.seat: pointed.at for pointed in _of(Pointed, facts)},
            answers=_of(Answer, facts),
            accusations=_of(Accusation, facts),
            imps=_of(Unmasked, facts),
            chatter=tuple(fact for fact in facts if isinstance(fact, Chatter)),
            picks=tuple(_of(Picked, facts)),
            imp_seats=frozenset(role.seat for role in _of(Role, facts) if role.rule),
        )
        for number, facts in enumerate(rounds, start=1)
    ]


def catches(log: Sequence[object]) -> list[tuple[str, bool]]:
    settled = (imp for imp in _of(Unmasked, log) if imp.fate is not Fate.AT_LARGE)
    return [(imp.rule.id, imp.fate is Fate.CAUGHT) for imp in settled if imp.rule.id]


def _round_starts(log: Sequence[object]) -> list[int]:
    """A round begins with the dealing of its roles."""
    is_role = [False, *(isinstance(fact, Role) for fact in log)]
    return [place for place, (last, this) in enumerate(pairwise(is_role)) if this and not last]


def _of(kind: type[Fact], facts: Sequence[object]) -> list[Fact]:
    return [fact for fact in facts if isinstance(fact, kind)]
