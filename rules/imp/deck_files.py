"""Reads the cards in `rules/imp/decks`. docs/cards.md describes the format.

They are constants of the package, read once. Nothing else in the rules reads a file.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from rules.imp import cards
from rules.imp.cards import Check, Hint, Idiom, Question, Rule, SantaCard, Side, When
from rules.text import fold

MOST_DECOY_WORDS = 12


@cache
def read(name: str, language: str = "en") -> dict[str, Any]:
    path = files("rules.imp").joinpath("decks", language, f"{name}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


def decks(language: str = "en") -> Mapping[str, Mapping[str, Any]]:
    """Each deck's cards by id."""
    return _decks(language)


@cache
def idiom(language: str) -> Idiom:
    entries = {key: _frozen(value) for key, value in read("idiom", language).items()}
    return Idiom(**entries, language=language)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


@cache
def theme_cards(theme: str, language: str) -> Mapping[str, SantaCard]:
    """A theme's questions, two to a card."""
    entries = read(f"theme-{theme}", language)
    asked = [Question(e["text"], tuple(e["samples"]), seasonal=False) for e in entries.values()]
    sides = zip([*entries][::2], asked[::2], asked[1::2], strict=True)
    return {key: SantaCard(red, blue, idiom(language)) for key, red, blue in sides}


@cache
def _decks(language: str) -> Mapping[str, Mapping[str, Any]]:
    questions = read(cards.QUESTIONS, language).items()
    rules = {
        name: {key: _rule(key, entry, language) for key, entry in read(name, language).items()}
        for name in (cards.TEXT_RULES, cards.VOICE_RULES)
    }
    return {
        cards.QUESTIONS: {key: _santa_card(entry, language) for key, entry in questions},
        **rules,
        cards.HINTS: _hints([*rules[cards.TEXT_RULES].values()], language),
    }


def _santa_card(entry: dict[str, Any], language: str) -> SantaCard:
    red, blue = (Question(entry[side], tuple(entry[f"{side}_samples"])) for side in Side)
    return SantaCard(red, blue, idiom(language))


def _hints(rules: list[Rule], language: str) -> dict[str, Hint]:
    """The text rules are dealt round the hints, so that an Elf may do whatever an Imp may."""
    entries, decoys = read(cards.HINTS, language), [*map(_decoy, rules)]
    return {
        card_id: Hint(entry["text"], tuple(decoys[place :: len(entries)]))
        for place, (card_id, entry) in enumerate(entries.items())
    }


def _decoy(rule: Rule) -> Rule:
    """Without its text or a long word list, since every snapshot holds a table's hints."""
    check = rule.check
    if check and len(check.words) > MOST_DECOY_WORDS:
        said = fold(" ".join(rule.wordings))
        check = replace(check, words=tuple(word for word in check.words if fold(word) in said))
    return replace(rule, text="", check=check and replace(check, unless=()), id="")


def _rule(key: str, entry: dict[str, Any], language: str) -> Rule:
    check = _check(language, **entry["check"]) if "check" in entry else None
    wordings = tuple(entry.get("wordings", ()))
    return Rule(entry["text"], When(entry["when"]), check, wordings, id=f"{language}/{key}")


def _check(language: str, family: str, words: list[str] | str = "", **parameters: Any) -> Check:
    lists, topic = read("word-lists", language), cards.QUOTED if words else ""
    unless = tuple(lists.get(parameters.pop("unless", f"not-{words}"), ()))
    if words and isinstance(words, str):
        words, topic = lists[words], lists["topics"][words]
    return Check(family, words=tuple(words), topic=topic, unless=unless, **parameters)
