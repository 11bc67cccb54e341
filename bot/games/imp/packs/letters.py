"""The `letters` of a check, in the form in which the referee compares them."""

import re
import unicodedata

from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.families import Letters
from bot.games.imp.packs.typed import quote, settled
from rules.imp.reading import emoji, straighten
from rules.text import fold, is_mark, spelt

MOST_CHOICES = 13
LONGEST_RUN = 8
_SKIPPED_AT_THE_END = "\"')_"  # the referee looks past these for a text's last mark
_SQUARED_IDEOGRAPHS = re.compile("[\U0001f201-\U0001f251]")  # signs as much as emoji


def letters_from(cell: str, shape: Letters) -> str:
    typed = straighten(settled(cell))
    if shape in (Letters.ANY_MARK, Letters.LAST_MARKS):
        return _marks(typed, shape)
    parts = re.findall(r"[^\s,;|/\"'-]+", spelt(typed))
    letters = "".join(parts)
    if shape is Letters.IN_A_ROW:
        is_spelt = letters[:1].isalpha() and all(c.isalpha() or is_mark(c) for c in letters)
        if len(parts) != 1 or not is_spelt or len(letters) > LONGEST_RUN:
            raise PackError("pack-bad-run", quoted=quote(cell), most=LONGEST_RUN)
        return letters
    if shape is Letters.ONE and not (len(letters) == 1 and letters.isalpha()):
        raise PackError("pack-bad-letter", quoted=quote(cell))
    if not (letters.isalpha() and _is_a_choice(parts)):
        raise PackError("pack-bad-letters", quoted=quote(cell), most=MOST_CHOICES)
    return "".join(dict.fromkeys(letters))


def _is_a_choice(parts: list[str]) -> bool:
    """All together or all apart, so that "a or e" is not taken for four letters."""
    every = "".join(parts)
    bases = {unicodedata.normalize("NFD", char)[0] for char in every}  # й takes no room beside и
    return len(parts) in (1, len(every)) and len(bases) <= MOST_CHOICES


def _marks(typed: str, shape: Letters) -> str:
    if shape is Letters.LAST_MARKS:
        marks = straighten(fold(typed))
        is_seen = marks[-1:] not in _SKIPPED_AT_THE_END and "_" not in marks
        if not (_are_marks(marks) and is_seen and len(marks) <= LONGEST_RUN):
            raise PackError("pack-bad-end-mark", quoted=quote(typed), most=LONGEST_RUN)
        return marks
    marks = "".join(dict.fromkeys(typed.replace(" ", "")))
    if not (_are_marks(marks) and _is_a_choice(typed.split())):
        raise PackError("pack-bad-marks", quoted=quote(typed), most=MOST_CHOICES)
    return marks


def _are_marks(marks: str) -> bool:
    are_signs = all(unicodedata.category(mark)[0] in "PS" for mark in marks)
    return are_signs and not emoji(_SQUARED_IDEOGRAPHS.sub("", marks))
