"""Where two careful people could read a text differently.

A text that breaks its rule, but would obey it on the second reading, is left to the table.
"""

import re
from collections.abc import Callable, Iterator

from rules.imp.chat import Chat
from rules.imp.reading import Span, words

Reading = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]

_WIDE = {code: code + 0xFEE0 for code in range(ord("A"), ord("z") + 1)}  # these make no smiley
_XD_AS_A_WORD: Reading = re.compile(r"(?i)\bxd+\b"), lambda face: face[0].translate(_WIDE)
_MOUTH_AS_A_LETTER: Reading = re.compile(r"[:;=]-?([DPpOo])\b"), r" \1"
_EYES_AS_A_MARK: Reading = re.compile(r"([:;])['-]?[()DPpOov3/]+"), r"\1 "
_JOINED: Reading = re.compile(r"(?<=\w)[/&+.!(](?=\w)"), "-"  # cats/dogs, sock(s)
_SPLIT: Reading = re.compile(r"(?<=\w)[-_](?=\w)"), " "
_WITH_APART: Reading = re.compile(r"\bw/(?=\w)"), "w "
_NO_AMPERSAND: Reading = re.compile(r"(?<=\W)&|(?<=\w{3})&"), " "
_PLUS_AS_A_WORD: Reading = re.compile(r"(?<= )[+=@](?= )"), "&"
_NO_FIGURES: Reading = re.compile(r"\d+"), " "
_UNSTRETCHED: Reading = re.compile(r"([^\W\d_])\1{2,}"), r"\1"
_NO_APOSTROPHE: Reading = re.compile(r"(?<=\w)['\u2019](?=\w)"), ""
_NO_POSSESSIVE: Reading = re.compile(r"(?<=\w)['\u2019]s\b"), ""
_NO_TONE_TAG: Reading = re.compile(r" /[a-z]{1,3}$"), ""  # /s
_NO_INITIALS: Reading = re.compile(r"\b[A-Z]+(?:[&./\d][A-Z\d]*\w|\d|[A-Z]s)(?:\.[A-Z])*\b"), " "
_ALL_CAPITALS: Reading = re.compile(r"\w*[A-Z]{3}\w*"), lambda word: word[0].upper()  # NOOOooo
_DOUBLED_QUOTES: Reading = re.compile("['\u2018\u2019]{2}"), '"'
_SPELT_EMOJI: Reading = re.compile(r"(?<!\S):[a-z]\w+:"), "\N{SLIGHTLY SMILING FACE}"
_PICTURED_SANTA: Reading = re.compile("\N{FATHER CHRISTMAS}"), " santa "

_READINGS: dict[str, tuple[Reading, ...]] = {
    "first_letter": (_NO_FIGURES, _XD_AS_A_WORD, _MOUTH_AS_A_LETTER),
    "last_letter": (_NO_FIGURES, _XD_AS_A_WORD, _MOUTH_AS_A_LETTER),
    "word_count": (_JOINED, _WITH_APART, _NO_AMPERSAND, _PLUS_AS_A_WORD, _XD_AS_A_WORD),
    "short_words": (_SPLIT, _UNSTRETCHED, _NO_POSSESSIVE),
    "alliteration": (_SPLIT, _NO_AMPERSAND, _XD_AS_A_WORD),
    "repeat_word": (_UNSTRETCHED, _NO_APOSTROPHE, _XD_AS_A_WORD),
    "shout": (_SPLIT, _NO_INITIALS, _ALL_CAPITALS, _XD_AS_A_WORD),
    "phrase": (_PLUS_AS_A_WORD,),
    "closing": (_PLUS_AS_A_WORD, _NO_TONE_TAG),
    "name_player": (_PICTURED_SANTA,),
    "end_mark": (_NO_TONE_TAG,),
    "punctuation": (_EYES_AS_A_MARK, _DOUBLED_QUOTES),
    "emoji": (_SPELT_EMOJI,),
}


def second_readings(family: str, text: str, chat: Chat) -> Iterator[tuple[Span, str]]:
    """Each as the first place that is in doubt, and the whole text when read the other way."""
    readings = _READINGS.get(family, ())
    if family in ("opening", "closing", "end_mark"):
        readings += ((chat.laughter, ""),)
    elif family == "word_ending":
        readings += chat.loose_endings
    for pattern, other in readings:
        if found := pattern.search(text):
            yield _around(found.span(), text), pattern.sub(other, text)


def _around(span: Span, text: str) -> Span:
    """With the words that it touches."""
    start, end = span
    touching = [word.span for word in words(text) if word.span[0] <= end and start <= word.span[1]]
    return min(first for first, _ in (span, *touching)), max(last for _, last in (span, *touching))
