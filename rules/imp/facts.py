"""What happens in a game. These are stored, so their names and fields are a format."""

from dataclasses import dataclass
from enum import StrEnum

from rules.game import Seat
from rules.imp.cards import Hint, Rule, Side
from rules.imp.reasons import Reason
from rules.imp.referee import Finding

# The scoreboard's statistics: Imp cards, by the role in which they were won.
AS_SANTA, AS_ELF, AS_IMP = "as_santa", "as_elf", "as_imp"


@dataclass(frozen=True, slots=True)
class Role:
    """An Imp has a rule. An Elf has none, and may have a hint."""

    seat: Seat
    rule: Rule | None = None
    hint: Hint | None = None


@dataclass(frozen=True, slots=True)
class Asked:
    santa: Seat
    side: Side
    question: str
    seasonal: bool | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    seat: Seat
    text: str | None  # None for silence; empty for an answer given aloud


@dataclass(frozen=True, slots=True)
class Accusation:
    accuser: Seat
    accused: Seat
    right: bool
    reason: Reason | None = None


class Fate(StrEnum):
    CAUGHT = "caught"
    AT_LARGE = "at-large"  # not found, and the card not yet settled
    KEPT = "kept"
    VOTED_AWAY = "voted-away"


@dataclass(frozen=True, slots=True)
class Unmasked:
    """An Imp, as shown at the end of a round."""

    seat: Seat
    rule: Rule
    finding: Finding | None
    fate: Fate
    answer: str | None = None
    catcher: Seat | None = None
    votes: tuple[int, int] | None = None  # that the rule was obeyed, and that it was not


@dataclass(frozen=True, slots=True)
class Ended:
    winners: tuple[Seat, ...]  # empty if the game was stopped, or ran out of players
    stopped: bool = False
    called: bool = False  # nobody had enough cards to win, so those with the most did
