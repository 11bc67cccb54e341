"""Names and other text in the pictures' font, which has Latin, Greek and Cyrillic letters."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from PIL import ImageFont

from rules.clusters import clusters
from rules.text import fold, tidy

FONT = Path(__file__).with_name("font") / "RobotoCondensed-Bold.ttf"
# The font's letters, accents and common signs, as inclusive ranges of code points.
GLYPHS = (
    *((0x20, 0x7E), (0xA1, 0x377), (0x384, 0x38A), (0x38C, 0x38C), (0x38E, 0x3A1)),
    *((0x3A3, 0x3E1), (0x3F0, 0x52F), (0x1D00, 0x1DBF), (0x1E00, 0x1EFF), (0x2010, 0x2027)),
    *((0x2030, 0x205E), (0x20A0, 0x20BE), (0x2122, 0x2122)),
)
_EMOJI = "\0"  # stands for one, in a text that is being made drawable
_IDLE_EMOJI = re.compile(r"^\0[\0 ]*(?=[A-ZÀ-Þ¿¡])|(?<=[.!?]) ?\0+")
_LAST_EMOJI = re.compile(r" ?\0[\0 ]*(?=[.!?]*$)")


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size)


def drawable(names: Sequence[str]) -> list[str]:
    """Each name, or nothing if it would lose a letter or be respelt as another player's."""
    spelt = [_spelt(name) for name in names]
    return [
        mine if mine == name or spelt.count(mine) == 1 else ""
        for name, mine in zip(names, spelt, strict=True)
    ]


def quotable(text: str) -> str:
    """The text as the font can draw it, or nothing if that would misquote it.

    Emoji between sentences are left out. One at the end may stand for a word, so it leaves "…".
    """
    if _is_in_font(text := tidy(text)):
        return text
    kept = "".join(_EMOJI if _is_decoration(p) else p for p in map(_plain, clusters(text)))
    kept = " ".join(_LAST_EMOJI.sub("…", _IDLE_EMOJI.sub("", kept)).split())
    return kept if _is_in_font(kept) and any(map(str.isalpha, kept)) else ""


def wrapped(text: str, size: int, room: float, most: int) -> list[str]:
    """In at most `most` lines. A word is broken only if it is longer than a line."""
    lines: list[str] = []
    while text and len(lines) < most - 1:
        parts = clusters(text)
        fits = bisect(range(1, len(parts) + 1), room, key=partial(_width_of_first, parts, size))
        line = "".join(parts[: max(fits, 1)])
        if line != text and " " in text[: len(line) + 1]:
            line = text[: len(line) + 1].rpartition(" ")[0]
        lines.append(line)
        text = text.removeprefix(line).lstrip()
    return [*lines, shortened(text, size, room)] if text else lines


def fitted(names: Sequence[str], size: int, room: float) -> list[str]:
    """Names that shortening would make the same begin with their seat's number."""
    short = [shortened(name, size, room) for name in names]
    return [
        mine if short.count(mine) == 1 else shortened(f"{seat + 1} {names[seat]}", size, room)
        for seat, mine in enumerate(short)
    ]


def shortened(name: str, size: int, room: float) -> str:
    kept = clusters(name)
    while kept and font(size).getlength(name) > room:
        kept.pop()
        name = "".join(kept).rstrip() + "…"
    return name


def _width_of_first(parts: Sequence[str], size: int, count: int) -> float:
    return font(size).getlength("".join(parts[:count]))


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
    return spelt if _is_in_font(spelt) else ""


def _is_in_font(text: str) -> bool:
    return all(any(first <= ord(char) <= last for first, last in GLYPHS) for char in text)


def _is_decoration(cluster: str) -> bool:
    """An emoji or an ornament, unless it stands for a letter."""
    first = cluster[0]
    if _is_in_font(cluster) or unicodedata.category(first) != "So":
        return False
    name = unicodedata.name(first)
    is_flag = name.startswith("REGIONAL") and len(cluster) == 2
    return is_flag or not ("LETTER" in name or any(map(str.isalnum, fold(first))))


def _plain(cluster: str) -> str:
    """A wide or fancy letter becomes the ordinary one."""
    composed = unicodedata.normalize("NFC", cluster)
    return composed if _is_in_font(composed) else unicodedata.normalize("NFKC", cluster)
