"""A finished game read back from its log, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rules.game import Seat
from rules.imp.deed_checks import Pointed
from rules.imp.facts import Accusation, Answer, Asked, Fate, Role, Unmasked

Fact = TypeVar("Fact")


@dataclass(frozen=True, slots=True)
class PastRound:
    number: int
    asked: Asked | None
    points: dict[Seat, Seat]
    answers: list[Answer]
    accusations: list[Accusation]
    imps: list[Unmasked]


def read(log: Sequence[object]) -> list[PastRound]:
    rounds: list[list[object]] = []
    for place, fact in enumerate(log):
        if isinstance(fact, Role) and not (place and isinstance(log[place - 1], Role)):
            rounds.append([])
        if rounds:
            rounds[-1].append(fact)
    return [
        PastRound(
            number=number,
            asked=next(iter(_of(Asked, facts)), None),
            points={pointed.seat: pointed.at for pointed in _of(Pointed, facts)},
            answers=_of(Answer, facts),
            accusations=_of(Accusation, facts),
            imps=_of(Unmasked, facts),
        )
        for number, facts in enumerate(rounds, start=1)
    ]


def catches(log: Sequence[object]) -> list[tuple[str, bool]]:
    settled = (imp for imp in _of(Unmasked, log) if imp.fate is not Fate.AT_LARGE)
    return [(imp.rule.id, imp.fate is Fate.CAUGHT) for imp in settled if imp.rule.id]


def _of(kind: type[Fact], facts: Sequence[object]) -> list[Fact]:
    return [fact for fact in facts if isinstance(fact, kind)]
