"""Reads the cards in `rules/imp/decks`. docs/cards.md describes the format."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from rules.imp import cards
from rules.imp.cards import Check, Hint, Question, Rule, SantaCard, Side, When

MOST_DECOY_WORDS = 12


@cache
def read(name: str, language: str = "en") -> dict[str, Any]:
    path = files("rules.imp").joinpath("decks", language, f"{name}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def decks() -> Mapping[str, Mapping[str, object]]:
    """Each deck's cards by id."""
    makers = {
        cards.QUESTIONS: _santa_card,
        cards.TEXT_RULES: _rule,
        cards.VOICE_RULES: _rule,
    }
    made: dict[str, Mapping[str, object]] = {
        name: {card_id: make(entry) for card_id, entry in read(name).items()}
        for name, make in makers.items()
    }
    return made | {cards.HINTS: _hints()}


def _santa_card(entry: dict[str, Any]) -> SantaCard:
    return SantaCard(*(Question(entry[side], tuple(entry[f"{side}_samples"])) for side in Side))


def _hints() -> dict[str, Hint]:
    """The text rules are dealt round the hints, so that an Elf may do whatever an Imp may."""
    entries = read(cards.HINTS)
    decoys = [_decoy(_rule(entry)) for entry in read(cards.TEXT_RULES).values()]
    return {
        card_id: Hint(entry["text"], tuple(decoys[place :: len(entries)]))
        for place, (card_id, entry) in enumerate(entries.items())
    }


def _decoy(rule: Rule) -> Rule:
    """Without its text or a long word list, since every snapshot holds a table's hints."""
    check = rule.check
    if check and len(check.words) > MOST_DECOY_WORDS:
        said = " ".join(rule.wordings).lower()
        check = replace(check, words=tuple(word for word in check.words if word in said))
    return replace(rule, text="", check=check)


def _rule(entry: dict[str, Any]) -> Rule:
    check = entry.get("check")
    wordings = tuple(entry.get("wordings", ()))
    return Rule(entry["text"], When(entry["when"]), _check(**check) if check else None, wordings)


def _check(family: str, words: list[str] | str = "", **parameters: Any) -> Check:
    if words and isinstance(words, str):
        words = read("word-lists")[words]
    return Check(family, words=tuple(words), **parameters)
