"""How a language is typed in chat: the words that one typed word may stand for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, product

from rules.imp import deck_files
from rules.imp.cards import Idiom, Plurals
from rules.text import spelt

Rewrites = tuple[tuple[re.Pattern[str], str], ...]

MOST_STRETCHES = 6  # each doubles the ways to read a word
_STRETCHED = re.compile(r"([^\W\d_])\1(?:\1|$)")
_CONTRACTED = re.compile(r"(?<=\w)(?:'(?:s|d|m|ll|re|ve))+$")
_FIGURES_AT_AN_END = re.compile(r"^\d+(?=[^\W\d]{3})|(?<=[^\W\d]{3})\d+$")


@dataclass(frozen=True, slots=True, eq=False)
class Chat:
    """A language's chat.toml, which docs/referee.md describes, and its plurals."""

    plurals: Plurals
    spellings: Mapping[str, list[str]]
    near: Mapping[str, list[str]]
    lookalikes: frozenset[str]
    common_in_names: frozenset[str]
    figures: tuple[str, ...]
    ordinals: tuple[str, ...]
    laughter: re.Pattern[str]
    respellings: Rewrites
    inflections: Rewrites
    loose_endings: Rewrites


def chat_of(idiom: Idiom) -> Chat:
    # Release 98f04ce stored no language, and had these two.
    return _chat(idiom.language or ("es" if idiom.elf == "elfo" else "en"), idiom.plurals)


@cache
def _chat(language: str, plurals: Plurals) -> Chat:
    entries = deck_files.read("chat", language)

    def rewrites(key: str) -> Rewrites:
        return tuple((re.compile(typed), meant) for typed, meant in entries[key])

    def table(key: str) -> dict[str, list[str]]:
        return {spelt(meant): [*map(spelt, typed)] for meant, typed in entries[key].items()}

    return Chat(
        plurals,
        spellings=table("spellings"),
        near=table("near"),
        lookalikes=frozenset(entries["lookalikes"]),
        common_in_names=frozenset(map(spelt, entries["common_in_names"])),
        figures=tuple(entries["figures"]),
        ordinals=tuple(entries["ordinals"]),
        laughter=re.compile(rf"\b(?:{entries['laughter']})\b", re.IGNORECASE),
        respellings=rewrites("respellings"),
        inflections=rewrites("inflections"),
        loose_endings=rewrites("loose_endings"),
    )


@lru_cache(maxsize=4096)
def stems(plain: str, chat: Chat) -> frozenset[str]:
    """The word itself, and without its stretch or contraction: sorryyy, we'll."""
    if plain in chat.lookalikes:
        return frozenset([plain])
    found = {plain, _CONTRACTED.sub("", plain)}
    return frozenset(found.union(*map(_unstretched, found)))


@lru_cache(maxsize=4096)
def meanings(plain: str, chat: Chat, inflected: bool) -> frozenset[str]:
    """Its stems, however they are spelt. If `inflected`, also what they are a plural of."""
    if plain in chat.lookalikes:
        return frozenset([plain])
    found = set(stems(plain, chat))
    found |= {_FIGURES_AT_AN_END.sub("", word).replace(".", "") for word in found}
    for typed, meant in chat.respellings:
        found |= {typed.sub(meant, word) for word in found}
    if inflected:
        found |= {one for word in found for one in singulars(word, chat)}
        found |= {typed.sub(meant, word) for word in found for typed, meant in chat.inflections}
    return frozenset(found)


def singulars(plain: str, chat: Chat) -> set[str]:
    return {plain.removesuffix(many) + one for one, many in chat.plurals if plain.endswith(many)}


def squeezed(plain: str) -> str:
    """With no letter twice in a row."""
    return "".join(char for char, _ in groupby(plain))


def _unstretched(plain: str) -> set[str]:
    """Nothing shows whether "goood" had one O or two."""
    if not _STRETCHED.search(plain):
        return set()
    runs = ("".join(run) for _, run in groupby(plain))
    ways = [{run[:1], run[:2]} if run.isalpha() else {run} for run in runs]
    if sum(len(way) > 1 for way in ways) > MOST_STRETCHES:
        return {squeezed(plain)}
    return {"".join(way) for way in product(*ways)}
