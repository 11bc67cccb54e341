import pytest

from bot.games.imp.decks import decks
from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.cells import card_from, cells_of
from rules.imp.cards import TEXT_RULES, Check, When
from tests.packs.helpers import refusal


def rule(check, **cells):
    return {"type": "rule", "text": "Do it.", "check": check, **cells}


def question(**cells):
    return {"type": "question", "text": "Why?", **cells}


def test_a_question_is_tidied():
    cells = {"type": " PREGUNTA", "text": "Why\n so\u200b? ", "season": "Navidad"}

    card = card_from(cells | {"samples": "Yes, sir | No||No\nMaybe", "when": " "})

    assert card == PackCard(Kind.QUESTION, "Why so?", True, ("Yes, sir", "No", "Maybe"))


@pytest.mark.parametrize(
    ("cells", "check"),
    [
        (rule("Word-Count", count=" 5.0"), Check("word_count", 5)),
        (rule("avoid letter", letters="É, a e"), Check("avoid_letter", letters="ea")),
        (rule("word_ending", letters="-ING"), Check("word_ending", letters="ing")),
        (rule("end_mark", letters="…"), Check("end_mark", letters="...")),
        (rule("punctuation", letters="“ ” ,"), Check("punctuation", letters='",')),
        (rule("phrase", words="oh no, alas|so"), Check("phrase", words=("oh no", "alas", "so"))),
        (rule("gesture_sequence", words="Bow bow"), Check("gesture_sequence", words=("bow",) * 2)),
        (rule("point_at", who="Santa’s neighbor"), Check("point_at", who="santas-neighbour")),
    ],
)
def test_a_check_is_put_as_the_referee_needs_it(cells, check):
    assert card_from(cells).check == check


def test_a_deed_is_for_the_round_and_text_for_the_answer():
    assert card_from(rule("gesture")).when is When.ROUND
    assert card_from(rule("emoji")).when is When.ANSWER
    assert card_from(rule("emoji", when="Ronda")).when is When.ROUND


def test_an_owner_could_write_the_built_in_rules():
    rules = [r for r in decks()[TEXT_RULES].values() if not r.check or len(r.check.words) <= 40]
    cards = [PackCard(Kind.TEXT_RULE, r.text, when=r.when, check=r.check) for r in rules]

    assert len(cards) > 100
    assert [card_from(cells_of(card)) for card in cards] == cards


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"text": "Why?"}, "no-type"),
        (question(type="hint"), "bad-type"),
        (question(text="\u200b"), "no-text"),
        (question(text="x" * 101), "long-text"),
        (question(text="x" * 2001), "long-cell"),
        (question(text="CafÃ©?"), "garbled"),
        (question(text="#NAME?"), "formula"),
        (question(colour="red"), "unknown-column"),
        (question(season="easter"), "bad-season"),
        (question(when="round"), "unused-by-type"),
        (question(samples="|".join("abcdefghijklm")), "many-samples"),
        (question(samples="x" * 37), "long-sample"),
        (question(samples="|".join("字" * 30 + c for c in "abcdefghijkl")), "large-card"),
        (rule("emoji", type="voice rule"), "unused-by-type"),
        (rule("", when="later"), "bad-when"),
        (rule("", count="3"), "no-check"),
        (rule("regex"), "bad-family"),
        (rule("word_count"), "needed-by-check"),
        (rule("word_count", count="3", letters="a"), "unused-by-check"),
        (rule("word_count", count="2.5"), "bad-count"),
        (rule("word_count", count="1.000"), "bad-count"),
        (rule("remark_count", count="4"), "bad-count"),
        (rule("gesture", when="answer"), "deed-in-answer"),
        (rule("gesture", words="dab"), "bad-gesture"),
        (rule("gesture_sequence", words="bow," * 6), "many-gestures"),
        (rule("point_at", who="self"), "bad-who"),
        (rule("use_letter", letters="ab"), "bad-letter"),
        (rule("avoid_letter", letters="a or e"), "bad-letters"),
        (rule("hide", letters="ant, elf"), "bad-run"),
        (rule("punctuation", letters="?, !"), "bad-marks"),
        (rule("end_mark", letters=")"), "bad-end-mark"),
        (rule("phrase", words="🎄"), "bad-word"),
        (rule("phrase", words="|"), "bad-word"),
        (rule("phrase", words="|".join(map(str, range(41)))), "many-words"),
        (rule("smuggle", words="x" * 20, count="3", when="round"), "no-room"),
    ],
)
def test_a_faulty_card_is_refused(cells, cause):
    assert refusal(card_from, cells) == (cause, None)
