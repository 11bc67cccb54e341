from dataclasses import replace
from random import Random

import pytest

from benchmarks.imp_catch import NAMES, states
from bot.games.imp.decks import decks, idiom
from rules.game import Setup
from rules.imp import computer
from rules.imp.cards import HINTS, QUESTIONS, TEXT_RULES, Gesture, Hint, Question, SantaCard
from rules.imp.computer.wording import around
from rules.imp.game import IMP
from rules.imp.moves import (
    PLAYERS,
    REMARKS_A_ROUND,
    Accuse,
    Draft,
    LockIn,
    MakeGesture,
    Object,
    Options,
    Vote,
)
from rules.imp.referee import judge
from rules.imp.state import Accusing, Drafting, Redrafting
from tests.rules.imp.helpers import HOMESICK, answered, asked, play, presented, seated
from tests.rules.imp.scene import LANGUAGES

RULES = decks()[TEXT_RULES]
CHECKED = {
    language: [card_id for card_id, rule in decks(language)[TEXT_RULES].items() if rule.check]
    for language in LANGUAGES
}


def game_of(players, seed, cards=None, names=NAMES, language="en", **options):
    start = IMP.start(Options(**options), Setup(players, seed, names[:players])).state
    all_cards = {name: list(deck.values()) for name, deck in decks(language).items()}
    return states(start, all_cards | (cards or {}), Random(seed))


def until(phase, game):
    return next(state for state in game if isinstance(state.phase, phase))


def imp_obeyed(state):
    return all(judge(rule, state.conduct(imp)).obeyed for imp, rule in state.round.imps.items())


def choice(game, seat, seed=0):
    return computer.move(IMP.view(game, seat), Random(seed))


@pytest.mark.parametrize(
    ("language", "card_id"),
    [(language, card_id) for language in LANGUAGES for card_id in CHECKED[language]],
)
def test_every_checkable_rule_is_obeyed(language, card_id):
    cards = {TEXT_RULES: [decks(language)[TEXT_RULES][card_id]]}
    for players in (4, 5, 10):
        seed = CHECKED[language].index(card_id) + players
        game = game_of(players, seed, cards, language=language)

        assert imp_obeyed(until(Accusing, game))


@pytest.mark.parametrize("name", ["", "🎄", "{}", "{name}", "X", "Sir Reginald of the North Pole"])
@pytest.mark.parametrize("card_id", ["name-the-next", "remark-the-next"])
def test_awkward_names_are_worked_in(card_id, name):
    game = game_of(4, 0, {TEXT_RULES: [RULES[card_id]]}, names=(name,) * 4)

    assert imp_obeyed(until(Accusing, game))


@pytest.mark.parametrize("players", PLAYERS)
def test_a_game_of_computers_is_won_with_legal_moves(players):
    *_, last = game_of(players, players, two_imps=players in (8, 12, 15))

    assert last.phase.winners


def test_cards_need_no_words_for_computers():
    bare = {
        QUESTIONS: [SantaCard(Question("Why?"), Question("Who?"))],
        TEXT_RULES: [replace(rule, wordings=()) for rule in RULES.values()],
        HINTS: [Hint("Be odd.")] * 15,
    }

    *_, last = game_of(15, 0, bare)

    assert last.phase.winners


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_are_stock_lines_for_the_largest_table(language):
    assert len(set(idiom(language).answers)) >= PLAYERS[-1] - 1
    assert len(set(idiom(language).remarks)) >= PLAYERS[-1] * REMARKS_A_ROUND


def test_a_computer_whose_answer_was_taken_finds_another_that_obeys():
    game = asked(seated(4), imps={3}, rule=RULES["no-e"])
    taken = choice(game, 3)
    for seat, draft in {1: taken, 2: Draft("Fluff"), 3: taken}.items():
        game = play(game, (seat, draft), (seat, LockIn()))
    game = presented(game)
    assert game.phase == Redrafting(3)

    game = play(game, choice(game, 3))

    assert imp_obeyed(play(game, choice(game, 3)))


def test_asking_for_asides_again_adds_none():
    for seed in range(20):
        game = until(Drafting, game_of(8, seed))
        for seat in game.round.circle:
            asides = computer.asides(IMP.view(game, seat), Random(0))
            game = play(game, *((seat, aside) for aside in asides))

            assert computer.asides(IMP.view(game, seat), Random(1)) == []


def test_asides_are_legal_at_any_stage():
    for game in game_of(5, 0):
        for seat in range(5):
            asides = computer.asides(IMP.view(game, seat), Random(0))
            play(game, *((seat, aside) for aside in asides))


def test_a_late_gesture_is_copied_at_the_next_chance():
    game = play(answered(seated(), {2}, RULES["copy-santa"]), (0, MakeGesture(Gesture.BOW)))

    assert MakeGesture(Gesture.BOW) in computer.asides(IMP.view(game, 2), Random(0))


def test_the_oddest_answer_is_accused_whoever_the_imp_is():
    game = answered(seated(), {1}, answers={1: "a", 2: "b", 3: "Very, very BIG 🎄", 4: "c"})

    assert {choice(game, 0, seed) for seed in range(10)} == {Accuse(3)}


@pytest.mark.parametrize(("answer", "obeyed"), [("Two words", True), ("One", False)])
def test_a_vote_follows_the_referee(answer, obeyed):
    game = play(answered(seated(), {1}, answers={1: answer}), Accuse(2), Accuse(3))
    game = play(game, (2, Object())) if obeyed else game

    assert choice(game, 4) == Vote(obeyed)


def test_a_rule_of_judgement_gets_the_benefit_of_the_doubt():
    game = play(answered(seated(), {1}, HOMESICK), Accuse(2), Accuse(3), (2, Object()))

    assert choice(game, 4) == Vote(obeyed=True)


@pytest.mark.parametrize(
    ("sample", "wording", "text"),
    [
        ("A spare beard", "Well, {}", "Well, a spare beard"),
        ("Santa loses list", "Well, {}", "Well, Santa loses list"),
        ("Crumbs", "Easy. {}", "Easy. Crumbs"),
        ("Cereal, anyone?", "{}, says my gran", "Cereal, anyone? Says my gran"),
    ],
)
def test_a_sample_joins_its_wording_neatly(sample, wording, text):
    assert around(sample, wording, idiom("en").capitalised) == text
