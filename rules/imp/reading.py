"""Words, letters and emoji as a person would count them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rules.imp.cards import ENGLISH_PLURALS, Idiom, Plurals
from rules.text import fold

Span = tuple[int, int]

ARTICLES = Idiom().articles
_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"
_WORD = re.compile(rf"{_LETTER}+(?:(?:['\u2019\u2018`-]|(?<=\d)[.,:](?=\d)){_LETTER}+)*|&")
_PICTURE = "[\U0001f300-\U0001faff\U0001f004-\U0001f19a\u2600-\u27bf\u2b05-\u2b55\u231a-\u23ff]"
_TRIMMINGS = "[\ufe0f\U0001f3fb-\U0001f3ff]*"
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


def straighten(text: str) -> str:
    """Plain quotes and dashes for curly ones, one for one, so that positions hold."""
    return text.translate(_STRAIGHTENED)


def words(text: str) -> list[Word]:
    """A contraction or a hyphenated word is one word, and an emoji is none."""
    masked = _EMOJI.sub(lambda found: " " * len(found[0]), text)
    found = (Word(match[0], match.span()) for match in _WORD.finditer(masked))
    return [word for word in found if fold(word.typed)]  # an accent alone is no word


def pieces(text: str) -> list[Word]:
    """Words, with hyphenated ones taken apart."""
    return words(text.replace("-", " "))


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

    have, want = pieces(text), pieces(phrase)
    return [
        (have[start].span[0], have[start + len(want) - 1].span[1])
        for start in range(len(have) - len(want) + 1)
        if want and all(map(same, have[start:], want))
    ]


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
    """Alike but for case, accents, punctuation, spacing or a leading article (W7)."""
    return not _essences(one, articles).isdisjoint(_essences(other, articles))


def _essences(answer: str, articles: Collection[str]) -> set[str]:
    found = pieces(answer)
    readings = [answer]
    if found and found[0].plain in articles:
        readings.append(answer[found[0].span[1] :])
    whole, *shortened = map(_squash, readings)
    return {whole, *filter(None, shortened)}


def _squash(text: str) -> str:
    kept = (c for c in fold(text) if c != "\ufe0f")
    return "".join(c for c in kept if c.isalnum() or unicodedata.category(c) in ("So", "Mn", "Mc"))
