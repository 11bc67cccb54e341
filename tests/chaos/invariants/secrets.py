"""No secret is in a public message before its time, or ever in the log."""

import json
import re
from functools import cache, lru_cache

from bot.games.imp.decks import decks
from bot.screens.text import unescape
from rules.imp.cards import HINTS, QUESTIONS, TEXT_RULES, VOICE_RULES, Side
from tests.chaos.records import snapshot

# Words that only a private panel, a form or a DM has.
PRIVATE = (
    "**Your hand**",
    " gave you ",
    "You got the Joker",
    "You were dealt",
    "You offered",
    "Tap a card",
    "Say what it is",
    " from you.",
    "third card was ",
    "that you called",
    "Four of a kind!",
    "Pass the Joker on",
    "You voted",
    "Your notebook",
    "Your guess is noted",
    "**You are ",
    "Someone said that first",
    "You are pointing at",
    "Your answer",
    " your rule",
)
MUTED = "Typed while muted"
_TOKEN = re.compile(r"token-\d+|fake-token")
_HAND = re.compile(r"(?:`\w+`\W{0,3}){4}|(?:<Card\.\w+: \d+>\W*){4}|\bhands\W{1,6}\d")
_DRAFT = re.compile(r"draft\d+x")


def marked_draft(number):
    return f"A draft{number}x please"


@cache
def _cards(*names):
    return {card.text for name in names for card in decks()[name].values()}


@cache
def _questions():
    return {card.side(side).text for card in decks()[QUESTIONS].values() for side in Side}


def in_public(screen, records):
    text = unescape(screen.text) + "".join(map(str, screen.payload["embeds"]))
    yield from _never_public(text)
    if _TOKEN.search(json.dumps(screen.payload)):
        yield "a token"
    hand, timed = _HAND.search(text), _until_revealed(text)
    if not hand and not timed:
        return
    row = records.row_behind(screen)
    if hand and not (row and row["closed_at"]):
        yield f"a hand: {hand[0]}"
    revealed = _revealed(row, records) if row and timed else ()
    yield from (f"unrevealed: {s}" for s in timed if not any(s in told for told in revealed))


def in_log(log):
    yield from _never_public(log)
    yield from _until_revealed(log)
    yield from (f"a hand: {hand}" for hand in _HAND.findall(log))
    if _TOKEN.search(log):
        yield "a token"


def _never_public(text):
    yield from ["the text of somebody who was muted"] * (MUTED in text)
    yield from (f"private words: {words}" for words in PRIVATE if words in _without_cards(text))
    yield from (f"a hint: {hint}" for hint in _cards(HINTS) if hint in _without_cards(text))


@lru_cache(maxsize=1)
def _without_cards(text):
    """A question or a revealed rule may well contain a hint, or "Your answer"."""
    for card in (*_cards(TEXT_RULES, VOICE_RULES), *_questions()):
        text = text.replace(card, "")
    return text


def _until_revealed(text):
    rules = [rule for rule in _cards(TEXT_RULES, VOICE_RULES) if rule in text]
    return rules + _DRAFT.findall(text)


def _revealed(row, records):
    state = snapshot(row)["state"] or {}
    unmasked = state.get("round", {}).get("unmasked", [])
    return list(_strings([unmasked, records.public_events(row["id"])]))


def _strings(node):
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _strings(child)
