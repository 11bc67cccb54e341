"""Why a computer accused. Stored with the accusation, so the names and fields are a format."""

from dataclasses import dataclass

from rules.game import Seat

HUNCH, CONFESSION, CRIED_WOLF = "hunch", "confession", "cried_wolf"
PERFORMANCE, WORDY, REMARK, QUIET = "performance", "wordy", "remark", "quiet"


@dataclass(frozen=True, slots=True)
class Reason:
    """Something that the whole table saw. It holds nothing that a player typed."""

    kind: str  # one of the names above, or the referee's family of a rule that seemed obeyed
    count: int = 0
    detail: str = ""  # from the deck: the rule's letters, its phrase, or its list's topic
    in_remark: bool = False
    about: Seat | None = None  # who cried wolf, or was pointed at
