"""Finds listed words and phrases in a text, in any of the ways that people type them.

Typed words and listed words are both turned into keys, and match if they share one. So a list
of any length costs one look-up for each word of the text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rules.imp import reading
from rules.imp.chat import Chat, meanings, squeezed
from rules.imp.reading import Span, pieces
from rules.text import fold, spelt

SHORTEST_MISSPELT = 6  # a shorter word, with one letter wrong, is often another word
_VOWELS = re.compile("(?<=.)[aeiou]")

Keys = frozenset[str]


@dataclass(frozen=True, slots=True)
class _Index:
    by_first_word: dict[str, list[tuple[str, list[Keys]]]]  # each phrase, and its other words
    wordless: list[str]  # smileys, and scripts that have no spaces
    long: dict[str, str]  # without their spaces, those that are seldom in a word by chance


def find(
    text: str,
    phrases: tuple[str, ...],
    chat: Chat,
    *,
    inflected: bool = False,
    loosely: bool = False,
) -> dict[Span, str]:
    """Which phrase stands where. `loosely` adds typos and near misses, which may not count."""
    index = _index(phrases, chat, loosely)
    typed = _typed(text, chat, inflected, loosely)
    found = {span: phrase for phrase in index.wordless for span in _find_wordless(text, phrase)}
    for place, (span, keys) in enumerate(typed):
        for first in sorted(index.by_first_word.keys() & keys):
            for phrase, rest in index.by_first_word[first]:
                run = typed[place + 1 : place + 1 + len(rest)]
                if sum(bool(a & b) for (_, a), b in zip(run, rest, strict=False)) == len(rest):
                    found.setdefault((span[0], run[-1][0][1] if run else span[1]), phrase)
    for word in pieces(text) if loosely and not found else ():  # as in #blackfriday
        for joined, phrase in index.long.items():
            if joined in word.plain and word.plain not in chat.lookalikes:
                found[word.span] = phrase
    return found


def _find_wordless(text: str, phrase: str) -> list[Span]:
    if pieces(phrase):
        return reading.find(text, phrase)
    return [at.span() for at in re.finditer(rf"(?i)(?<!\w){re.escape(phrase)}(?!\w)", text)]


@lru_cache(maxsize=256)
def _typed(text: str, chat: Chat, inflected: bool, loosely: bool) -> list[tuple[Span, Keys]]:
    return [(word.span, _typed_keys(word.plain, chat, inflected, loosely)) for word in pieces(text)]


def _typed_keys(plain: str, chat: Chat, inflected: bool, loosely: bool) -> Keys:
    meant = meanings(plain, chat, inflected)
    if plain in chat.lookalikes:
        return meant
    return meant.union(*map(_misdoubled, meant), _as_a_typo(plain) if loosely else ())


@lru_cache(maxsize=512)
def _index(phrases: tuple[str, ...], chat: Chat, loosely: bool) -> _Index:
    index = _Index(defaultdict(list), [], {})
    for phrase in filter(None, phrases):
        if reading.is_unspaced(phrase) or not pieces(phrase):
            index.wordless.append(phrase)
            continue
        if loosely and len(joined := spelt(phrase).replace(" ", "")) >= SHORTEST_MISSPELT:
            index.long[joined] = phrase
        for first, *rest in _ways_to_type(phrase, chat, loosely):
            for key in first:
                index.by_first_word[key].append((phrase, rest))
    return index


def _ways_to_type(phrase: str, chat: Chat, loosely: bool) -> Iterator[list[Keys]]:
    for way in (phrase, *_other_spellings(spelt(phrase), chat, loosely)):
        parts = [word.plain for word in pieces(way)]
        keys = [_listed_keys(part, chat, loosely and way == phrase) for part in parts]
        joined = re.sub("['.]", "", "".join(parts))
        if len(parts) > 1:  # i'd say, id say
            keys = [key | {part.replace("'", "")} for key, part in zip(keys, parts, strict=True)]
        yield keys
        if [joined] != parts and (loosely or joined not in chat.lookalikes):  # ofcourse, weve
            yield [frozenset([joined])]


def _other_spellings(plain: str, chat: Chat, loosely: bool) -> list[str]:
    return [*chat.spellings.get(plain, ()), *(chat.near.get(plain, ()) if loosely else ())]


def _listed_keys(plain: str, chat: Chat, loosely: bool) -> Keys:
    keys = frozenset([plain, *_misdoubled(plain), *_other_spellings(plain, chat, loosely)])
    return keys.union([fold(plain)], _typos_of(plain)) if loosely else keys


def _misdoubled(plain: str) -> list[str]:
    """Shared by "tomorrow" and "tommorow"."""
    key = squeezed(plain)
    return [f"doubles:{key}"] if len(key) >= SHORTEST_MISSPELT and key.isalpha() else []


def _typos_of(listed: str) -> Iterator[str]:
    """One letter after the first added, dropped, changed or moved, or the vowels left out."""
    if len(listed) < SHORTEST_MISSPELT or not listed.isalpha():
        return
    yield f"added:{listed}"
    yield f"consonants:{squeezed(_VOWELS.sub('', listed))}"
    for place in range(1, len(listed)):
        before, letter, after = listed[:place], listed[place], listed[place + 1 :]
        yield from (before + after, before + after[:1] + letter + after[1:], f"{before}?{after}")


def _as_a_typo(typed: str) -> Iterator[str]:
    yield f"consonants:{squeezed(typed)}"
    for place in range(1, len(typed)):
        before, after = typed[:place], typed[place + 1 :]
        yield from (f"added:{before}{after}", f"{before}?{after}")
        if typed[place] == typed[place - 1] and typed[place].isalpha():  # juust, however short
            yield before + after
