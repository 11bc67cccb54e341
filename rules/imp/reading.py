"""Words, letters and emoji as a person would count them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules.clusters import VIRAMA, clusters
from rules.imp.cards import ENGLISH_PLURALS, Idiom, Plurals
from rules.imp.essence import essence, is_only_signs
from rules.imp.smileys import without_smileys
from rules.text import fold, is_mark, lower, spelt

Span = tuple[int, int]

ARTICLES = Idiom().articles
_MARK = "\u0300"  # stands for every mark and joiner, since `re` has no class for them
_JOINERS = "\u180e\u200c\u200d"
_RUN = rf"[^\W_](?:[^\W_]|{_MARK})*"
_LETTER = r"[^\W\d_]"
_LINK = (
    r"['\u2019\u2018`\xb4\u2010\u2011\u055a-\u055e\u05be\u05f3\u05f4-]"  # Armenian and Hebrew too
    r'|(?<=\d)[.,:\u066b\u066c](?=\d)|(?<=[lL])·(?=[lL])|(?<=[\u05d0-\u05ea])"(?=[\u05d0-\u05ea])'
    rf"|_+|(?<={_LETTER})[*@$]+(?={_LETTER})|(?<=\d)[/+](?=\d)"  # big_tom, Ke$ha, 24/7
    r"|(?<!\w{3})[&/](?=\w\w?s?\b)"  # M&Ms, AC/DC
    rf"|(?<={_LETTER})(?<!{_LETTER}{{2}})\.['\u2019]?(?={_LETTER}s?\b)"  # a.m., U.K.'s
    r"|(?<=\b[A-Z]{2})\.(?=[A-Z]{2}\.)|(?<=\b[Pp]h)\.(?=[Dd])"  # EE.UU.
    r"|\.(?=(?:com|org|net|io|gg|exe|txt|pdf|jpe?g|png|gif|zip|mp[34])\b)"
)
_WORD = re.compile(rf"{_RUN}(?:(?:{_LINK}){_RUN})*|&")
_HYPHEN = re.compile("[-_\u2010\u2011\u05be]")
# Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese put no spaces between words.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3005\u3041-\u30ff\u3400-\u9fff\U00020000-\U000323af]+"
)
_VIETNAMESE = re.compile("[ơư\u1ea0-\u1ef9]")
_PICTURE = (
    "(?:[\U0001f300-\U0001faff\U0001f004-\U0001f19a\U0001f201-\U0001f251"
    "\u2600-\u27bf\u2b05-\u2b55\u231a-\u23ff]"
    # These are emoji only when a variation selector says so.
    "|[©®\u203c\u2049\u2122\u2139\u2194-\u21aa\u24c2\u25aa-\u25fe\u2934\u2935\u3030\u303d"
    "\u3297\u3299]\ufe0f)"
)
_TRIMMINGS = "[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_EMOJI = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|[0-9#*]\ufe0f?\u20e3"
    f"|{_PICTURE}{_TRIMMINGS}(?:\u200d{_PICTURE}{_TRIMMINGS})*"
)
_APOSTROPHES = str.maketrans("\xb4\u02bc", "''")  # what some keyboards offer for one
_STRAIGHTENED = str.maketrans("\u2018\u2019`\u201c\u201d\u201e«»\u2013\u2014", '\'\'\'"""""--')


@dataclass(frozen=True)
class Word:
    typed: str
    span: Span

    @cached_property
    def plain(self) -> str:
        return straighten(spelt(self.typed.translate(_APOSTROPHES)))

    @cached_property
    def letters(self) -> str:
        return "".join(filter(str.isalpha, self.plain))


def spelling(plain: str) -> str:
    """The letters of folded text with their vowel signs, for comparing one run with another."""
    return "".join(
        char
        for char in plain
        if char.isalpha() or (is_mark(char) and unicodedata.combining(char) != VIRAMA)
    )


def straighten(text: str) -> str:
    """Plain quotes and dashes for curly ones, one for one, so that positions hold."""
    return text.translate(_STRAIGHTENED)


def words(text: str) -> list[Word]:
    """A contraction, an abbreviation or a hyphenated word is one. An emoji or a smiley is none."""
    return [*_words(text, whole=True)]


