"""What each of the referee's families takes from a card, and within what bounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from bot.games.imp.packs.vocabulary import CHECK_COLUMNS
from rules.imp.moves import GESTURES_A_ROUND, REMARKS_A_ROUND


class Letters(Enum):
    ONE = auto()
    ANY_OF = auto()
    IN_A_ROW = auto()
    ANY_MARK = auto()
    LAST_MARKS = auto()


class Listed(Enum):
    PHRASES = auto()
    GESTURES = auto()
    GESTURES_IN_ORDER = auto()


@dataclass(frozen=True, slots=True)
class Family:
    count: tuple[int, int] | None = None  # the least and the most
    letters: Letters | None = None
    words: Listed | None = None
    who: bool = False
    optional: tuple[str, ...] = ()


# A count may be left out only where "one" is what the card would mean. The largest fits a remark.
FAMILIES: Mapping[str, Family] = {
    "avoid_letter": Family(letters=Letters.ANY_OF),
    "use_letter": Family((1, 10), Letters.ONE, optional=("count",)),
    "first_letter": Family(letters=Letters.ANY_OF),
    "last_letter": Family(letters=Letters.ANY_OF),
    "word_count": Family((1, 15)),
    "long_word": Family((2, 20)),
    "short_words": Family((1, 10)),
    "alliteration": Family((2, 8), Letters.ONE, optional=("letters",)),
    "double_letter": Family((1, 6), Letters.ONE, optional=("count", "letters")),
    "hide": Family(letters=Letters.IN_A_ROW),
    "word_ending": Family((1, 5), Letters.IN_A_ROW, optional=("count",)),
    "repeat_word": Family((2, 8)),
    "smuggle": Family((1, 5), words=Listed.PHRASES, optional=("count",)),
    "phrase": Family(words=Listed.PHRASES),
    "opening": Family(words=Listed.PHRASES),
    "closing": Family(words=Listed.PHRASES),
    "borrow": Family((1, 3), optional=("count",)),
    "name_player": Family(who=True),
    "end_mark": Family(letters=Letters.LAST_MARKS),
    "punctuation": Family((1, 10), Letters.ANY_MARK, optional=("count",)),
    "emoji": Family((1, 8), optional=("count",)),
    "shout": Family((1, 10), optional=("count",)),
    "point_at": Family(who=True),
    "gesture": Family((1, GESTURES_A_ROUND), words=Listed.GESTURES, optional=("count", "words")),
    "gesture_sequence": Family(words=Listed.GESTURES_IN_ORDER),
    "copy_gesture": Family(who=True),
    "remark_count": Family((1, REMARKS_A_ROUND)),
}

PARAMETERS: Mapping[str, tuple[str, ...]] = {
    name: tuple(column for column in CHECK_COLUMNS if getattr(family, column))
    for name, family in FAMILIES.items()
}
