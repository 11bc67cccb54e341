"""Elf's ending and Replay, drawn from logs that are written on the page."""

from types import SimpleNamespace

import pytest
from discord import PartialEmoji

from bot.games.elf.screens import ending, replay
from bot.locales import catalog, languages
from bot.screens import emoji, images
from bot.screens.parts import MESSAGE_ROOM, lines
from bot.screens.text import width
from bot.tables.types import Person
from rules.elf.cards import Card
from rules.elf.facts import Dealt, Ended, Ending, Moved, Offered, Passed, SkipSettled
from tests.rules.elf.helpers import cards


def finished(names, deal, *log, giver=0, jokers=1):
    return SimpleNamespace(
        players=[Person(number, name) for number, name in enumerate(names, start=1)],
        movers=(),
        language="en",
        play=SimpleNamespace(players=len(names), giver=giver, jokers=jokers),
        log=[*(Dealt(seat, hand) for seat, hand in enumerate(deal)), *log],
    )


def gives(giver, receiver, card, claim):
    return Offered(giver, card, claim), Moved(Passed(giver, receiver, (claim,), 1), card)


def test_replay_shows_each_skip_with_its_turn_and_ends_on_the_result():
    final = tuple(map(cards, ("AAAA", "2233", "3344J", "2244")))
    view = finished(
        ["Ana", "Bo", "Cy", "Di"],
        map(cards, ("AAAAJ", "2233", "3344", "2244")),
        SkipSettled(0, 3, agreed=False),
        *gives(0, 1, Card.JOKER, Card.TWO),
        *gives(1, 2, Card.JOKER, Card.JOKER),
        SkipSettled(2, 0, agreed=True),
        Ended(Ending.SET, final, losers=(2,), finisher=0),
    )

    deal, first, second, last = (
        replay.replay(view, step, catalog()) for step in range(replay.steps(view))
    )

    assert "Ana was not allowed to skip ahead to Di.\n**Ana gives to Bo**" in first
    assert "skip" not in deal + second
    assert "Cy skipped ahead to Ana." in last
    assert last.endswith("Cy loses\n-# Everyone else wins. Ana collected four Aces.")


@pytest.mark.parametrize("language", languages())
def test_the_fullest_details_lose_no_line_though_each_emoji_is_long(language):
    emoji.use({name: PartialEmoji(name=name, id=10**18) for name in images.NAMES})
    hand = (Card.THREE, Card.SEVEN, Card.EIGHT, Card.JOKER)
    deal = [(*hand, Card.QUEEN), *[hand] * 3, *[(Card.QUEEN,) * 4] * 9]
    laps = [fact for n in range(26) for fact in gives(n % 13, (n + 1) % 13, Card.JOKER, Card.QUEEN)]
    names = [letter * 32 for letter in "abcdefghjkmnp"]
    ended = Ended(Ending.SET, tuple(deal), losers=(0, 1, 2, 3), finisher=4)

    text = lines(*ending.details(finished(names, deal, *laps, ended, jokers=4), catalog(language)))

    assert width(text) < MESSAGE_ROOM
