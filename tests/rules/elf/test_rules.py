from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from rules.elf.cards import Card
from rules.elf.facts import Ending, Passed, Talk
from rules.elf.game import ELF
from rules.elf.moves import (
    AnswerSkip,
    AskAgain,
    AskToSkip,
    ElfRefusal,
    Give,
    Options,
    SayHave,
    SayNeed,
    TakeFirst,
    TakeSecond,
    VoteToCall,
)
from rules.game import LOST, PUBLIC, WON, TurnRefusal
from rules.seating import draw_seats
from tests.rules.elf.helpers import (
    ACE,
    FOUR,
    JOKER,
    THREE,
    TWO,
    cards,
    dealt,
    hand_on,
    play,
    shuffled,
)

view = ELF.view
YES, NO = AnswerSkip(agree=True), AnswerSkip(agree=False)


def mixed(**options):
    return dealt("A234J", "A234", "A234", "A234", **options)


def deck(game):
    return Counter(card for hand in game.hands for card in hand)


def ended(game):
    return view(game, PUBLIC).ended


def test_e1_four_to_thirteen_play_and_play_goes_to_the_left():
    game, givers = mixed(), []
    for _ in range(5):
        givers.append(game.giver)
        game = hand_on(game, JOKER)

    assert list(ELF.players) == list(range(4, 14))
    assert givers == [0, 1, 2, 3, 0]


@pytest.mark.parametrize("players", [4, 5, 6])
def test_e2_the_deck_is_four_each_of_the_first_ranks(players):
    ordinary = deck(shuffled(players))
    del ordinary[JOKER]

    assert ordinary == {Card(rank): 4 for rank in range(1, players + 1)}


@pytest.mark.parametrize(("players", "jokers"), [(4, 1), (6, 1), (7, 2), (13, 2)])
def test_e3_from_seven_players_a_second_joker_replaces_a_card(players, jokers):
    counts = deck(shuffled(players))

    assert counts[JOKER] == jokers
    assert counts.total() == 4 * players + 1


@pytest.mark.parametrize("jokers", [3, 4])
def test_e4_extra_jokers_replace_the_highest_rank_and_everyone_is_told(jokers):
    game = shuffled(9, jokers=jokers)

    assert (deck(game)[JOKER], deck(game)[Card.NINE]) == (jokers, 5 - jokers)
    assert deck(game).total() == 37
    assert view(game, PUBLIC).removed == (Card.NINE,) * (jokers - 1)
    assert ELF.check(Options(jokers=jokers), 6) is ElfRefusal.TOO_FEW_FOR_JOKERS
    assert ELF.check(Options(jokers=jokers), 7) is None


def test_e5_one_player_is_dealt_five_and_gives_first():
    game = shuffled(6, seed=3)

    assert sorted(map(len, game.hands)) == [4, 4, 4, 4, 4, 5]
    assert ELF.awaited(game) == {seat for seat in range(6) if len(game.hands[seat]) == 5}


def test_e6_the_first_offer_is_taken_or_a_second_asked_for():
    game = play(mixed(), Give(TWO, claim=TWO))

    assert play(game, TakeFirst()).hands[1] == cards("A2234")
    assert ELF.awaited(play(game, AskAgain())) == {0}
    assert ELF.apply(game, 1, TakeSecond()) is TurnRefusal.NOT_NOW
    assert ELF.apply(game, 2, TakeFirst()) is TurnRefusal.NOT_YOUR_MOVE
    assert ELF.apply(mixed(), 0, Give(TWO, claim=None)) is TurnRefusal.NOT_NOW


def test_e7_the_second_offer_is_a_different_card_and_either_may_be_taken():
    asked = play(mixed(), Give(TWO, claim=TWO), AskAgain())
    game = play(asked, Give(THREE, claim=THREE))

    assert ELF.apply(asked, 0, Give(TWO, claim=TWO)) is ElfRefusal.NOT_IN_HAND
    assert play(game, TakeFirst()).hands[1] == cards("A2234")
    assert play(game, TakeSecond()).hands[1] == cards("A2334")


def test_e7_the_second_card_may_be_of_the_same_rank():
    game = dealt("A224J", "A334", "A234", "A234")

    game = play(game, Give(TWO, TWO), AskAgain(), Give(TWO, TWO), TakeSecond())

    assert game.hands[0] == cards("A24J")


