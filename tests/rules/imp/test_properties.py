from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.storage import codec
from rules.game import PUBLIC, Step
from rules.imp.facts import Fate, Role, Unmasked
from rules.imp.game import IMP
from rules.imp.moves import Chant
from rules.imp.state import Secretive
from rules.imp.steps import note
from tests.rules.imp.helpers import play, random_steps, seated

every_size = pytest.mark.parametrize("players", IMP.players)
seeded = settings(max_examples=3, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 2**64)


@every_size
@seeded
@given(seed=seeds)
def test_every_game_ends_and_cards_awarded_are_imps_dealt_less_those_voted_away(players, seed):
    steps = list(islice(random_steps(players, seed), 20_000))
    facts = [event.fact for step in steps for event in step.events]
    dealt = sum(isinstance(fact, Role) and fact.rule is not None for fact in facts)
    fates = Counter(fact.fate for fact in facts if isinstance(fact, Unmasked))
    credited = sum(c.statistic.startswith("as_") for step in steps for c in step.credits)
    last = steps[-1].state

    assert IMP.prompt(last) is None
    assert max(last.cards) == 3
    # Only a win in mid-round (W14) leaves an Imp's card unsettled.
    assert fates[Fate.AT_LARGE] <= last.options.two_imps
    assert sum(last.cards) == credited == dealt - fates[Fate.VOTED_AWAY] - fates[Fate.AT_LARGE]


@pytest.mark.parametrize("players", [4, 8, 15])
@seeded
@given(seed=seeds)
def test_listed_moves_are_accepted_and_snapshots_survive(players, seed):
    for number, step in enumerate(islice(random_steps(players, seed), 150)):
        game, seat = step.state, number % players
        assert codec.load(codec.dump(game), IMP.state_type) == game
        for move in IMP.legal_moves(IMP.view(game, seat)):
            assert isinstance(IMP.apply(game, seat, move), Step)


@every_size
@seeded
@given(seed=seeds)
def test_a_view_does_not_change_with_other_peoples_roles_or_drafts(players, seed):
    for step in islice(random_steps(players, seed), 150):
        game = step.state
        if not isinstance(game.phase, Secretive):
            continue
        viewer, *others = game.round.answerers
        roles = game.round.roles
        turned = zip(others, others[1:] + others[:1], strict=True)
        changed = note(
            game,
            roles=roles | {seat: replace(roles[other], seat=seat) for seat, other in turned},
            drafts=game.round.drafts | dict.fromkeys(others, "something else"),
        )
        for who in (viewer, game.round.santa, PUBLIC):
            assert IMP.view(changed, who) == IMP.view(game, who)


@pytest.mark.parametrize("players", [4, 8, 15])
def test_the_imp_falls_evenly_on_the_seats(players):
    games = (play(seated(players, seed), Chant()) for seed in range(150 * (players - 1)))

    counts = Counter(seat for game in games for seat in game.round.imps)

    assert counts[0] == 0
    assert all(abs(counts[seat] - 150) < 4 * 150**0.5 for seat in range(1, players))
