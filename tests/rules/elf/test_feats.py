from collections import Counter

import pytest

from rules.elf import play as rules
from rules.elf import recap
from rules.elf.facts import Ending
from rules.elf.feats import FEATS
from rules.elf.game import ELF
from rules.elf.moves import (
    AnswerSkip,
    AskAgain,
    AskToSkip,
    Give,
    Options,
    SayNeed,
    TakeFirst,
    TakeSecond,
)
from rules.game import FEAT
from tests.rules.elf.helpers import ACE, FOUR, JOKER, THREE, TWO, cards

MIXED = ("A234J", "A234", "A234", "A234")
ASK = AskAgain()


def log(*moves, hands=MIXED):
    """The facts of a game, which is called after these moves if they do not end it."""
    step = rules.begin(Options(skipping=True), 0, [cards(hand) for hand in hands])
    for move in moves:
        seat, move = move if isinstance(move, tuple) else (min(ELF.awaited(step.state)), move)
        step = step.then(ELF.apply(step.state, seat, move))
    if ELF.prompt(step.state):
        step = step.then(rules.end(step.state, Ending.CALLED))
    return [event.fact for event in step.events]


def passes(*passed, saying=None):
    return [move for card in passed for move in (Give(card, saying or card), TakeFirst())]


SET_MADE = log(*passes(ACE, TWO, TWO, TWO), hands=("A334J", "AAA2", "2344", "2234"))
LIES = [Give(TWO, ACE), ASK, Give(THREE, ACE), TakeFirst(), *passes(TWO, TWO, TWO)]
TRUTHS = [Give(TWO, TWO), ASK, Give(THREE, THREE), TakeFirst(), *passes(TWO, TWO, TWO)]
REFUSED_TWICE = [Give(TWO, TWO), ASK, Give(THREE, THREE), ASK]

# For each feat, a game in which exactly these seats earn it.
EARNED = {
    "four-of-a-kind": (SET_MADE, {1}),
    "matchmaker": (SET_MADE, {0}),
    "clean-hands": (log(*passes(JOKER, saying=TWO)), {2, 3}),
    "great-escape": (log(*passes(JOKER, saying=TWO)), {0}),
    "hot-potato": (log(*passes(JOKER, JOKER, TWO)), {1}),
    "boomerang": (log(*passes(*[JOKER] * 4)), {0}),
    "just-what-you-wanted": (log((1, SayNeed(FOUR)), *passes(JOKER, JOKER, saying=FOUR)), {0}),
    "fair-warning": (log(*passes(JOKER), *passes(JOKER, saying=TWO)), {0}),
    "no-returns": (log(*REFUSED_TWICE, Give(JOKER), *passes(JOKER)), {0}),
    "buzzer-beater": (log(*passes(JOKER, JOKER)), {1}),
    "sixth-sense": (log(Give(JOKER, TWO), ASK, Give(ACE, ACE), TakeSecond()), {1}),
    "pants-on-fire": (log(*LIES * 3), {0}),
    "nice-list": (log(*TRUTHS * 2, hands=("A2234", "A34J", "A234", "A234")), {0}),
    "shortcut": (
        log(AskToSkip(2), AnswerSkip(True), *passes(TWO), AskToSkip(0), AnswerSkip(False)),
        {0},
    ),
}


def earners(facts, name):
    return {credit.seat for credit in ELF.records(facts) if credit.statistic == FEAT + name}


@pytest.mark.parametrize("name", FEATS)
def test_a_feat_is_earned_by_those_who_did_it_alone(name):
    facts, seats = EARNED[name]

    assert earners(facts, name) == seats


def test_a_game_where_nothing_happened_earns_only_clean_hands():
    assert {name for name in FEATS if earners(log(*passes(TWO)), name)} == {"clean-hands"}


def test_a_bluff_is_a_lie_that_was_taken():
    facts = log(Give(JOKER, TWO), ASK, Give(ACE, FOUR), TakeSecond())

    counted = Counter((c.statistic, facts[c.move].card) for c in ELF.records(facts) if c.move)

    assert counted == {("lies", JOKER): 1, ("lies", ACE): 1, ("bluffs", ACE): 1}


def test_two_jokers_are_followed_separately():
    story = recap.read(log(*passes(JOKER, JOKER, JOKER), hands=("A234J", "A23J", "A234", "A234")))

    assert [journey.holders for journey in story.journeys] == [[0, 1], [1, 2, 3]]


def test_an_award_needs_an_outright_leader():
    one_each = passes(TWO, TWO, saying=ACE)

    assert "liar" not in recap.read(log(*one_each)).awards
    assert recap.read(log(*one_each, *LIES[:3])).awards["liar"] == (2, 2)
