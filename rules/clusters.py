"""Where text can be cut without breaking a letter, a syllable or an emoji."""

import re
import unicodedata

from rules.text import is_mark

VIRAMA = 9  # the combining class of the marks that tie one consonant to the next
_JOINER = "\u200d"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
# Joiners, the Thai and Lao "am", parts of a Hangul syllable, narrow dakuten, skin tones and tags.
_FOLLOWS = re.compile(
    "[\u200c\u200d\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
)
_LEADS = re.compile("[\u0e40-\u0e44\u0ec0-\u0ec4]")  # vowels written before their consonant
_TIES_NOTHING = "\u0bcd\u103a"  # in Tamil and Burmese, these end a syllable


def clusters(text: str) -> list[str]:
    """The text in the pieces that a reader takes for one character each."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for char in text:
        if found and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _continues(cluster: str, char: str) -> bool:
    if is_mark(char) or _FOLLOWS.match(char):
        return True
    if _FLAG_HALF.match(char):
        return bool(_FLAG_HALF.fullmatch(cluster))
    if not char.isalpha():
        return cluster.endswith(_JOINER) and unicodedata.category(char) in ("So", "Sm", "Cn")
    last = cluster.removesuffix(_JOINER)[-1:] or _JOINER
    is_tied = unicodedata.combining(last) == VIRAMA and last not in _TIES_NOTHING
    return is_tied or bool(_LEADS.match(last))
