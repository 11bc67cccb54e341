"""What a table chooses, what a player may do, and why they may not."""

from dataclasses import dataclass
from enum import StrEnum

from rules.game import Refusal, Seat
from rules.imp.cards import Gesture, Side

PLAYERS = range(4, 16)
TWO_IMPS_FROM = 8
TWO_IMPS_SUGGESTED_FROM = 10
CARDS_TO_WIN = 3
LONGEST_ANSWER = 80
LONGEST_REMARK = 60
REMARKS_A_ROUND = 3
GESTURES_A_ROUND = 5


class Subtlety(StrEnum):
    """Which rules are dealt, by how often each has been caught."""

    ANY = "any"
    SUBTLE = "subtle"
    OBVIOUS = "obvious"


@dataclass(frozen=True, slots=True)
class Options:
    voice: bool = False
    two_imps: bool = False
    rules: Subtlety = Subtlety.ANY

    def imps_among(self, players: int) -> int:
        return 2 if self.two_imps and players >= TWO_IMPS_FROM else 1


@dataclass(frozen=True, slots=True)
class Chant:
    pass


@dataclass(frozen=True, slots=True)
class Point:
    at: Seat


@dataclass(frozen=True, slots=True)
class Ask:
    side: Side


@dataclass(frozen=True, slots=True)
class Draft:
    text: str


@dataclass(frozen=True, slots=True)
class LockIn:
    pass


@dataclass(frozen=True, slots=True)
class SayAloud:
    pass


@dataclass(frozen=True, slots=True)
class Accuse:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Object:
    pass


@dataclass(frozen=True, slots=True)
class Vote:
    obeyed: bool


@dataclass(frozen=True, slots=True)
class Remark:
    text: str


@dataclass(frozen=True, slots=True)
class MakeGesture:
    gesture: Gesture


Aside = Remark | MakeGesture
Move = Chant | Point | Ask | Draft | LockIn | SayAloud | Accuse | Object | Vote | Aside


class ImpRefusal(Refusal):
    TOO_FEW_FOR_TWO = "imp-refused-too-few-for-two"
    NOT_ANOTHER_PLAYER = "imp-refused-not-another-player"
    NOT_A_SUSPECT = "imp-refused-not-a-suspect"
    EMPTY = "imp-refused-empty"
    LONG_ANSWER = "imp-refused-long-answer"
    LONG_REMARK = "imp-refused-long-remark"
    REPEATED = "imp-refused-repeated"
    NO_DRAFT = "imp-refused-no-draft"
    NO_REMARKS_LEFT = "imp-refused-no-remarks-left"
    NO_GESTURES_LEFT = "imp-refused-no-gestures-left"
    NO_ACTS_LEFT = "imp-refused-no-acts-left"
    OWN_CARD = "imp-refused-own-card"
    ELVES_ONLY = "imp-refused-elves-only"
