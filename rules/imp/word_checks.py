"""The families of rule that are about a line of text. docs/referee.md lists them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import wraps
from inspect import signature
from itertools import groupby, pairwise

from rules.imp import phrases, reading
from rules.imp.cards import Check
from rules.imp.chat import chat_of, singulars, stems
from rules.imp.conduct import Conduct
from rules.imp.grounds import Why
from rules.imp.naming import named
from rules.imp.reading import Span, Word, pieces, words
from rules.imp.smileys import smileys, without_smileys
from rules.text import fold, is_mark

Found = list[Span] | None
WordCheck = Callable[[Check, str, Conduct], Found]

ANY_FIGURE, ANY_FIGURE_OVER_ONE = "0", ">1"  # in a list of numbers
# The Arabic, Indic, Chinese, Japanese and emoji forms of the marks that cards ask for.
_LATIN_MARKS = str.maketrans(
    "\u061f\uff1f\uff01\u060c\u3001\uff0c\u061b\uff1b\uff1a\u06d4\u0964\u3002\uff08\uff09",
    "??!,,,;;:...()",
)
_EMOJI_MARKS = str.maketrans("\u2753\u2754\u2049\u2757\u2755\u203c", "???!!!")
_STRETCH = re.compile(r"(.)\1{2,}")
_LOUD_SUFFIX = re.compile(r"['\u2019][a-z]{1,2}$|(?<=[A-Z]{2})s$")  # MOM's, DVDs


@dataclass(frozen=True, slots=True)
class Outcome:
    obeyed: bool
    why: Why
    count: int = 0
    marks: Sequence[Span] = ()  # where the rule was carried out; none if it is about the whole text
    quoted: Sequence[Span] = ()
    certain: bool = True


Family = Callable[[Check, str, Conduct], Outcome]
OUTCOMES: dict[str, Family] = {}
FAMILIES: dict[str, WordCheck] = {}


def _family(outcome_of: Family) -> WordCheck:
    """Lists a family in OUTCOMES. Called by name, it gives only its marks, or None if broken."""

    @wraps(outcome_of)
    def marks_of(check: Check, text: str, *conduct: Conduct, **by_name: Conduct) -> Found:
        outcome = outcome_of(check, text, *conduct, *by_name.values())
        return list(outcome.marks) if outcome.obeyed else None

    OUTCOMES[outcome_of.__name__], FAMILIES[outcome_of.__name__] = outcome_of, marks_of
    return marks_of


def _spans(found: Iterable[Word]) -> list[Span]:
    return [word.span for word in found]


def _at_least(count: int, why: Why, spans: Sequence[Span]) -> Outcome:
    return Outcome(len(spans) >= count, why, len(spans), spans)


def _found(spans: Iterable[Span]) -> Outcome:
    marks = reading.merged(spans)
    return Outcome(True, Why.FOUND, len(marks), marks, marks)


def _missed(near: Iterable[Span], otherwise: Outcome) -> Outcome:
    """Not certain, if something came near."""
    quoted = reading.merged(near)
    return Outcome(False, Why.UNSURE, quoted=quoted, certain=False) if quoted else otherwise


_NO_WORDS = Outcome(False, Why.NO_WORDS)
_NO_LETTERS = Outcome(False, Why.NO_WORDS, certain=False)  # "42" has no E, but is it an answer?


# Letters


@_family
def avoid_letter(check: Check, text: str, _: Conduct) -> Outcome:
    if used := [word for word in words(text) if not set(word.letters).isdisjoint(check.letters)]:
        return Outcome(False, Why.HAS_LETTER, quoted=_spans(used[:1]))
    return Outcome(True, Why.LETTERS) if any(w.letters for w in words(text)) else _NO_LETTERS


@_family
def use_letter(check: Check, text: str, _: Conduct) -> Outcome:
    faces = [Word(text[slice(*span)], span) for span in smileys(text)]  # xD has an X
    found = [word for word in words(text) + faces if check.letters in word.letters]
    times = sum(word.letters.count(check.letters) for word in found)
    return Outcome(times >= check.count, Why.LETTERS, times, _spans(found))


@_family
def first_letter(check: Check, text: str, _: Conduct) -> Outcome:
    for word in words(text)[:1]:
        return Outcome(word.plain[0] in check.letters, Why.STARTS, 1, [word.span], [word.span])
    return _NO_WORDS


@_family
def last_letter(check: Check, text: str, _: Conduct) -> Outcome:
    for word in words(text)[-1:]:
        last = [char for char in word.plain if not is_mark(char)][-1:]
        ends_so = any(char in check.letters for char in last)
        return Outcome(ends_so, Why.ENDS, 1, [word.span], [word.span])
    return _NO_WORDS


@_family
def double_letter(check: Check, text: str, _: Conduct) -> Outcome:
    def doubled(word: Word) -> bool:
        runs = map(reading.spelling, re.split("[&/.']", word.plain))  # M&Ms has none
        return any(a == b and check.letters in ("", a) for run in runs for a, b in pairwise(run))

    return _at_least(check.count, Why.DOUBLES, _spans(filter(doubled, pieces(text))))


@_family
def hide(check: Check, text: str, conduct: Conduct) -> Outcome:
    chat, wanted = chat_of(conduct.idiom), reading.spelling(check.letters)

    def hides(word: Word) -> bool:
        ways = stems(word.plain, chat)
        if not any(wanted in reading.spelling(way) for way in ways):
            return False
        itself = ways.union(*(singulars(way, chat) for way in ways))
        return check.letters not in itself and itself.isdisjoint(check.unless)

    found = _spans(filter(hides, pieces(text)))
    return Outcome(bool(found), Why.HIDDEN, len(found), found, found)


@_family
def word_ending(check: Check, text: str, conduct: Conduct) -> Outcome:
    chat, wanted = chat_of(conduct.idiom), reading.spelling(check.letters)

    def ends_so(word: Word) -> bool:
        ways = stems(word.plain, chat)
        endings = (reading.spelling(way[1:]) for way in ways)
        return any(end.endswith(wanted) for end in endings) and ways.isdisjoint(check.unless)

    found = filter(ends_so, dict.fromkeys(words(text) + pieces(text)))  # 5-ish, oldest-ever
    return _at_least(check.count, Why.ENDINGS, reading.merged(_spans(found)))


# Counts


@_family
def word_count(check: Check, text: str, _: Conduct) -> Outcome:
    count = len(words(text))
    return Outcome(count == check.count, Why.WORDS, count)


@_family
def long_word(check: Check, text: str, _: Conduct) -> Outcome:
    longest = max(pieces(text), key=lambda word: len(word.letters), default=None)
    if longest is None:
        return _NO_WORDS
    long = [word for word in pieces(text) if len(word.letters) >= check.count]
    real = [word for word in long if len(_STRETCH.sub(r"\1\1", word.letters)) >= check.count]
    outcome = Outcome(bool(real), Why.LONGEST, len(longest.letters), _spans(real), [longest.span])
    return outcome if real else _missed(_spans(long), outcome)  # nooooooooooo


@_family
def short_words(check: Check, text: str, _: Conduct) -> Outcome:
    longest = max(words(text), key=lambda word: len(word.letters), default=None)
    if longest is None or not longest.letters:
        return _NO_LETTERS
    length = len(longest.letters)
    return Outcome(length <= check.count, Why.LONGEST, length, quoted=[longest.span])


@_family
def alliteration(check: Check, text: str, _: Conduct) -> Outcome:
    runs = (
        _spans(run)
        for initial, run in groupby(words(text), key=lambda word: word.plain[0])
        if initial.isalpha() and check.letters in ("", initial)
    )
    longest: list[Span] = max(runs, key=len, default=[])
    return _at_least(check.count, Why.INITIALS, longest)


@_family
def repeat_word(check: Check, text: str, _: Conduct) -> Outcome:
    places: dict[str, list[Span]] = {}
    for word in pieces(text):
        places.setdefault(word.plain, []).append(word.span)
    most: list[Span] = max(places.values(), key=len, default=[])
    if len(most) < min(2, check.count):
        return Outcome(False, Why.REPEATS)
    return Outcome(len(most) >= check.count, Why.REPEATS, len(most), most, most[:1])


@_family
def shout(check: Check, text: str, _: Conduct) -> Outcome:
    def is_loud(word: Word) -> bool:
        stem = _LOUD_SUFFIX.sub("", word.typed)
        return stem.isupper() and sum(map(str.isalpha, stem)) > 1

    loud = _spans(filter(is_loud, words(text)))
    return Outcome(len(loud) == check.count, Why.CAPITALS, len(loud), loud)


# Particular words


def _phrases(check: Check, text: str, conduct: Conduct, *, loosely: bool = False) -> list[Span]:
    return [*phrases.find(text, check.words, chat_of(conduct.idiom), loosely=loosely)]


@_family
def smuggle(check: Check, text: str, conduct: Conduct) -> Outcome:
    chat = chat_of(conduct.idiom)
    text = _without(check.unless, text)
    figures, unclear = _figures(check.words, text)
    listed = check.words[1:] if check.words[:1] == (ANY_FIGURE_OVER_ONE,) else check.words
    found = phrases.find(text, listed, chat, inflected=True)
    if check.topic:  # two animals are two kinds of animal
        found = {span: word for word, span in {w: s for s, w in reversed(found.items())}.items()}
    things = reading.merged([*found, *figures])  # a guinea pig is not also a pig
    if len(things) >= check.count:
        return _found(things)
    too_few = Outcome(False, Why.TOO_FEW if things else Why.MISSING, len(things), quoted=things)
    if check.is_open:
        return too_few
    near = reading.merged(
        [*phrases.find(text, listed, chat, inflected=True, loosely=True), *unclear]
    )
    return _missed(set(near) - set(things) if len(near) >= check.count else (), too_few)


def _without(unwanted: tuple[str, ...], text: str) -> str:
    """With spaces for these phrases, which must be typed with their accents: papá is no potato."""
    if not unwanted:
        return text
    pattern = rf"(?i)\b(?:{'|'.join(map(re.escape, unwanted))})\b"
    return re.sub(pattern, lambda found: " " * len(found[0]), text)


def _figures(listed: tuple[str, ...], text: str) -> tuple[list[Span], list[Span]]:
    """The figures that a list of numbers takes, and those that may not be numbers: gr8, 💯."""
    found = [word for word in pieces(text) if any(map(str.isdigit, word.plain))]
    if not (found or reading.emoji(text)) or {ANY_FIGURE, ANY_FIGURE_OVER_ONE}.isdisjoint(listed):
        return [], []
    if ANY_FIGURE not in listed:
        found = [word for word in found if not re.match(r"(0([.,]\d+)?|1)(?![\d.,:])", word.plain)]
    unclear = [at.span() for at in re.finditer("[💯🔟]|\\d\ufe0f?\u20e3", text)]
    numbers = [word for word in found if re.match(r"x?\d", word.plain)]
    return _spans(numbers), _spans(found) + unclear


@_family
def phrase(check: Check, text: str, conduct: Conduct) -> Outcome:
    if found := _phrases(check, text, conduct):
        return _found(found)
    near = () if check.is_open else _phrases(check, text, conduct, loosely=True)
    return _missed(near, Outcome(False, Why.MISSING))


@_family
def opening(check: Check, text: str, conduct: Conduct) -> Outcome:
    first = _spans(words(text)[:1])

    def at_the_start(loosely: bool) -> list[Span]:
        found = _phrases(check, text, conduct, loosely=loosely)
        return [span for span in found if not first or span[0] <= first[0][0]]

    return _at_an_end(at_the_start, Why.STARTS, first)


@_family
def closing(check: Check, text: str, conduct: Conduct) -> Outcome:
    last = _spans(words(text)[-1:])

    def at_the_end(loosely: bool) -> list[Span]:
        found = _phrases(check, text, conduct, loosely=loosely)
        return [span for span in found if not last or span[1] >= last[0][1]]

    return _at_an_end(at_the_end, Why.ENDS, last)


def _at_an_end(find: Callable[[bool], list[Span]], why: Why, word: list[Span]) -> Outcome:
    if found := reading.merged(find(False)):
        return Outcome(True, why, 1, found, found)
    return _missed(find(True), Outcome(False, why, quoted=word)) if word else _NO_WORDS


@_family
def borrow(check: Check, text: str, conduct: Conduct) -> Outcome:
    """`count` words of the question, each of four letters or more if it has enough of those."""
    chat = chat_of(conduct.idiom)
    asked = tuple(dict.fromkeys(word.plain for word in pieces(conduct.question)))
    weighty = tuple(word for word in asked if len(word) >= 4)
    wanted = weighty if len(weighty) >= check.count else asked

    def borrowed(*, inflected: bool, loosely: bool = False) -> list[Span]:
        found = phrases.find(text, wanted, chat, inflected=inflected, loosely=loosely)
        return sorted({word: span for span, word in reversed(found.items())}.values())

    found = borrowed(inflected=not check.exact)
    outcome = _at_least(check.count, Why.BORROWED, found)
    near = [] if outcome.obeyed else borrowed(inflected=True, loosely=True)
    return _missed(set(near) - set(found) if len(near) >= check.count else (), outcome)


@_family
def name_player(check: Check, text: str, conduct: Conduct) -> Outcome:
    seats = conduct.seats(check.who)
    if found := named(text, seats, conduct):
        return _found(found)
    return _missed(named(text, seats, conduct, loosely=True), Outcome(False, Why.UNNAMED))


# Marks


def _bare(text: str, wanted: str) -> str:
    """With straight quotes, and no smiley unless the rule asks for one. Positions hold."""
    return reading.straighten(text if smileys(wanted) else without_smileys(text))


@_family
def end_mark(check: Check, text: str, _: Conduct) -> Outcome:
    ending = reading.without_emoji(_bare(text, check.letters).translate(_EMOJI_MARKS))
    ending = ending.rstrip(" \ufe0f\"')_")
    start = len(ending)
    while start and re.match(r"\W", ending[start - 1]) and not is_mark(ending[start - 1]):
        start -= 1
    tail = fold(ending[start:]).replace(" ", "")
    if check.letters in tail or check.letters in tail.translate(_LATIN_MARKS):
        marks = [(len(ending) - len(ending[start:].lstrip()), len(ending))]
        return Outcome(True, Why.ENDS, 1, marks, marks)
    return Outcome(False, Why.NO_END_MARK)


@_family
def punctuation(check: Check, text: str, _: Conduct) -> Outcome:
    bare = _bare(text, check.letters)
    if sorted(check.letters) == ["(", ")"] and check.count % 2 == 0:
        marks = _brackets(text.translate(_LATIN_MARKS), bare.translate(_LATIN_MARKS))
        return Outcome(len(marks) >= check.count, Why.BRACKETS, len(marks) // 2, marks)
    marks = [
        (place, place + 1)
        for place, pair in enumerate(zip(bare, bare.translate(_LATIN_MARKS), strict=True))
        if pair[0] in check.letters or pair[1] in check.letters
    ]
    return _at_least(check.count, Why.MARKS, marks)


def _brackets(text: str, bare: str) -> list[Span]:
    """Those that stand round something. A smiley opens none, but may close one (like this :)"""
    marks: list[Span] = []
    opened: list[int] = []
    for place, char in enumerate(text):
        if bare[place] == "(":
            opened.append(place)
        elif char == ")" and opened:
            start = opened.pop()
            inside = bare[start + 1 : place]
            if words(inside) or reading.emoji(inside) or re.fullmatch("[?!.…]+", inside):
                marks += [(start, start + 1), (place, place + 1)]
    return marks


@_family
def emoji(check: Check, text: str, _: Conduct) -> Outcome:
    found = reading.emoji(text)
    return Outcome(len(found) == check.count, Why.EMOJI, len(found), found)


for _renamed in (word_ending, phrase, opening, closing):  # released with `_` for `conduct`
    vars(_renamed)["__signature__"] = signature(avoid_letter)
