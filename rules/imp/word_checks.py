"""The families of rule that are about a line of text.

Each returns None if the text breaks the rule. Otherwise it returns where the rule was carried
out, which is nowhere in particular for a rule about the whole text.
"""

import re
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise, takewhile

from rules.imp import reading
from rules.imp.cards import Check, Idiom
from rules.imp.conduct import Conduct
from rules.imp.reading import Span, Word, find, pieces, words
from rules.text import fold, is_mark, tidy

Found = list[Span] | None
WordCheck = Callable[[Check, str, Conduct], Found]

# The Arabic, Indic, Chinese and Japanese forms of the marks that cards ask for.
_LATIN_MARKS = str.maketrans(
    "\u061f\uff1f\uff01\u060c\u3001\uff0c\u061b\uff1b\uff1a\u06d4\u0964\u3002", "??!,,,;;:..."
)


def _at_least(count: int, found: Iterable[Word]) -> Found:
    spans = [word.span for word in found]
    return spans if len(spans) >= count else None


def _longest(count: int, runs: Iterable[list[Word]]) -> Found:
    longest: list[Word] = max(runs, key=len, default=[])
    return _at_least(count, longest)


def _spelt(text: str) -> list[Word]:
    return [word for word in words(text) if word.letters]


def _phrases(check: Check, text: str, idiom: Idiom | None = None) -> list[Span]:
    """With an idiom, their plurals too."""
    plain = fold(text)
    likely = (phrase for phrase in check.words if _stem(phrase) in plain)
    return [
        span
        for phrase in likely
        for span in (_forms(text, phrase, idiom) if idiom else find(text, phrase))
    ]


def _forms(text: str, phrase: str, idiom: Idiom) -> list[Span]:
    return find(text, phrase, inflected=True, plurals=idiom.plurals)


def _stem(phrase: str) -> str:
    """What any text with this phrase must hold. A word list is long, and `find` is slow."""
    return "".join(takewhile(str.isalpha, fold(phrase)))[:-1]


def avoid_letter(check: Check, text: str, _: Conduct) -> Found:
    used = "".join(word.letters for word in words(text))
    return [] if used and set(used).isdisjoint(check.letters) else None


def use_letter(check: Check, text: str, _: Conduct) -> Found:
    found = [word for word in words(text) if check.letters in word.letters]
    times = sum(word.letters.count(check.letters) for word in found)
    return _at_least(1, found) if times >= check.count else None


def first_letter(check: Check, text: str, _: Conduct) -> Found:
    return _at_least(1, (word for word in words(text)[:1] if word.plain[0] in check.letters))


def last_letter(check: Check, text: str, _: Conduct) -> Found:
    def ends_so(word: Word) -> bool:
        return any(char in check.letters for char in [c for c in word.plain if not is_mark(c)][-1:])

    return _at_least(1, filter(ends_so, words(text)[-1:]))


def word_count(check: Check, text: str, _: Conduct) -> Found:
    return [] if len(words(text)) == check.count else None


def long_word(check: Check, text: str, _: Conduct) -> Found:
    return _at_least(1, (word for word in pieces(text) if len(word.letters) >= check.count))


def short_words(check: Check, text: str, _: Conduct) -> Found:
    lengths = [len(word.letters) for word in _spelt(text)]
    return [] if lengths and max(lengths) <= check.count else None


def alliteration(check: Check, text: str, _: Conduct) -> Found:
    runs = (
        list(run)
        for initial, run in groupby(words(text), key=lambda word: word.plain[0])
        if initial.isalpha() and check.letters in ("", initial)
    )
    return _longest(check.count, runs)


def double_letter(check: Check, text: str, _: Conduct) -> Found:
    def doubled(word: Word) -> bool:
        return any(a == b and check.letters in ("", a) for a, b in pairwise(word.spelling))

    return _at_least(check.count, filter(doubled, pieces(text)))


def hide(check: Check, text: str, conduct: Conduct) -> Found:
    def hides(word: Word) -> bool:
        is_itself = reading.is_form_of(word.plain, check.letters, conduct.idiom.plurals)
        return reading.spelling(check.letters) in word.spelling and not is_itself

    return _at_least(1, filter(hides, pieces(text)))


