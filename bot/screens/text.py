"""Keeping players' text as text."""

import re
from functools import lru_cache

from rules.clusters import clusters

_ZERO_WIDTH_SPACE = "\u200b"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|#(?!\ufe0f?\u20e3)")  # a keycap starts no heading
# A zero-width space after these stops a mention, a link, an emoji code or a list from forming.
_JOINTS = re.compile(r"@|:(?=\S)|\.(?=[^\W\d_])|^[-+]|^\d+[.)]")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Not a zero-width space between two words of Thai, Lao, Burmese or Khmer, which was typed.
_ADDED = re.compile(r"\\(.)|[\u2068\u2069]|(?<![\u0e00-\u109f\u1780-\u17ff])\u200b")


@lru_cache(maxsize=256)  # one move shows the same names on several screens
def escape(text: str) -> str:
    """One tidy line as markdown that shows exactly that line."""
    if text.isascii() and text.isalpha():
        return text
    text = _JOINTS.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", _MARKUP.sub(r"\\\g<0>", text))
    # Isolated, so that right-to-left text cannot reorder the rest of its line.
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def unescape(markdown: str) -> str:
    return _ADDED.sub(r"\1", markdown)


def width(text: str) -> int:
    """Length in UTF-16 units, the stricter of the ways to count against Discord's limits."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, room: int) -> str:
    """The start of a line, short enough to fit `room` even when escaped. No letter is split."""
    if width(escape(text)) <= room:
        return text
    # One more than fits is read, so the last piece, which may be cut short, is never kept.
    kept = clusters(text[: room + 1])[:-1]
    while kept and width(escape(f"{''.join(kept)}…")) > room:
        kept.pop()
    return f"{''.join(kept).rstrip()}…"
