"""What a table chooses, what a player may do, and why they may not."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.game import Refusal, Seat
from rules.imp.cards import Gesture, Side
from rules.imp.reasons import Reason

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


class Themes(StrEnum):
    """Which of the built-in themes give every other round its question."""

    NONE = "none"
    GAMES = "games"
    WORK = "work"
    BOTH = "both"

    @property
    def each(self) -> tuple["Themes", ...]:
        return tuple(theme for theme in (Themes.GAMES, Themes.WORK) if self in (theme, Themes.BOTH))


@dataclass(frozen=True, slots=True)
class Options:
    voice: bool = False
    two_imps: bool = False
    rules: Subtlety = Subtlety.ANY
    themes: Themes = Themes.NONE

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
class Submit:
    """It counts at once, and its writer has a moment to reword it."""

    text: str


@dataclass(frozen=True, slots=True)
class Reword:
    """Asks for the time to submit again. The answer stands meanwhile."""


@dataclass(frozen=True, slots=True)
class Draft:
    """With `LockIn`, an answer from someone who needs no moment, such as a computer."""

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
    reason: Reason | None = field(default=None, compare=False)  # a computer gives one


@dataclass(frozen=True, slots=True)
class Guess:
    """A side guess. It names its round, since it may come late."""

    round: int
    suspect: Seat | None = None
    funniest: Seat | None = None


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
Answering = Submit | Reword | Draft | LockIn | SayAloud
Move = Chant | Point | Ask | Answering | Accuse | Guess | Object | Vote | Aside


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
    TOO_LATE_TO_GUESS = "imp-refused-too-late-to-guess"
    NOT_ANOTHERS_ANSWER = "imp-refused-not-anothers-answer"