def test_e8_the_third_card_is_unnamed_forced_and_not_one_of_the_first_two():
    game = play(mixed(), Give(JOKER, TWO), AskAgain(), Give(THREE, THREE), AskAgain())

    assert ELF.apply(game, 1, TakeFirst()) is TurnRefusal.NOT_YOUR_MOVE
    assert ELF.apply(game, 0, Give(JOKER)) is ElfRefusal.NOT_IN_HAND
    assert ELF.apply(game, 0, Give(FOUR, claim=FOUR)) is TurnRefusal.NOT_NOW
    assert play(game, Give(FOUR)).hands[1] == cards("A2344")


def test_e8_with_the_option_the_third_card_is_any_of_the_five():
    game = mixed(third_card_any=True)

    game = play(game, Give(JOKER, TWO), AskAgain(), Give(THREE, THREE), AskAgain(), Give(JOKER))

    assert game.hands[1] == cards("A234J")


def test_e9_cards_not_taken_go_back_and_the_receiver_gives_next():
    game = play(mixed(), Give(JOKER, TWO), AskAgain(), Give(THREE, THREE), TakeSecond())

    assert game.hands[0] == cards("A24J")
    assert (game.giver, game.receiver) == (1, 2)


def test_e10_a_claim_is_any_rank_in_the_deck_or_joker():
    assert view(play(mixed(), Give(ACE, claim=JOKER)), PUBLIC).claims == (JOKER,)
    assert ELF.apply(mixed(), 0, Give(ACE, claim=Card.FIVE)) is ElfRefusal.NOT_IN_DECK


def test_e10_nobody_learns_what_a_refused_card_was():
    honest = play(mixed(), Give(TWO, claim=TWO), AskAgain(), Give(ACE, ACE), TakeSecond())
    lying = play(mixed(), Give(JOKER, claim=TWO), AskAgain(), Give(ACE, ACE), TakeSecond())

    for viewer in (1, 2, 3, PUBLIC):
        assert view(honest, viewer) == view(lying, viewer)


def test_e10_only_giver_and_receiver_learn_which_card_moved():
    honest = play(mixed(), Give(TWO, claim=TWO), TakeFirst())
    lying = play(mixed(), Give(JOKER, claim=TWO), TakeFirst())

    assert view(lying, PUBLIC).news == (Passed(0, 1, claims=(TWO,), taken=1),)
    assert view(lying, 1).mine.last_got.card is JOKER
    for viewer in (2, 3, PUBLIC):
        assert view(honest, viewer) == view(lying, viewer)


def test_e11_anyone_may_say_anything_at_any_time():
    game = play(mixed(), (2, SayHave(JOKER)), (2, SayNeed(ACE)))

    assert view(game, PUBLIC).talk[2] == Talk(have=JOKER, need=ACE)
    assert ELF.prompt(game) == ELF.prompt(mixed())


def test_e12_a_giver_left_with_a_set_is_ready_in_secret():
    ready = hand_on(dealt("AAAA2", "2233", "3344", "244J"), TWO)
    not_ready = hand_on(dealt("AAA42", "2233", "3344", "2A4J"), TWO)

    assert view(ready, 0).mine.ready
    for viewer in (1, 2, PUBLIC):
        assert view(ready, viewer) == view(not_ready, viewer)


def test_e12_giver_is_not_ready_when_a_card_of_the_set_is_taken():
    game = play(dealt("AAAA2", "2233", "3344", "244J"), Give(ACE, claim=TWO), TakeFirst())

    assert game.hands[0] == cards("AAA2")
    assert not view(game, 0).mine.ready


def test_e13_the_game_ends_when_play_comes_back_to_the_first_ready_player():
    game = hand_on(dealt("AAAA2", "2223", "3344", "344J"), TWO, THREE)
    assert game.ready == {0, 1}
    assert not ended(game)

    game = hand_on(game, FOUR)

    assert (ended(game).ending, ended(game).finisher) == (Ending.SET, 0)
    assert ELF.apply(game, 3, Give(JOKER, TWO)) is TurnRefusal.NOT_NOW


def test_e14_whoever_holds_a_joker_loses_even_with_five_cards():
    game = hand_on(dealt("AAAA2", "2233", "3344", "244J"), TWO, TWO)

    step = ELF.apply(play(game, Give(TWO, TWO)), 3, TakeFirst())

    assert ended(step.state).losers == (3,)
    results = {c.seat: c.statistic for c in step.credits if c.statistic in (WON, LOST)}
    assert results == {0: WON, 1: WON, 2: WON, 3: LOST}


