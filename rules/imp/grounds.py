"""Why the referee found as it did, as data for the screens to put into words."""

from dataclasses import dataclass
from enum import StrEnum

from rules.imp.reading import Span


class Why(StrEnum):
    """What the referee saw. The values are stored, and each names a message of the catalog."""

    NO_ANSWER = "no-answer"
    NO_REMARK = "no-remark"
    NO_WORDS = "no-words"
    TWO_READINGS = "two-readings"
    # Letters
    HAS_LETTER = "has-letter"
    LETTERS = "letters"
    STARTS = "starts"
    ENDS = "ends"
    DOUBLES = "doubles"
    HIDDEN = "hidden"
    ENDINGS = "endings"
    # Counts
    WORDS = "words"
    LONGEST = "longest"
    INITIALS = "initials"
    REPEATS = "repeats"
    CAPITALS = "capitals"
    # Particular words
    FOUND = "found"
    TOO_FEW = "too-few"
    MISSING = "missing"
    UNKNOWN = "unknown"
    UNSURE = "unsure"
    BORROWED = "borrowed"
    UNNAMED = "unnamed"
    # Marks
    NO_END_MARK = "no-end-mark"
    MARKS = "marks"
    BRACKETS = "brackets"
    EMOJI = "emoji"
    # Actions
    POINTED_RIGHTLY = "pointed-rightly"
    POINTED_WRONGLY = "pointed-wrongly"
    NOT_POINTED = "not-pointed"
    GESTURES = "gestures"
    IN_ORDER = "in-order"
    COPIED = "copied"
    NOT_COPIED = "not-copied"
    NONE_TO_COPY = "none-to-copy"
    REMARKS = "remarks"


@dataclass(frozen=True, slots=True)
class Grounds:
    why: Why
    count: int = 0
    # The whole answer or remark, if part of it is quoted: a takedown knows a text only whole.
    text: str = ""
    quoted: tuple[Span, ...] = ()
    last_remark: bool = False  # it speaks of the last of several, none of which obeyed
