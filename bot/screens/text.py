"""Keeping players' text as text."""

import re

_ZERO_WIDTH_SPACE = "\u200b"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]")
# A zero-width space after these stops a mention, a link, an emoji code or a list from forming.
_JOINTS = re.compile(r"@|:(?=\S)|\.(?=[^\W\d_])|^[-+]|^\d+[.)]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def escape(text: str) -> str:
    """One tidy line as markdown that shows exactly that line."""
    if text.isascii() and text.isalpha():
        return text
    text = _JOINTS.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", _MARKUP.sub(r"\\\g<0>", text))
    # Isolated, so that right-to-left text cannot reorder the rest of its line.
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def unescape(markdown: str) -> str:
    return re.sub(f"\\\\(.)|[{_ZERO_WIDTH_SPACE}\u2068\u2069]", r"\1", markdown)


def width(text: str) -> int:
    """Length in UTF-16 units, the stricter of the ways to count against Discord's limits."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, room: int) -> str:
    """The start of a line, short enough to fit `room` even when escaped."""
    if width(escape(text)) <= room:
        return text
    text = text[:room]
    while width(escape(f"{text}…")) > room:
        text = text[:-1]
    return f"{text.rstrip()}…"
