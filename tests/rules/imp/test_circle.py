"""People joining and leaving."""

from random import Random

import pytest

from rules.game import PUBLIC
from rules.imp.game import IMP
from rules.imp.moves import Accuse, Draft, LockIn
from rules.imp.state import Opening, Waiting
from rules.imp.views import Stage
from tests.rules.imp.helpers import answered, asked, play, presented, seated, supplied


def test_a_round_that_loses_a_player_does_not_tell_whether_they_were_the_imp():
    def without_seat_one(imp):
        game = IMP.leave(asked(seated(), {imp}), 1).state
        for seat in (2, 3, 4):
            game = play(game, (seat, Draft(f"thing {seat}")), (seat, LockIn()))
        return presented(game)

    was, was_not = without_seat_one(imp=1), without_seat_one(imp=2)

    assert IMP.view(was, PUBLIC) == IMP.view(was_not, PUBLIC)
    assert IMP.prompt(was) == IMP.prompt(was_not)
    assert play(was, Accuse(1)).cards[0] == 1


def test_a_newcomer_plays_from_the_next_round():
    game = IMP.join(answered(seated(4), {1}), 4, "Ivy").state
    assert 4 not in IMP.view(game, PUBLIC).suspects

    game = answered(play(game, Accuse(1)), {4})

    assert game.round.circle == (1, 2, 3, 4, 0)


def test_under_four_players_the_game_waits_then_ends():
    game = play(IMP.leave(answered(seated(4), {1}), 3).state, Accuse(1))

    assert IMP.view(game, PUBLIC).stage is Stage.WAITING
    assert IMP.view(IMP.join(game, 4, "Ivy").state, PUBLIC).stage is Stage.OPENING
    assert IMP.view(IMP.expire(game).state, PUBLIC).ended.winners == ()


@pytest.mark.parametrize("seed", range(30))
def test_santa_never_repeats_or_skips_anyone_who_stays(seed):
    chance, game, santas, ever_left = Random(seed), seated(6, seed, voice=True), [], set()
    while IMP.prompt(game):
        if chance.random() < 0.05 and len(game.cards) < 12:
            game = IMP.join(game, len(game.cards), "New").state
        if chance.random() < 0.05 and not isinstance(game.phase, Waiting):
            ever_left.add(leaver := chance.choice(game.circle))
            game = IMP.leave(game, leaver).state
        if isinstance(game.phase, Opening):
            santas.append(game.circle[0])
        game = supplied(IMP.expire(game), chance).state

    stayers = [seat for seat in range(6) if seat not in ever_left]
    turns = [santa for santa in santas if santa in stayers]
    assert santas
    assert turns == (stayers * len(turns))[: len(turns)]
