"""Reading typed text as a person would."""

import re
import unicodedata

_JOINER, _NON_JOINER = "\u200d", "\u200c"
# Letters and symbols that draw nothing, so `isprintable` lets them through.
_BLANK = "\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"
_BLANKS = re.compile(f"[{_BLANK}]")
# Unassigned, but set aside to draw nothing. Any other unassigned character may be a new emoji.
_RESERVED = re.compile("[\u2065\ufdd0-\ufdef\ufff0-\ufff8\ufffe\uffff\U000e0000-\U000e0fff]")
# Format characters that are drawn, such as the Arabic number sign.
_SIGNS = "\u0600\u0601\u0602\u0603\u0604\u0605\u06dd\u070f\u0890\u0891\u08e2"
# Hebrew, Arabic and its neighbours, the scripts of India and South-East Asia, and Mongolian.
_SHAPED = "[\u0590-\u109f\u1700-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc]"
_SOUTH_EAST_ASIAN = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"
# Invisible characters, each with the only place where it is part of the spelling.
_PLACES = {
    _JOINER: re.compile("(?<=[^\0-\x7f])."),
    _NON_JOINER: re.compile(f"(?<={_SHAPED}).|.{_SHAPED}"),
    "\u200b": re.compile(f"(?<={_SOUTH_EAST_ASIAN}).{_SOUTH_EAST_ASIAN}"),  # between words
    "\u034f": re.compile("(?<=[\u0591-\u05ea]).[\u0591-\u05c7]"),  # orders Hebrew points
    "\u180e": re.compile("(?<=[\u1800-\u18aa]).[\u1820-\u18aa]"),  # before a Mongolian vowel
}
# England, Scotland and Wales are spelt in tag characters. Any other tags are hidden text.
_FLAGS = tuple(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(char)) for char in f"gb{nation}\x7f")
    for nation in ("eng", "sct", "wls")
)
_PIECE = re.compile("|".join([*_FLAGS, "."]))
_ACCENTS_ALLOWED = 2
# How many of its own marks a script may put on one letter.
_MARKS_ALLOWED = {"THAI": 3, "LAO": 3, "HEBREW": 6, "MYANMAR": 6, "TIBETAN": 8}
_USUAL_MARKS_ALLOWED = 4

_UNSEEN = re.compile(
    f"[{_BLANK}\xad\u034f\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]"
)
# Marks that a writer may leave out. The vowel signs of Hindi or Thai are not among them.
_ACCENTS = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20e2\u20e4-\u20ff\ufe20-\ufe2f"
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew
    "\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7\u06e8\u06ea-\u06ed"  # Arabic
    "\u0730-\u074a]"  # Syriac
)
# All but the characters that only look accented: Cyrillic й (not ё), kana such as が, and ≠.
_MAY_BE_ACCENTED = re.compile("[^\u0452-\u045c\u045e-\u052f\u0439\u2190-\u22ff\u3041-\u30ff]+")


def tidy(text: str) -> str:
    """One line of what can be seen: no line breaks, hidden text or towers of accents.

    The joiners and marks that a script or an emoji is written with stay.
    """
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = unicodedata.normalize("NFC", " ".join(_BLANKS.sub(" ", text).split()))
    kept = [" "]
    base, marks = " ", ""
    for found in _PIECE.finditer(text):
        piece, char = found[0], found[0][0]
        if place := _PLACES.get(char):
            if kept[-1] != " " and kept[-1] not in _PLACES and place.match(text, found.start()):
                kept.append(char)
        elif unicodedata.category(char) in ("Mn", "Me"):
            if len(kept) > 1 and _has_room(base, marks, char):
                kept.append(char)
                marks += char
        elif _is_drawn(char) and (char, kept[-1]) != (" ", " "):
            kept.append(piece)
            base, marks = char, ""
    tidied = "".join(kept).strip()
    # Dropping a character can let an accent combine, or leave a joiner with nothing to join.
    return tidied if tidied == text else tidy(tidied)


def _is_drawn(char: str) -> bool:
    is_hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co") or _RESERVED.match(char)
    return char in _SIGNS or not is_hidden


def _has_room(base: str, marks: str, mark: str) -> bool:
    """Any two marks fit on a letter. More must be of its own script, and all different."""
    if base == " ":
        return not marks and "\u035c" <= mark <= "\u0362"  # these reach to the next character
    if len(marks) < _ACCENTS_ALLOWED:
        return True
    allowed = _MARKS_ALLOWED.get(script(base), _USUAL_MARKS_ALLOWED)
    return script(mark) == script(base) and mark not in marks and len(marks) < allowed


def script(char: str) -> str:
    """The first word of a character's name, which for a letter or its mark is their script."""
    return unicodedata.name(char, "").partition(" ")[0]


def is_mark(char: str) -> bool:
    """An accent, a vowel sign or anything else that is written on the character before it."""
    return unicodedata.category(char)[0] == "M"


def lower(text: str) -> str:
    """Lower case, without fancy letter forms or invisible characters, but with its accents."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", text))
    return unicodedata.normalize("NFC", plain.casefold())


def fold(text: str) -> str:
    """Lower case, without accents, fancy letter forms or invisible characters."""
    if text.isascii():
        return text.lower()
    apart = _MAY_BE_ACCENTED.sub(lambda run: unicodedata.normalize("NFKD", run[0]), lower(text))
    return _ACCENTS.sub("", apart)


def spelt(text: str) -> str:
    """Folded, but with its ñ, which is a letter of its own."""
    return text.lower() if text.isascii() else "ñ".join(map(fold, lower(text).split("ñ")))
