import inspect
import re
from itertools import islice
from random import Random

import pytest

from benchmarks.imp_catch import NAMES, all_cards, states
from bot.games.imp.packs.checks import check_from
from bot.games.imp.packs.families import PARAMETERS
from rules.game import Setup
from rules.imp import deed_checks, word_checks
from rules.imp.cards import QUESTIONS, TEXT_RULES, Gesture, Question, Rule, SantaCard
from rules.imp.conduct import Gestured, Remarked
from rules.imp.game import IMP
from rules.imp.moves import Options
from rules.imp.referee import judge
from tests.packs.helpers import accepted
from tests.rules.imp import scene

REFEREE = word_checks.FAMILIES | deed_checks.FAMILIES


def rules_of(family, count):
    return [Rule(card.text, card.when, card.check) for card in accepted(1, family, count)]


def test_the_parameters_are_those_that_the_referee_reads():
    def read_by(family):
        source = inspect.getsource(family).replace("_phrases(check", "check.words")
        return set(re.findall(r"check\.(count|letters|words|who)", source))

    assert {name: set(taken) for name, taken in PARAMETERS.items()} == {
        name: read_by(family) for name, family in REFEREE.items()
    }


@pytest.mark.parametrize("family", REFEREE)
def test_the_referee_can_judge_any_accepted_rule(family):
    questions = accepted(family, "question", 15)
    for rule in rules_of(family, 20):
        for question in questions:
            for text in ("Oh, a BIG cat!", *question.samples):
                chatter = (Remarked(scene.IMP, text), Gestured(scene.IMP, Gesture.BOW))
                did = scene.conduct(question=question.text, answer=text, chatter=chatter)

                assert judge(rule, did).obeyed in (True, False)


@pytest.mark.parametrize("family", [*REFEREE, "rule"])
def test_computers_can_play_any_accepted_card(family):
    sides = [Question(card.text, card.samples) for card in accepted(family, "question", 12)]
    questions = [*map(SantaCard, sides[::2], sides[1::2])]
    for seed, rule in enumerate(rules_of(family, 12)):
        players = (4, 5, 7)[seed % 3]
        start = IMP.start(Options(), Setup(players, seed, NAMES[:players])).state
        cards = all_cards() | {QUESTIONS: questions, TEXT_RULES: [rule]}
        game = islice(states(start, cards, Random(seed)), 200)

        assert any(state.round.number == 2 for state in game)


def test_a_pack_may_ask_for_n_with_a_tilde_or_for_a_smiley():
    assert check_from({"check": "avoid_letter", "letters": "Ñ"}, room=80).letters == "ñ"
    assert check_from({"check": "closing", "words": "xd|:)"}, room=80).words == ("xd", ":)")
