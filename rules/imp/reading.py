"""Words, letters and emoji as a person would count them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from rules.clusters import VIRAMA, clusters
from rules.imp.cards import ENGLISH_PLURALS, Idiom, Plurals
from rules.imp.essence import essence, is_only_signs
from rules.text import fold, is_mark, lower

Span = tuple[int, int]

ARTICLES = Idiom().articles
_MARK = "\u0300"  # stands for every mark and joiner, since `re` has no class for them
_JOINERS = "\u180e\u200c\u200d"
_RUN = rf"[^\W_](?:[^\W_]|{_MARK})*"
_LINK = (
    r"['\u2019\u2018`\u2010\u2011\u055a-\u055e\u05be\u05f3\u05f4-]"  # Armenian and Hebrew too
    r'|(?<=\d)[.,:\u066b\u066c](?=\d)|(?<=[lL])·(?=[lL])|(?<=[\u05d0-\u05ea])"(?=[\u05d0-\u05ea])'
)
_WORD = re.compile(rf"{_RUN}(?:(?:{_LINK}){_RUN})*|&")
_HYPHEN = re.compile("[-\u2010\u2011\u05be]")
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
_STRAIGHTENED = str.maketrans("\u2018\u2019`\u201c\u201d\u201e«»\u2013\u2014", '\'\'\'"""""--')


@dataclass(frozen=True, slots=True)
class Word:
    typed: str
    span: Span

    @property
    def plain(self) -> str:
        return straighten(fold(self.typed))

    @property
    def letters(self) -> str:
        return "".join(filter(str.isalpha, self.plain))

    @property
    def spelling(self) -> str:
        return spelling(self.plain)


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
    """A contraction or a hyphenated word is one word, and an emoji is none."""
    found = (Word(text[slice(*m.span())], m.span()) for m in _WORD.finditer(_masked(text)))
    return [word for word in found if fold(word.typed)]  # a blank letter is no word


def _masked(text: str) -> str:
    """With spaces for emoji and one mark for all marks, so that positions hold."""
    if text.isascii():
        return text
    text = _EMOJI.sub(lambda found: " " * len(found[0]), text)
    return "".join(_MARK if is_mark(char) or char in _JOINERS else char for char in text)


def pieces(text: str) -> list[Word]:
    """Words, with hyphenated ones taken apart."""
    return words(_HYPHEN.sub(" ", text))


def letter_runs(text: str) -> list[str]:
    """The stretches of a text that are nothing but letters and their marks."""
    runs = re.finditer(rf"[^\W\d_](?:[^\W\d_]|{_MARK})*", _masked(text))
    return [text[run.start() : run.end()] for run in runs]


def emoji(text: str) -> list[Span]:
    return [found.span() for found in _EMOJI.finditer(text)]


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

    if not phrase.isascii() and _UNSPACED.fullmatch(fold(phrase)):
        return _find_unspaced(text, fold(phrase))
    have, want = pieces(text), pieces(phrase)
    return [
        (have[start].span[0], have[start + len(want) - 1].span[1])
        for start in range(len(have) - len(want) + 1)
        if want and all(map(same, have[start:], want))
    ]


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
    read = lower if _accents_matter(one, other) else fold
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
