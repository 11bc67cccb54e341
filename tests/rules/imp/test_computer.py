from dataclasses import replace
from random import Random

import pytest

from benchmarks.imp.games import NAMES, Computer, all_cards, states
from benchmarks.imp.games import answered as played
from bot.games.imp.decks import decks, idiom
from rules.game import Level, Setup
from rules.imp import computer
from rules.imp.cards import (
    HINTS,
    QUESTIONS,
    TEXT_RULES,
    Check,
    Gesture,
    Hint,
    Question,
    Rule,
    SantaCard,
    When,
)
from rules.imp.computer.part import acted_rule, can_obey, conduct
from rules.imp.computer.wording import around, awkwardness, wordings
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
from rules.imp.referee import Finding, judge
from rules.imp.state import Accusing, Drafting, Redrafting
from rules.imp.steps import note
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
        ("Gristle and Sons", "Well, {}", "Well, Gristle and Sons"),
        ("Ask Santa", "Well, {}", "Well, ask Santa"),
        ("¿Esto pica?", "Allá voy: {}", "Allá voy: ¿esto pica?"),
        ("Crumbs", "Easy. {}", "Easy. Crumbs"),
        ("Cereal, anyone?", "{}, says my gran", "Cereal, anyone? Says my gran"),
    ],
)
def test_a_sample_joins_its_wording_neatly(sample, wording, text):
    assert around(sample, wording, idiom("en").capitalised) == text


@pytest.mark.parametrize(
    ("sample", "smooth", "awkward"),
    [
        ("Surfs, badly", "Easy. {}", "{}, mostly"),
        ("Who likes it crunchy?", "Howdy. {}", "{}, partner"),
        ("Step 3: chew", "{}. Serve warm", "Final answer: {}"),
    ],
)
def test_a_wording_that_trips_over_the_sample_is_tried_last(sample, smooth, awkward):
    assert awkwardness(sample, smooth) < awkwardness(sample, awkward)


def test_a_borrowed_word_is_what_the_question_is_about():
    scene = replace(conduct(IMP.view(seated(), 1), 1), question="Describe what a goat would want.")
    rule = Rule("", When.ANSWER, wordings=("{word} {other}",))

    assert set(wordings(rule, scene, Random(0))[0].split()) == {"goat", "want"}


@pytest.mark.parametrize(("certain", "obeyed"), [(True, False), (False, True)])
def test_a_finding_that_is_not_certain_gets_the_benefit_of_the_doubt(certain, obeyed):
    game = play(answered(seated(), {1}, answers={1: "One"}), Accuse(2), Accuse(3))
    [imp] = game.round.unmasked
    game = note(game, unmasked=(replace(imp, finding=Finding(False, certain=certain)),))

    assert choice(game, 4) == Vote(obeyed)


@pytest.mark.parametrize(
    ("rule", "can"),
    [
        (RULES["use-z"], True),
        (RULES["pirate"], True),
        (RULES["bribe"], True),
        (RULES["wink-twice"], True),
        (RULES["no-e"], False),
        (RULES["copy-santa"], False),
        (Rule("A server's own", When.ANSWER), False),
        (Rule("A server's own", When.ROUND, Check("phrase", words=("banana",))), False),
        (Rule("A server's own", When.ROUND, Check("point_at", who="left")), True),
    ],
)
def test_which_rules_a_computer_can_obey(rule, can):
    assert can_obey(rule) is can


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_any_rule_that_it_can_obey_a_computer_obeys_and_answers_the_question(language):
    rules = filter(can_obey, decks(language)[TEXT_RULES].values())
    for seed, rule in enumerate(rules):
        cards = all_cards(language) | {TEXT_RULES: [rule]}
        game = played([Computer(Level.HARD)] * 4, cards, Random(seed))

        assert not rule.check or imp_obeyed(game), rule.id
        for answer in game.round.answers.values():
            assert any(s.lower() in answer.lower() for s in game.round.question.samples), answer


def test_the_higher_the_level_the_more_elves_obey_a_decoy():
    games = [until(Drafting, game_of(8, seed)) for seed in range(20)]
    views = [IMP.view(game, seat) for game in games for seat in game.round.elves]

    easy, normal, hard = (sum(bool(acted_rule(v, level)) for v in views) for level in Level)

    assert easy == 0
    assert 0.35 < normal / len(views) < 0.65 < 0.8 < hard / len(views) < 1


def test_a_few_computers_among_many_people_all_get_samples_of_their_own():
    for seed in range(10):
        game = until(Drafting, game_of(15, seed))
        game = replace(game, computers=frozenset(game.round.answerers[:4]))
        views = [IMP.view(game, seat) for seat in game.computers - game.round.imps.keys()]

        drafts = {computer.move(view, Random(0), Level.EASY).text for view in views}

        assert len(drafts) == len(views)
        assert drafts <= set(game.round.question.samples)
