"""What a table chooses, what a player may do, and why they may not."""

from dataclasses import dataclass

from rules.elf.cards import Card
from rules.game import Refusal, Seat

EXTRA_JOKERS = (3, 4)
CALL_FROM_LAP = 10


@dataclass(frozen=True, slots=True)
class Options:
    jokers: int | None = None  # None: as many as the size of the table calls for
    third_card_any: bool = False
    skipping: bool = False


@dataclass(frozen=True, slots=True)
class Give:
    card: Card
    claim: Card | None = None  # None for the third card, which is not named


@dataclass(frozen=True, slots=True)
class TakeFirst:
    pass


@dataclass(frozen=True, slots=True)
class TakeSecond:
    pass


@dataclass(frozen=True, slots=True)
class AskAgain:
    pass


@dataclass(frozen=True, slots=True)
class AskToSkip:
    receiver: Seat


@dataclass(frozen=True, slots=True)
class AnswerSkip:
    agree: bool


@dataclass(frozen=True, slots=True)
class SayHave:
    card: Card | None


@dataclass(frozen=True, slots=True)
class SayNeed:
    card: Card | None


@dataclass(frozen=True, slots=True)
class VoteToCall:
    wanted: bool


Aside = SayHave | SayNeed | VoteToCall
Move = Give | TakeFirst | TakeSecond | AskAgain | AskToSkip | AnswerSkip | Aside


class ElfRefusal(Refusal):
    TOO_FEW_FOR_JOKERS = "elf-refused-too-few-for-jokers"
    NOT_IN_HAND = "elf-refused-not-in-hand"
    NOT_IN_DECK = "elf-refused-not-in-deck"
    CANNOT_SKIP = "elf-refused-cannot-skip"
    TOO_EARLY_TO_CALL = "elf-refused-too-early-to-call"
