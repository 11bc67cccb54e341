"""Every verdict of the referee has a reason that can be read, in each language."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.imp.screens.reasons import reason
from bot.locales import catalog
from bot.storage import codec
from rules.imp.cards import TEXT_RULES, Check, Rule, When
from rules.imp.conduct import Remarked
from rules.imp.deck_files import decks, idiom, read
from rules.imp.grounds import Grounds, Why
from rules.imp.referee import Finding, judge
from rules.text import tidy
from tests.rules.imp.scene import IMP, LANGUAGES, QUESTION, acted_out, conduct


def checked(language):
    return {key: rule for key, rule in decks(language)[TEXT_RULES].items() if rule.check}


def said(language, card, example):
    rule = checked(language)[card]
    return reason(judge(rule, acted_out(rule, example, language)), rule, catalog(language))


@pytest.mark.parametrize(
    ("language", "card", "example", "sentence"),
    [
        ("en", "five-words", "Waking up at 5 a.m. again", "I count 6 words."),
        ("en", "no-i-or-o", "A sock", "“sock” has the letter O."),
        ("en", "no-i-or-o", "A cat", "I find no I or O."),
        ("en", "food", "A sock", "I don't recognise any food."),
        ("en", "two-animals", "A cat", "I find only “cat”."),
        ("en", "one-word", "cats/dogs", "I'm not sure how to count “cats/dogs”."),
        ("en", "royal-we", "were doomed", "I'm not sure that “were” counts."),
        ("en", "brackets", "sad :( then happy :)", "Nothing is in brackets."),
        ("en", "remark-six-words", "Hi | Not me", "Last remark: I count 2 words."),
        ("en", "wink-twice", "wink bow", "I count 1 gesture of the right kind."),
        ("en", "shrug-whistle-shrug", "shrug shrug", "I see 1 of 3 gestures in the right order."),
        ("en", "copy-santa", "bow", "There is no gesture to copy, so any will do."),
        ("en", "copy-santa", "Nick:wave bow", "I see no gesture copied."),
        ("es", "sin-a", "Un sofá", "«sofá» lleva la letra A."),
        ("es", "abre-con-yo", "Pues yo", "Empieza con «Pues»."),
    ],
)
def test_the_reason_says_what_the_referee_saw(language, card, example, sentence):
    assert said(language, card, example) == sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_gives_different_reasons_for_obeying_and_breaking(language):
    for card, rule in checked(language).items():
        entry = read(TEXT_RULES, language)[card]
        question = entry.get("question", QUESTION)
        scenes = (acted_out(rule, entry[key], language, question) for key in ("obeys", "breaks"))
        obeys, breaks = (reason(judge(rule, did), rule, catalog(language)) for did in scenes)

        assert obeys != breaks, card
        assert reason(judge(rule, conduct()), rule, catalog(language)), card


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("why", Why)
def test_every_reason_is_a_sentence_of_the_catalog(language, why):
    rule = Rule("", When.ANSWER, Check("avoid_letter", letters="o"))
    for count in range(3):
        finding = Finding(False, reason=Grounds(why, count, "sock", ((0, 4),)))

        assert reason(finding, rule, catalog(language)).endswith(".")


BITS = [*"aeñÑ1²½ '’-_&/.:;()*@<?…\u0301猫😀", "xD", "MOM", "sorryyy", "Nick", "cat", "sofa", "lol"]


@settings(derandomize=True, database=None, max_examples=40, deadline=None)
@given(st.sampled_from(LANGUAGES), st.lists(st.sampled_from(BITS), max_size=12).map("".join))
def test_any_text_gets_a_sound_finding_and_a_reason(language, typed):
    text = tidy(typed)
    names = dict(enumerate(["Nick", text, "Ivy", text[::-1], "Noel"]))
    did = conduct(answer=text, chatter=(Remarked(IMP, text),), idiom=idiom(language), names=names)
    for rule in checked(language).values():
        finding = judge(rule, did)
        sentence = reason(finding, rule, catalog(language))

        assert finding.certain or not finding.obeyed
        assert all(0 <= a < b <= len(text) for a, b in finding.spans + finding.reason.quoted)
        assert "“”" not in sentence
        assert "«»" not in sentence


def test_a_quoted_word_is_escaped():
    assert said("en", "no-e", "some_thing") == "“some\\_thing” has the letter E."


def test_a_finding_stored_by_the_first_release_is_certain_and_has_no_reason():
    stored = codec.load('{"obeyed": false, "text": null, "spans": [], "deeds": []}', Finding)

    assert stored.certain
    assert reason(stored, checked("en")["no-e"], catalog()) is None