def word_ending(check: Check, text: str, _: Conduct) -> Found:
    wanted = reading.spelling(check.letters)
    ending = (word for word in words(text) if word.spelling[1:].endswith(wanted))
    return _at_least(check.count, ending)


def repeat_word(check: Check, text: str, _: Conduct) -> Found:
    found = pieces(text)
    repeats = ([word for word in found if word.plain == each.plain] for each in found)
    return _longest(check.count, repeats)


def smuggle(check: Check, text: str, conduct: Conduct) -> Found:
    found = set(_phrases(check, text, conduct.idiom))
    if "0" in check.words:  # a list of numbers takes any figure
        found |= {word.span for word in pieces(text) if word.plain[0].isdigit()}
    things = reading.merged(found)  # a guinea pig is not also a pig
    return things if len(things) >= check.count else None


def phrase(check: Check, text: str, _: Conduct) -> Found:
    return _phrases(check, text) or None


def opening(check: Check, text: str, _: Conduct) -> Found:
    return [span for span in _phrases(check, text) if not words(text[: span[0]])] or None


def closing(check: Check, text: str, _: Conduct) -> Found:
    return [span for span in _phrases(check, text) if not words(text[span[1] :])] or None


def borrow(check: Check, text: str, conduct: Conduct) -> Found:
    """`count` words of the question, each of four letters or more if it has enough of those."""
    asked = {word.plain for word in pieces(conduct.question)}
    weighty = {word for word in asked if len(word) >= 4}
    wanted = weighty if len(weighty) >= check.count else asked
    found = {word: spans[0] for word in wanted if (spans := _forms(text, word, conduct.idiom))}
    return sorted(found.values()) if len(found) >= check.count else None


def name_player(check: Check, text: str, conduct: Conduct) -> Found:
    """By the whole name or a word of it. A name without letters is called "elf"."""
    calls: list[str] = []
    idiom = conduct.idiom
    for seat in sorted(conduct.seats(check.who)):
        name = tidy(conduct.names[seat])
        parts = [
            p for p in reading.letter_runs(name) if len(p) > 2 and p.lower() not in idiom.articles
        ]
        calls += [name, *parts] if words(name) else [idiom.elf]
        calls += idiom.santa if seat == conduct.santa else ()
    return [span for call in calls for span in _forms(text, call, idiom)] or None


def end_mark(check: Check, text: str, _: Conduct) -> Found:
    ending = text
    for start, end in reading.emoji(text):
        ending = ending[:start] + " " * (end - start) + ending[end:]
    ending = reading.straighten(ending).rstrip(" \"')")
    start = len(ending)
    while start and re.match(r"[^\w\s]", ending[start - 1]) and not is_mark(ending[start - 1]):
        start -= 1
    tail = fold(ending[start:])
    is_there = check.letters in tail or check.letters in tail.translate(_LATIN_MARKS)
    return [(start, len(ending))] if is_there else None


def punctuation(check: Check, text: str, _: Conduct) -> Found:
    marks = [
        (place, place + 1)
        for place, char in enumerate(reading.straighten(text))
        if char in check.letters or char.translate(_LATIN_MARKS) in check.letters
    ]
    return marks if len(marks) >= check.count else None


def emoji(check: Check, text: str, _: Conduct) -> Found:
    found = reading.emoji(text)
    return found if len(found) == check.count else None


def shout(check: Check, text: str, _: Conduct) -> Found:
    loud = [word.span for word in words(text) if len(word.letters) > 1 and word.typed.isupper()]
    return loud if len(loud) == check.count else None


FAMILIES: dict[str, WordCheck] = {
    family.__name__: family
    for family in (
        *(avoid_letter, use_letter, first_letter, last_letter, word_count, long_word, short_words),
        *(alliteration, double_letter, hide, word_ending, repeat_word, smuggle, phrase, opening),
        *(closing, borrow, name_player, end_mark, punctuation, emoji, shout),
    )
}
