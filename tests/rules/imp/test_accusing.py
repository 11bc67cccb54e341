"""How computers accuse. Seat 0 is Santa."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.imp.accidents import accidents
from benchmarks.imp.games import Computer, all_cards
from benchmarks.imp.games import answered as played
from benchmarks.imp.trials import Trial
from rules.game import Level
from rules.imp import computer, reasons
from rules.imp.cards import TEXT_RULES
from rules.imp.computer import glance
from rules.imp.deck_files import decks, read
from rules.imp.game import IMP
from rules.imp.moves import Accuse, Remark
from rules.imp.reasons import Reason
from rules.imp.referee import judge
from rules.imp.reputation import Reputation, Sign
from rules.imp.state import Opening
from rules.imp.steps import note
from tests.rules.imp.helpers import HOMESICK, answered, play, seated
from tests.rules.imp.scene import LANGUAGES

PLAIN = {1: "Some dust", 2: "A small key", 3: "Old coins", 4: "The remote"}
TRIES = 100


def table(said=None, imp=1):
    return answered(seated(), {imp}, HOMESICK, PLAIN | (said or {}))


def guesses(game, level=Level.HARD):
    view = IMP.view(game, min(IMP.awaited(game)))
    return [computer.move(view, Random(seed), level) for seed in range(TRIES)]


def accused(game, seat, level=Level.HARD):
    return sum(guess.seat == seat for guess in guesses(game, level)) / TRIES


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("A wizard", Reason("use_letter", 1, "z")),
        ("Lint, I think", Reason("phrase", 1, "I think")),
        ("Lint (old)", Reason("punctuation", 2, "(")),
        ('Some "lint"', Reason("punctuation", 2, "quotes")),
        ("Lint, matey", Reason(reasons.PERFORMANCE)),
        ("Lint. It is his", Reason(reasons.WORDY)),
    ],
)
def test_an_answer_that_a_rule_would_explain_is_accused_with_its_reason(answer, reason):
    made = Counter((guess.seat, guess.reason) for guess in guesses(table({3: answer})))

    assert made[3, reason] > 0.9 * TRIES, made


def test_a_rule_that_is_seldom_obeyed_by_accident_weighs_more():
    assert accused(table({2: "Lint", 3: "A selfie"}), 3) > 0.9


@pytest.mark.parametrize("level", Level)
def test_who_the_imp_is_makes_no_difference_to_a_guess(level):
    one, other = (guesses(table({3: "A wizard"}, imp), level) for imp in (1, 3))

    assert [(g.seat, g.reason) for g in one] == [(g.seat, g.reason) for g in other]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("in_remark", [False, True])
def test_a_first_confession_is_accused_before_anything_loud(level, in_remark):
    game = table({3: "A VERY lazy wizard!!! 🎉🎉"} | ({} if in_remark else {2: "im the imp"}))
    game = play(game, (2, Remark("ok I'm the Imp"))) if in_remark else game

    made = Counter((guess.seat, guess.reason.kind) for guess in guesses(game, level))

    assert made[2, reasons.CONFESSION] >= 0.7 * TRIES


def test_an_elf_who_confessed_is_remembered_and_an_imp_is_not():
    game = play(table({1: "I am the imp", 2: "I'm the Imp, honestly"}), Accuse(1))

    assert isinstance(game.phase, Opening)
    assert [seat for seat, known in game.reputations.items() if known.cried_wolf] == [2]


def test_crying_wolf_again_earns_no_guess():
    game = replace(table({2: "I am the imp"}), reputations={2: Reputation(cried_wolf=True)})

    assert accused(game, 2) < 0.1
    assert Reason(reasons.CRIED_WOLF, about=2) in {guess.reason for guess in guesses(game)}
    assert accused(play(game, Accuse(3)), 2) > 0.5


def test_what_a_player_always_does_is_not_held_against_them():
    game = table({2: "Some dust 🎉🎉"})
    known = replace(game, reputations={2: Reputation(signs=(Sign.EMOJI | Sign.MARKS,) * 3)})

    assert accused(game, 2) > 0.9
    assert accused(known, 2) < 0.1


def test_someone_who_never_stands_out_is_kept_for_the_last_guess():
    known = dict.fromkeys((1, 2, 3), Reputation(signs=(Sign.REMARKS, 0, 0)))
    game = note(replace(table(), reputations=known), number=4)

    last = {(guess.seat, guess.reason) for guess in guesses(play(game, Accuse(3)))}

    assert last == {(4, Reason(reasons.QUIET))}
    assert Reason(reasons.QUIET) not in {guess.reason for guess in guesses(game)}


@pytest.mark.parametrize("answer", [None, "?", "🎄", "\u0301", "ß" * 80, "1 2 3", "你好", "İ: (x"])
@pytest.mark.parametrize("level", Level)
def test_any_answer_can_be_weighed(answer, level):
    game = note(table(), answers=dict.fromkeys(PLAIN, answer))

    assert {guess.seat for guess in guesses(game, level)} == set(PLAIN)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_glance_misses_next_to_nothing_that_the_referee_would_find(language):
    rules = [rule for rule in decks(language)[TEXT_RULES].values() if rule.check]
    found = missed = 0
    for seed in range(12):
        game = played([Computer(Level.HARD)] * 7, all_cards(language), Random(seed))
        for seen in map(game.conduct, game.round.answerers):
            obeyed = {rule.id for rule in rules if judge(rule, seen).obeyed}
            noticed = {rule.id for rule in glance.obeyed_rules(seen)}
            assert noticed <= obeyed
            found, missed = found + len(noticed), missed + len(obeyed - noticed)

    assert missed < 0.03 * found


def test_an_accusation_asks_the_referee_about_few_of_the_rules(monkeypatch):
    game, asked = played([Computer(Level.HARD)] * 15, all_cards(), Random(150)), []
    monkeypatch.setattr(glance, "judge", lambda *both: asked.append(both) or judge(*both))

    computer.move(IMP.view(game, game.round.santa), Random(0), Level.HARD)

    assert 0 < len(asked) < 14 * 25


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_of_accidents_fits_the_deck(language):
    """If not, run `python -m benchmarks.imp.accidents`."""
    written, counted = read("accidents", language), accidents(language, every=3)

    assert all(abs(written.get(r, 0) - counted.get(r, 0)) < 0.06 for r in {*written, *counted})


def test_the_tournament_is_repeatable():
    def rows():
        trial = Trial(seed=0, language="en", seats=4, count=3)
        habit = trial.habit("always confesses", Level.HARD)
        return [*trial.catching(), *trial.confessing(Level.EASY), *habit]

    assert rows() == rows()
