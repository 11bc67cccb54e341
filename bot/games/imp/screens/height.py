"""How tall a text is on a phone, so that a table can leave out what there is no room for."""

import re
from collections.abc import Iterable
from functools import lru_cache
from textwrap import wrap

from bot.screens.parts import SMALL_MARK
from bot.screens.text import unescape

# Characters a line, and pixels a line, in a container on a phone 390 points wide.
ORDINARY, SMALL = (32, 22), (38, 19)
_STAND_INS = (
    (re.compile(r"<t:\d+:R>"), "in 10 minutes"),
    (re.compile(r"<:\w+:\d+>|[⏳\U0001f300-\U0001faff]"), "mmm"),
    (re.compile(r"(?<!\\)[*_`]"), ""),
)


def height(text: str) -> int:
    """An estimate, in pixels."""
    return sum(map(_line_height, text.splitlines()))


def first_to_fit(texts: Iterable[str], pixels: int) -> str:
    """If none fits, the last."""
    text = ""
    for text in texts:
        if height(text) <= pixels:
            break
    return text


@lru_cache(maxsize=256)
def _line_height(line: str) -> int:
    characters, pixels = SMALL if line.startswith(SMALL_MARK) else ORDINARY
    for pattern, stand_in in _STAND_INS:
        line = pattern.sub(stand_in, line)
    return pixels * len(wrap(unescape(line.removeprefix(SMALL_MARK)), characters))
