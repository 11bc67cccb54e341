"""Names in the letters of Pillow's built-in font, or not at all."""

import unicodedata
from collections.abc import Sequence

from rules.clusters import clusters
from rules.text import fold, is_mark, tidy

# All that the font has beyond ASCII, but for two ligatures. It has no accented letter.
EXTRA_GLYPHS = "©«°±\xb4·»\u2018\u2019“”…\u2039\u203a\u2044™"
# The usual spellings of Latin letters that are more than a plain letter with an accent.
_SMALL = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
_SPELLINGS = str.maketrans(
    _SMALL
    | {letter.upper(): spelling.title() for letter, spelling in _SMALL.items()}
    | {"ß": "ss", "ẞ": "SS", "\u0131": "i", "\u2013": "-", "\u2014": "-", "\u02bb": "\u2018"}
)


def drawable(names: Sequence[str]) -> list[str]:
    """Each name, or nothing if it would lose a letter or be respelt as another player's."""
    spelt = [_spelt(name) for name in names]
    return [
        mine if mine == name or spelt.count(mine) == 1 else ""
        for name, mine in zip(names, spelt, strict=True)
    ]


def _spelt(name: str) -> str:
    words = []
    for word in tidy(name).split():
        parts = clusters(word)
        while parts and _is_decoration(parts[-1]):
            parts.pop()
        while parts and _is_decoration(parts[0]):
            parts.pop(0)
        words.append("".join(map(_plain, parts)))
    spelt = " ".join(filter(None, words))
    return spelt if all(char.isascii() or char in EXTRA_GLYPHS for char in spelt) else ""


def _is_decoration(cluster: str) -> bool:
    """An emoji or an ornament, unless it stands for a letter."""
    first = cluster[0]
    if first in EXTRA_GLYPHS or unicodedata.category(first) != "So":
        return False
    name = unicodedata.name(first)
    is_flag = name.startswith("REGIONAL") and len(cluster) == 2
    return is_flag or not ("LETTER" in name or any(map(str.isalnum, fold(first))))


def _plain(cluster: str) -> str:
    if cluster in EXTRA_GLYPHS:
        return cluster
    apart = unicodedata.normalize("NFKD", cluster)
    if apart[0].isalnum():
        apart = "".join(char for char in apart if not is_mark(char))
    return apart.translate(_SPELLINGS)
