import re
from collections import Counter
from importlib.resources import files
from itertools import combinations

import pytest

from bot.games.imp.decks import decks, idiom, read
from rules.imp import deed_checks, word_checks
from rules.imp.cards import (
    HINTS,
    PLAYER,
    QUESTIONS,
    TEXT_RULES,
    VOICE_RULES,
    Gesture,
    Question,
    Side,
    When,
)
from rules.imp.conduct import WHO
from rules.imp.moves import LONGEST_ANSWER
from rules.imp.reading import same_answer
from rules.imp.referee import judge
from tests.rules.imp.scene import LANGUAGES, QUESTION, acted_out

LONGEST_SAMPLE = 36


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


def checked(language):
    return {card_id: rule for card_id, rule in decks(language)[TEXT_RULES].items() if rule.check}


def themes(language):
    names = (path.name for path in files("rules.imp").joinpath("decks", language).iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.startswith("theme-"))


def asked(language):
    usual = [card.side(side) for card in decks(language)[QUESTIONS].values() for side in Side]
    themed = (entry for theme in themes(language) for entry in read(theme, language).values())
    return usual + [Question(entry["text"], tuple(entry["samples"])) for entry in themed]


@pytest.mark.parametrize(
    ("deck", "fewest"), [(QUESTIONS, 150), (TEXT_RULES, 150), (VOICE_RULES, 80), (HINTS, 60)]
)
def test_the_deck_is_big_enough(language, deck, fewest):
    assert len(decks(language)[deck]) >= fewest


def test_two_in_five_text_rules_are_performances(language):
    """People draw from the whole deck, and a performance is a rule that no check can judge."""
    rules = decks(language)[TEXT_RULES].values()

    assert sum(rule.check is None for rule in rules) >= 0.4 * len(rules)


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
        assert max(map(len, question.samples)) <= LONGEST_SAMPLE, question
        pairs = combinations(question.samples, 2)
        assert not any(same_answer(*pair, idiom(language).articles) for pair in pairs), question


def test_the_only_blank_in_a_question_is_a_player_and_samples_have_none(language):
    for question in asked(language):
        unfilled = question.text.replace(PLAYER, "") + "".join(question.samples)
        assert not set(unfilled) & set("{}"), question


@pytest.mark.parametrize(
    ("language", "theme"),
    [(language, theme) for language in LANGUAGES for theme in themes(language)],
)
def test_a_theme_has_fifty_questions_and_some_name_a_player(language, theme):
    entries = read(theme, language).values()

    assert len(entries) == 50
    assert {len(entry["samples"]) for entry in entries} == {8}
    assert sum(PLAYER in entry["text"] for entry in entries) >= 5


def test_no_other_card_has_the_id_of_a_theme_question(language):
    themed = [card_id for theme in themes(language) for card_id in read(theme, language)]

    assert len(set(themed)) == len(themed)
    assert set(themed).isdisjoint(set().union(*decks(language).values()))


def test_english_wordings_do_not_run_into_the_sample():
    """A sample may be a name, a title or a whole sentence, so none can finish a clause."""
    for rule in decks("en")[TEXT_RULES].values():
        for wording in rule.wordings:
            assert not re.search(r"[\w,] \{\}", wording), wording


def test_every_rule_about_the_answer_has_a_wording_with_room_for_any_sample(language):
    longest = "x" * LONGEST_SAMPLE
    for card_id, rule in decks(language)[TEXT_RULES].items():
        if rule.when is When.ANSWER:
            lengths = (len(wording.replace("{}", longest)) for wording in rule.wordings)
            assert min(lengths) <= LONGEST_ANSWER, card_id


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