def test_e15_a_dealt_set_is_not_ready_until_a_card_has_been_passed():
    game = dealt("2233J", "AAAA", "3344", "2244")
    assert not ended(game)
    assert not view(game, 1).mine.ready

    assert view(hand_on(game, TWO, TWO), 1).mine.ready


def test_e15_jokers_never_make_a_set():
    game = dealt("JJJJ7", "AAA2", "222A", "3334", "4443", "5556", "6665", jokers=4)

    assert not hand_on(game, Card.SEVEN).ready


def test_e16_everyone_in_between_must_agree_to_a_skip():
    asked = play(mixed(skipping=True), AskToSkip(3))
    assert ELF.awaited(asked) == {1, 2}

    half = play(asked, (2, YES))

    assert ELF.prompt(half) == ELF.prompt(asked)
    assert hand_on(play(half, (1, YES)), JOKER).hands[3] == cards("A234J")


def test_e16_one_refusal_or_no_answer_sends_the_card_left_and_ends_asking():
    asked = play(mixed(skipping=True), AskToSkip(3), (1, YES))

    for game in (play(asked, (2, NO)), ELF.expire(asked).state):
        assert (game.giver, game.receiver) == (0, 1)
        assert ELF.apply(game, 0, AskToSkip(2)) is ElfRefusal.CANNOT_SKIP


@pytest.mark.parametrize("receiver", [0, 1, 6, -1])
def test_e16_a_skip_names_somebody_further_round(receiver):
    assert ELF.apply(mixed(skipping=True), 0, AskToSkip(receiver)) is ElfRefusal.CANNOT_SKIP


def test_e16_skipping_to_a_ready_player_ends_the_game():
    game = hand_on(dealt("AAAA2", "2233", "3344", "244J", skipping=True), TWO)

    game = play(game, AskToSkip(0), YES, YES)

    assert ended(game).finisher == 0


def test_e16_a_ready_player_is_asked_like_anyone_and_stays_ready_if_skipped():
    game = hand_on(dealt("AAAA2", "2233", "3344", "244J", skipping=True), TWO, TWO)
    game = play(game, AskToSkip(1))
    assert ELF.awaited(game) == {3, 0}

    game = hand_on(play(game, YES, YES), TWO)

    assert not ended(game)
    assert game.ready == {0}


def test_e17_skipping_is_off_unless_turned_on():
    assert ELF.apply(mixed(), 0, AskToSkip(2)) is ElfRefusal.CANNOT_SKIP


@pytest.mark.parametrize("players", range(4, 14))
def test_e18_a_rematch_changes_as_many_neighbours_as_it_can(players):
    def pairs(circle):
        return {frozenset((circle[place - 1], circle[place])) for place in range(players)}

    before = list(range(players))
    fewest = min(len(pairs(c) & pairs(before)) for c in permutations(before)) if players < 6 else 0

    for seed in range(20):
        after = draw_seats(before, before, Random(seed))
        assert sorted(after) == before
        assert len(pairs(after) & pairs(before)) == fewest


def test_e19_from_the_tenth_lap_a_secret_majority_calls_the_game():
    ninth = hand_on(mixed(), *[JOKER] * 35)
    assert ELF.apply(ninth, 1, VoteToCall(True)) is ElfRefusal.TOO_EARLY_TO_CALL
    tenth = hand_on(ninth, JOKER)

    half = play(tenth, (1, VoteToCall(True)), (2, VoteToCall(True)))
    called = play(half, (3, VoteToCall(True)))

    assert view(half, PUBLIC) == view(tenth, PUBLIC)
    assert (ended(called).ending, ended(called).losers) == (Ending.CALLED, (0,))


def test_e19_a_vote_can_be_withdrawn():
    game = play(replace(mixed(), travelled=36), (1, VoteToCall(True)), (1, VoteToCall(False)))

    assert not ended(play(game, (2, VoteToCall(True)), (3, VoteToCall(True))))


def test_a_stopped_game_shows_the_hands_and_has_no_result():
    step = ELF.stop(mixed())

    assert ended(step.state).hands == mixed().hands
    assert (ended(step.state).losers, step.credits) == ((), ())
