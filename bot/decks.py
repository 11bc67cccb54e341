"""Reads the cards in `rules/imp/decks`. docs/cards.md describes the format."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from rules.imp import cards
from rules.imp.cards import Check, Hint, Question, Rule, SantaCard, Side, When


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
        cards.HINTS: _hint,
    }
    return {
        name: {card_id: make(entry) for card_id, entry in read(name).items()}
        for name, make in makers.items()
    }


def _santa_card(entry: dict[str, Any]) -> SantaCard:
    return SantaCard(*(Question(entry[side], tuple(entry[f"{side}_samples"])) for side in Side))


def _hint(entry: dict[str, Any]) -> Hint:
    return Hint(entry["text"])


def _rule(entry: dict[str, Any]) -> Rule:
    check = entry.get("check")
    return Rule(entry["text"], When(entry["when"]), _check(**check) if check else None)


def _check(family: str, words: list[str] | str = "", **parameters: Any) -> Check:
    if words and isinstance(words, str):
        words = read("word-lists")[words]
    return Check(family, words=tuple(words), **parameters)
