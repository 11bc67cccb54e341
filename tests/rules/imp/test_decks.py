from collections import Counter
from itertools import combinations

import pytest

from bot import decks
from rules.imp import deed_checks, word_checks
from rules.imp.cards import HINTS, QUESTIONS, TEXT_RULES, VOICE_RULES, Gesture, Side, When
from rules.imp.conduct import WHO
from rules.imp.reading import same_answer
from rules.imp.referee import judge
from tests.rules.imp.scene import acted_out

DECKS = decks.decks()
CHECKED = {card_id: rule for card_id, rule in DECKS[TEXT_RULES].items() if rule.check}
ASKED = [card.side(side) for card in DECKS[QUESTIONS].values() for side in Side]


@pytest.mark.parametrize(
    ("deck", "fewest"), [(QUESTIONS, 150), (TEXT_RULES, 150), (VOICE_RULES, 80), (HINTS, 60)]
)
def test_the_deck_is_big_enough(deck, fewest):
    assert len(DECKS[deck]) >= fewest


def test_text_rules_are_mostly_checkable_and_varied():
    families = Counter(rule.check.family for rule in CHECKED.values())

    assert len(CHECKED) >= 100
    assert len(families) >= 15
    assert max(families.values()) <= len(DECKS[TEXT_RULES]) / 10
    assert len({(rule.when, rule.check) for rule in CHECKED.values()}) == len(CHECKED)


@pytest.mark.parametrize("card_id", CHECKED)
def test_text_rule_examples(card_id):
    rule, entry = CHECKED[card_id], decks.read(TEXT_RULES)[card_id]

    assert judge(rule, acted_out(rule, entry["obeys"])).obeyed
    assert not judge(rule, acted_out(rule, entry["breaks"])).obeyed
    assert len(entry["obeys"]) <= (80 if rule.when is When.ANSWER else 60)


def test_text_rule_parameters_are_known():
    for rule in CHECKED.values():
        check = rule.check
        assert check.who in ("", *WHO)
        assert check.letters == check.letters.lower()
        assert check.family in word_checks.FAMILIES or rule.when is When.ROUND
        assert check.family in word_checks.FAMILIES | deed_checks.FAMILIES
        assert "gesture" not in check.family or set(check.words) <= set(Gesture)


def test_voice_rules_have_no_checker_and_are_of_both_kinds():
    assert not any(rule.check for rule in DECKS[VOICE_RULES].values())
    assert {rule.when for rule in DECKS[VOICE_RULES].values()} == set(When)


@pytest.mark.parametrize(("deck", "longest"), [(TEXT_RULES, 140), (VOICE_RULES, 140), (HINTS, 100)])
def test_cards_are_short_and_differ(deck, longest):
    texts = [card.text for card in DECKS[deck].values()]

    assert max(map(len, texts)) <= longest
    assert len({text.lower() for text in texts}) == len(texts)


def test_questions_are_short_and_differ():
    assert max(len(question.text) for question in ASKED) <= 100
    assert len({question.text.lower() for question in ASKED}) == len(ASKED)


def test_questions_have_short_and_different_samples():
    for question in ASKED:
        assert len(question.samples) >= 6, question
        assert max(map(len, question.samples)) <= 36, question
        assert not any(same_answer(*pair) for pair in combinations(question.samples, 2)), question


def test_text_rules_have_wordings_that_obey_them():
    for card_id, rule in DECKS[TEXT_RULES].items():
        if rule.check and rule.check.family in deed_checks.FAMILIES:
            continue
        assert len(rule.wordings) >= 2, card_id
        # The rest obey only with the right name, question or length of sample.
        if rule.check and rule.check.family not in ("name_player", "borrow", "word_count"):
            for wording in rule.wordings:
                assert judge(rule, acted_out(rule, wording.format("Mud"))).obeyed, wording


def test_every_text_rule_is_a_decoy_on_one_small_hint():
    hints = DECKS[HINTS].values()
    decoys = Counter(decoy.wordings for hint in hints for decoy in hint.decoys)

    assert decoys == Counter(rule.wordings for rule in DECKS[TEXT_RULES].values())
    assert max(len(repr(hint)) for hint in hints) <= 1200
