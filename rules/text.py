"""Reading typed text as a person would."""

import re
import unicodedata

_JOINER = "\u200d"
# Letters and symbols that draw nothing, so `isprintable` lets them through.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]")
_MARKS_ALLOWED = 2


def tidy(text: str) -> str:
    """One line of what can be seen: no line breaks, invisible characters or towers of accents."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", " ".join(_BLANKS.sub(" ", text).split())):
        kind = unicodedata.category(char)
        marks = marks + 1 if kind in ("Mn", "Me") else 0
        follows_something = bool(kept) and kept[-1] not in (" ", _JOINER)
        if char == _JOINER:  # joins emoji, and the letters of some scripts
            if follows_something and not kept[-1].isascii():
                kept.append(char)
        elif marks:
            if follows_something and marks <= _MARKS_ALLOWED:
                kept.append(char)
        elif kind not in ("Cc", "Cf", "Cs", "Co"):
            kept.append(char)
    return " ".join("".join(kept).split())


def fold(text: str) -> str:
    """Lower case, without accents or fancy letter forms."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", text).casefold())
    return "".join(char for char in decomposed if not "\u0300" <= char <= "\u036f")
