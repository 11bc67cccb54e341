from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.storage import codec
from rules.elf.cards import Card, sort
from rules.elf.game import ELF
from rules.elf.moves import (
    AnswerSkip,
    Aside,
    AskAgain,
    AskToSkip,
    Give,
    Options,
    SayNeed,
    TakeFirst,
    TakeSecond,
    VoteToCall,
)
from rules.game import PUBLIC, Refusal, Setup, Step
from tests.rules.elf.helpers import JOKER, shuffled

every_size = pytest.mark.parametrize("players", ELF.players)
seeded = settings(max_examples=6, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 2**64)
CARDS = [JOKER, Card.ACE, Card.FOUR, Card.KING]
ANY_MOVE = [
    *(Give(card, claim) for card in CARDS for claim in [None, *CARDS]),
    *(AskToSkip(seat) for seat in range(5)),
    *(SayNeed(card) for card in CARDS),
    *(TakeFirst(), TakeSecond(), AskAgain(), AnswerSkip(True), VoteToCall(True)),
]


def opening(players, seed):
    chance = Random(seed)
    jokers = chance.choice([None, 3, 4]) if players >= 7 else None
    options = Options(jokers, chance.random() < 0.5, chance.random() < 0.5)
    return ELF.start(options, Setup(players, seed)).state


def random_play(players, seed, length=120):
    """(seat, move, state after) for random legal moves, mostly those that are awaited."""
    chance, game = Random(seed), opening(players, seed)
    while ELF.prompt(game) and (length := length - 1):
        talks = chance.random() < 0.2
        seat = chance.choice(range(players) if talks else sorted(ELF.awaited(game)))
        legal = ELF.legal_moves(ELF.view(game, seat))
        move = chance.choice([move for move in legal if isinstance(move, Aside) == talks])
        game = ELF.apply(game, seat, move).state
        yield seat, move, game


@every_size
@seeded
@given(seed=seeds)
def test_cards_are_conserved_and_exactly_the_giver_has_five(players, seed):
    deck = Counter(sum(opening(players, seed).hands, ()))
    for _, _, game in random_play(players, seed):
        assert Counter(sum(game.hands, ())) == deck
        assert [len(h) for h in game.hands] == [4 + (s == game.giver) for s in range(players)]


@every_size
@seeded
@given(seed=seeds)
def test_a_move_that_is_not_listed_is_refused_and_changes_nothing(players, seed):
    for seat, _, game in random_play(players, seed, length=30):
        before = codec.dump(game)
        for who in (seat, (seat + 1) % players):
            legal = ELF.legal_moves(ELF.view(game, who))
            for move in ANY_MOVE:
                assert isinstance(ELF.apply(game, who, move), Step if move in legal else Refusal)
        assert codec.dump(game) == before


@every_size
@seeded
@given(seed=seeds)
def test_seed_and_log_replay_the_game(players, seed):
    log = list(random_play(players, seed))

    game = opening(players, seed)
    for seat, move, recorded in log:
        game = ELF.apply(game, seat, move).state
        assert game == recorded


@every_size
@seeded
@given(seed=seeds)
def test_a_snapshot_survives_a_round_trip(players, seed):
    for _, _, game in random_play(players, seed):
        assert codec.load(codec.dump(game), ELF.state_type) == game


@pytest.mark.parametrize("players", [4, 7, 13])
def test_jokers_and_the_first_turn_fall_evenly(players):
    games = [shuffled(players, seed) for seed in range(300 * players)]
    jokers = Counter(s for g in games for s, hand in enumerate(g.hands) for c in hand if c is JOKER)

    for counts in (jokers, Counter(game.giver for game in games)):
        mean = counts.total() / players
        assert all(abs(counts[seat] - mean) < 4 * mean**0.5 for seat in range(players))


@every_size
@seeded
@given(seed=seeds)
def test_a_view_does_not_change_with_what_its_viewer_may_not_know(players, seed):
    chance = Random(seed)
    for viewer, _, game in random_play(players, seed, length=40):
        if ELF.prompt(game) is None or viewer == game.giver:
            continue
        others = set(range(players)) - {viewer}
        hidden = [card for seat in others for card in game.hands[seat]]
        chance.shuffle(hidden)
        hands = tuple(
            sort(hidden.pop() for _ in hand) if seat in others else hand
            for seat, hand in enumerate(game.hands)
        )
        changed = replace(
            game,
            seed=game.seed + 1,
            hands=hands,
            ready=game.ready ^ others,
            calling=game.calling ^ others,
        )
        for who in (viewer, PUBLIC):
            assert ELF.view(changed, who) == ELF.view(game, who)