def pieces(text: str) -> list[Word]:
    """Words, with hyphenated ones taken apart."""
    return [*_words(text, whole=False)]


@lru_cache(maxsize=1024)  # a computer holds each answer against the whole deck
def _words(text: str, *, whole: bool) -> tuple[Word, ...]:
    masked = _masked(text) if whole else _HYPHEN.sub(" ", _masked(text))
    found = (Word(text[slice(*m.span())], m.span()) for m in _WORD.finditer(masked))
    return tuple(word for word in found if word.plain)  # a blank letter is no word


def _masked(text: str) -> str:
    """With spaces for faces and one mark for all marks, so that positions hold."""
    text = without_smileys(without_emoji(text))
    if text.isascii():
        return text
    return "".join(_MARK if is_mark(char) or char in _JOINERS else char for char in text)


def without_emoji(text: str) -> str:
    """With spaces for them, so that positions hold."""
    return text if text.isascii() else _EMOJI.sub(lambda found: " " * len(found[0]), text)


def letter_runs(text: str) -> list[str]:
    """The stretches of a text that are nothing but letters and their marks."""
    runs = re.finditer(rf"[^\W\d_](?:[^\W\d_]|{_MARK})*", _masked(text))
    return [text[run.start() : run.end()] for run in runs]


def emoji(text: str) -> list[Span]:
    return [] if text.isascii() else [found.span() for found in _EMOJI.finditer(text)]


def is_form_of(word: str, base: str, plurals: Plurals = ENGLISH_PLURALS) -> bool:
    """The word itself, its regular plural or its possessive."""
    forms = [base, *(base.removesuffix(one) + many for one, many in plurals if base.endswith(one))]
    return word == base or word.removesuffix("'s") in forms


def find(
    text: str, phrase: str, *, inflected: bool = False, plurals: Plurals = ENGLISH_PLURALS
) -> list[Span]:
    """Where a phrase stands in a text, as whole words, even if typed without its apostrophes."""

    def same(word: Word, wanted: Word) -> bool:
        if word.plain in (wanted.plain, wanted.plain.replace("'", "")):
            return True
        return inflected and is_form_of(word.plain, wanted.plain, plurals)

    if is_unspaced(phrase):
        return _find_unspaced(text, fold(phrase))
    have, want = pieces(text), pieces(phrase)
    return [
        (have[start].span[0], have[start + len(want) - 1].span[1])
        for start in range(len(have) - len(want) + 1)
        if want and all(map(same, have[start:], want))
    ]


def is_unspaced(phrase: str) -> bool:
    return not phrase.isascii() and bool(_UNSPACED.fullmatch(fold(phrase)))


def _find_unspaced(text: str, wanted: str) -> list[Span]:
    """Nothing shows where such a word ends, so it counts wherever it splits no letter."""
    plain, place = "", 0
    starts: dict[int, int] = {}
    ends: dict[int, int] = {}
    for cluster in clusters(text):
        starts[len(plain)] = place
        plain, place = plain + fold(cluster), place + len(cluster)
        ends.setdefault(len(plain), place)
    found = (match.span() for match in re.finditer(re.escape(wanted), plain))
    return [(starts[start], ends[end]) for start, end in found if start in starts and end in ends]


def merged(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that touch or overlap made one."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def same_answer(one: str, other: str, articles: Collection[str] = ARTICLES) -> bool:
    """Alike but for case, accents, mere punctuation, spacing or a leading article (W7)."""
    read = lower if _accents_matter(one, other) else spelt
    return not _essences(one, articles, read).isdisjoint(_essences(other, articles, read))


def _accents_matter(*answers: str) -> bool:
    """In Vietnamese they tell one word from another, unless an answer was typed with none."""
    if any(answer.isascii() for answer in answers):
        return False
    return any(_VIETNAMESE.search(lower(answer)) for answer in answers)


def _essences(answer: str, articles: Collection[str], read: Callable[[str], str]) -> set[str]:
    plain = straighten(read(answer))
    if is_only_signs(plain):
        return {"".join(plain.split())}
    found = pieces(answer)
    readings = [plain]
    if found and found[0].plain in articles:
        readings.append(straighten(read(answer[found[0].span[1] :])))
    whole, *shortened = map(essence, readings)
    return {whole, *filter(None, shortened)}
