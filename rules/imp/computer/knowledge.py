"""What a regular player knows of a language's built-in deck."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from rules.imp import deck_files
from rules.imp.cards import TEXT_RULES


@dataclass(frozen=True, slots=True)
class Knowledge:
    accidents: Mapping[str, float]  # by a checked rule's id, the share of plain players who obey it
    cues: re.Pattern[str]  # words that give a performance away
    dull_words: frozenset[str]  # not worth quoting from a question


@cache
def knowledge(language: str) -> Knowledge:
    shares, rules = _read("accidents", language), deck_files.decks(language)[TEXT_RULES]
    heard = _read("computers", language)
    cues = heard.get("performance", {}).get("cues") or ["(?!)"]
    return Knowledge(
        {rule.id: shares.get(key, 0) for key, rule in rules.items() if rule.check},
        re.compile(rf"\b(?:{'|'.join(cues)})\b"),
        frozenset(heard.get("borrowing", {}).get("dull", ())),
    )


def _read(name: str, language: str) -> dict[str, Any]:
    try:
        return deck_files.read(name, language)
    except FileNotFoundError:  # a new language can do without
        return {}
