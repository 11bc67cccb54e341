from collections import Counter
from itertools import combinations

import pytest

from bot.games.imp.decks import decks, idiom, read
from rules.imp import deed_checks, word_checks
from rules.imp.cards import HINTS, QUESTIONS, TEXT_RULES, VOICE_RULES, Gesture, Side, When
from rules.imp.conduct import WHO
from rules.imp.reading import same_answer
from rules.imp.referee import judge
from tests.rules.imp.scene import LANGUAGES, QUESTION, acted_out


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


def checked(language):
    return {card_id: rule for card_id, rule in decks(language)[TEXT_RULES].items() if rule.check}


def asked(language):
    return [card.side(side) for card in decks(language)[QUESTIONS].values() for side in Side]


@pytest.mark.parametrize(
    ("deck", "fewest"), [(QUESTIONS, 150), (TEXT_RULES, 150), (VOICE_RULES, 80), (HINTS, 60)]
)
def test_the_deck_is_big_enough(language, deck, fewest):
    assert len(decks(language)[deck]) >= fewest


def test_text_rules_are_mostly_checkable_and_varied(language):
    rules = checked(language).values()
    families = Counter(rule.check.family for rule in rules)

    assert len(rules) >= 100
    assert len(families) >= 15
    assert max(families.values()) <= len(decks(language)[TEXT_RULES]) / 10
    assert len({(rule.when, rule.check) for rule in rules}) == len(rules)


@pytest.mark.parametrize(
    ("language", "card_id"),
    [(language, card_id) for language in LANGUAGES for card_id in checked(language)],
)
def test_text_rule_examples(language, card_id):
    rule, entry = checked(language)[card_id], read(TEXT_RULES, language)[card_id]
    question = entry.get("question", QUESTION)

    assert judge(rule, acted_out(rule, entry["obeys"], language, question)).obeyed
    assert not judge(rule, acted_out(rule, entry["breaks"], language, question)).obeyed
    assert len(entry["obeys"]) <= (80 if rule.when is When.ANSWER else 60)


def test_text_rule_parameters_are_known(language):
    for rule in checked(language).values():
        check = rule.check
        assert check.who in ("", *WHO)
        assert check.letters == check.letters.lower()
        assert check.family in word_checks.FAMILIES or rule.when is When.ROUND
        assert check.family in word_checks.FAMILIES | deed_checks.FAMILIES
        assert "gesture" not in check.family or set(check.words) <= set(Gesture)


def test_voice_rules_have_no_checker_and_are_of_both_kinds(language):
    assert not any(rule.check for rule in decks(language)[VOICE_RULES].values())
    assert {rule.when for rule in decks(language)[VOICE_RULES].values()} == set(When)


@pytest.mark.parametrize(("deck", "longest"), [(TEXT_RULES, 140), (VOICE_RULES, 140), (HINTS, 100)])
def test_cards_are_short_and_differ(language, deck, longest):
    texts = [card.text for card in decks(language)[deck].values()]

    assert max(map(len, texts)) <= longest
    assert len({text.lower() for text in texts}) == len(texts)


def test_questions_are_short_and_differ(language):
    assert max(len(question.text) for question in asked(language)) <= 100
    assert len({question.text.lower() for question in asked(language)}) == len(asked(language))


def test_questions_have_short_and_different_samples(language):
    for question in asked(language):
        assert len(question.samples) >= 6, question
        assert max(map(len, question.samples)) <= 36, question
        pairs = combinations(question.samples, 2)
        assert not any(same_answer(*pair, idiom(language).articles) for pair in pairs), question


def test_text_rules_have_wordings_that_obey_them(language):
    for card_id, rule in decks(language)[TEXT_RULES].items():
        if rule.check and rule.check.family in deed_checks.FAMILIES:
            continue
        assert len(rule.wordings) >= 2, card_id
        # The rest obey only with the right name, question or length of sample.
        if rule.check and rule.check.family not in ("name_player", "borrow", "word_count"):
            for wording in rule.wordings:
                done = acted_out(rule, wording.format("Mud"), language)
                assert judge(rule, done).obeyed, wording


def test_every_text_rule_is_a_decoy_on_one_small_hint(language):
    hints = decks(language)[HINTS].values()
    decoys = Counter(decoy.wordings for hint in hints for decoy in hint.decoys)

    assert decoys == Counter(rule.wordings for rule in decks(language)[TEXT_RULES].values())
    assert max(len(repr(hint)) for hint in hints) <= 1200
