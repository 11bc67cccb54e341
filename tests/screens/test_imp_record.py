"""The record of a round fits one message, and keeps players' text as text."""

from types import SimpleNamespace

import pytest

from bot.games.imp.screens import ImpScreens
from bot.locales import catalog, languages
from bot.screens.parts import MESSAGE_ROOM
from bot.screens.table import record
from bot.screens.text import unescape, width
from bot.tables.types import Person
from rules.imp.cards import Rule, Side, When
from rules.imp.facts import Answer, Asked, Fate, Unmasked
from rules.imp.guessing import Picked
from rules.imp.recap import PastRound
from tests.screens.test_limits import LONG_NAMES
from tests.support.shown import Shown

RULE = Rule("Answer in five words.", When.ANSWER)
NAMES = ["Ana", "Bo", "Cy", "Di"]


def drawn(names, answers, imps, picks=(), question="Why?", language="en"):
    view = SimpleNamespace(
        players=[Person(user, name) for user, name in enumerate(names, start=1)],
        language=language,
        has_stand_ins=False,
        away=frozenset(),
    )
    given = [Answer(seat, text) for seat, text in enumerate(answers, start=1)]
    played = PastRound(3, Asked(0, Side.RED, question), {}, given, [], imps, picks=tuple(picks))
    return Shown(
        {"components": record(view, ImpScreens(), played, catalog(language)).to_components()}
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", LONG_NAMES)
@pytest.mark.parametrize("filler", ["w", "*", "🎁", "👩‍👩‍👧‍👦", "@", "ש"])
def test_fifteen_seats_with_the_longest_of_everything_lose_no_line(language, kind, filler):
    rule = Rule("*" * 140, When.ANSWER)
    imps = [Unmasked(seat, rule, None, Fate.CAUGHT, catcher=0) for seat in (1, 2)]
    all_tied = [Picked(-seat, funniest=seat) for seat in range(1, 15)]

    shown = drawn(LONG_NAMES[kind], [filler * 80] * 14, imps, all_tied, "*" * 200, language)

    assert width(shown.text) <= MESSAGE_ROOM
    assert len(shown.text.splitlines()) == 2 + 14 + 2 * 2
    assert shown.text.count("👑") == 14
    assert filler != "w" or shown.text.count("w" * 80) == 14
    assert not shown.controls


def test_answers_stay_text():
    answers = ["@everyone <@1>", "# 👑 **me**", "[a](https://b.example)"]

    shown = drawn(NAMES, answers, [Unmasked(1, RULE, None, Fate.KEPT)])

    assert all(text not in shown.text and text in unescape(shown.text) for text in answers)


def test_of_answers_given_aloud_only_the_crown_and_a_silence_are_shown():
    imps = [Unmasked(1, RULE, None, Fate.VOTED_AWAY)]

    shown = drawn(NAMES, ["", "", None], imps, [Picked(0, funniest=2)])

    assert shown.text.splitlines()[2:] == [
        "👑 **Cy** gave the funniest answer `1 vote`",
        "**Di** *said nothing*",
        "😈 **Bo was the Imp:** Answer in five words.",
        "-# Nobody gets the card.",
    ]


def test_an_imp_whose_card_was_never_settled_has_no_outcome():
    imps = [Unmasked(1, RULE, None, Fate.CAUGHT, catcher=3), Unmasked(2, RULE, None, Fate.AT_LARGE)]

    assert drawn(NAMES, ["a", "b", "c"], imps).text.splitlines()[-3:] == [
        "😈 **Bo was an Imp:** Answer in five words.",
        "-# Caught! Di wins the card.",
        "😈 **Cy was an Imp:** Answer in five words.",
    ]
