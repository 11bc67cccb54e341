"""A game that is called early."""

from rules.game import PLAYED, WON, Credit
from rules.imp.game import IMP
from rules.imp.moves import Accuse
from tests.rules.imp.helpers import answered, holding, play, seated


def test_the_round_is_played_out_and_its_card_counts():
    game = IMP.call(answered(holding(seated(), s0=1, s3=1), imps={2})).state
    assert IMP.prompt(game)

    game = play(game, Accuse(2))

    assert (game.phase.winners, game.phase.called) == ((0,), True)


def test_at_once_the_leaders_share_the_win_and_the_imp_is_shown():
    step = IMP.call(answered(holding(seated(), s1=2, s3=2, s4=1), imps={2}), at_once=True)

    assert step.state.phase.winners == (1, 3)
    assert [imp.seat for imp in IMP.view(step.state, None).unmasked] == [2]
    assert {Credit(1, WON), Credit(3, WON), Credit(4, PLAYED)} <= set(step.credits)


def test_between_rounds_it_ends_at_once():
    game = play(answered(seated(), imps={2}), Accuse(2))

    assert IMP.call(game).state.phase.winners == (0,)


def test_with_no_card_won_nobody_wins():
    ended = IMP.call(seated()).state.phase

    assert (ended.winners, ended.called, ended.stopped) == ((), True, False)


def test_a_leader_who_has_left_does_not_win():
    game = IMP.leave(holding(seated(), s1=2, s3=1), 1).state

    assert IMP.call(game).state.phase.winners == (3,)


def test_a_third_card_in_the_last_round_is_an_ordinary_win():
    game = play(IMP.call(answered(holding(seated(), s0=2), imps={2})).state, Accuse(2))

    assert (game.phase.winners, game.phase.called) == ((0,), False)
