"""Did a player say that they are the Imp? The patterns are in each language's computers.toml."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rules.imp.conduct import Conduct
from rules.imp.deck_files import read
from rules.text import fold

FILE = "computers"
OWN_NAME = "myname"
_DOUBLED = re.compile(r"([a-z])\1+")  # made single in text and patterns alike, for "meeee"
# In this order, they leave plain words, "|" where a clause ends, and "?" where a question does.
_CLEANING = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("['\u2018\u2019`\u0301]", ""),
        ("[😈👿]", " 😈 "),
        ("=+", " = "),
        (r"\b\w(?:[ .-]\w\b){2,}", lambda spelt: re.sub(r"\W", "", spelt[0])),  # i-m-p
        (_DOUBLED, r"\1"),
        (r"[.!]*\?[?!.]*", " ? "),
        (r"[.,;:!()|\u2013\u2014]+| - ", " | "),
        (r"[^\w|?=😈]+|_", " "),
        (" +", " "),
    )
)


@dataclass(frozen=True, slots=True)
class _Patterns:
    unmeant: re.Pattern[str]
    outright: re.Pattern[str]
    alone: re.Pattern[str]

    def confesses(self, plain: str) -> bool:
        meant = self.unmeant.sub(" unmeant ", plain)
        return bool(self.outright.search(meant) or self.alone.fullmatch(f"{meant} "))


def confessed(seen: Conduct) -> bool:
    name = seen.names.get(seen.seat, "")
    return any(is_confession(text, name) for text in (seen.answer, *seen.remarks) if text)


def is_confession(text: str, name: str = "") -> bool:
    """In any of the decks' languages, since a table may mix them. `name` is the writer's."""
    plain = _plain(text)
    readings = {plain}
    if (called := _plain(name)) and called in plain:
        readings.add(re.sub(rf"\b{re.escape(called)}\b", OWN_NAME, plain))
    return any(patterns.confesses(reading) for patterns in _patterns() for reading in readings)


def _plain(text: str) -> str:
    text = fold(text)
    for pattern, replacement in _CLEANING:
        text = pattern.sub(replacement, text)
    return text.strip(" |")


@cache
def _patterns() -> tuple[_Patterns, ...]:
    folders = files("rules.imp").joinpath("decks").iterdir()
    return tuple(_of(f.name) for f in folders if f.joinpath(f"{FILE}.toml").is_file())


def _of(language: str) -> _Patterns:
    entry = read(FILE, language)["confession"]

    def either(key: str) -> str:
        pattern = re.sub(r"<(\w+)>", lambda part: either(part[1]), "|".join(entry[key]))
        return "(?:" + _DOUBLED.sub(r"\1", pattern) + ")"

    padding, alone = f"{either('padding')}|[|😈]", either("alone")
    return _Patterns(
        unmeant=re.compile(rf"(?<!\w){either('unmeant')}(?!\w)"),
        outright=re.compile(rf"(?<!\w){either('outright')}(?!\w)"),
        alone=re.compile(f"(?:(?:{padding}) )*{alone} (?:(?:{padding}|{alone}) )*"),
    )
