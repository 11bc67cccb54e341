"""What happens in a game. These are stored, so their names and fields are a format."""

from dataclasses import dataclass
from enum import StrEnum

from rules.elf.cards import Card, Hand
from rules.game import Seat

LIES, BLUFFS = "lies", "bluffs"  # statistics: lies told, and those that were believed


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: Seat
    hand: Hand


@dataclass(frozen=True, slots=True)
class Offered:
    """A card put face down, and what it really was. Only the giver knows."""

    giver: Seat
    card: Card
    claim: Card | None

    @property
    def is_a_lie(self) -> bool:
        return self.claim not in (None, self.card)


@dataclass(frozen=True, slots=True)
class Passed:
    """A hand-over as the table saw it: every claim, and which offer (1 to 3) was taken."""

    giver: Seat
    receiver: Seat
    claims: Hand
    taken: int

    @property
    def claim(self) -> Card | None:
        return self.claims[self.taken - 1] if self.taken <= len(self.claims) else None


@dataclass(frozen=True, slots=True)
class Moved:
    """A hand-over as its giver and receiver know it."""

    passed: Passed
    card: Card


@dataclass(frozen=True, slots=True)
class SkipSettled:
    giver: Seat
    receiver: Seat
    agreed: bool


@dataclass(frozen=True, slots=True)
class Talk:
    have: Card | None = None
    need: Card | None = None


@dataclass(frozen=True, slots=True)
class Said:
    seat: Seat
    talk: Talk


class Ending(StrEnum):
    SET = "set"
    CALLED = "called"
    OUT_OF_TIME = "out-of-time"
    STOPPED = "stopped"
    DESERTED = "deserted"


@dataclass(frozen=True, slots=True)
class Ended:
    ending: Ending
    hands: tuple[Hand, ...]
    losers: tuple[Seat, ...]
    finisher: Seat | None = None  # the ready player whom play came back to


News = Passed | SkipSettled
FACTS = (Dealt, Offered, Passed, Moved, SkipSettled, Said, Ended)
