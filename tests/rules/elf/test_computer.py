from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest

from benchmarks import tournament
from benchmarks.elf import figures
from rules.elf.computer import memory
from rules.elf.facts import Ending
from rules.elf.game import ELF
from rules.elf.moves import (
    AnswerSkip,
    AskAgain,
    AskToSkip,
    Give,
    SayHave,
    SayNeed,
    TakeFirst,
    TakeSecond,
    VoteToCall,
)
from rules.game import Level
from tests.rules.elf.helpers import (
    ACE,
    FOUR,
    JOKER,
    THREE,
    TWO,
    computers_play,
    dealt,
    hand_on,
    play,
    shuffled,
)

TRIES = 300


def decide(game, seat, level=Level.NORMAL, seed=0):
    return ELF.computer_move(ELF.view(game, seat), Random(seed), level)


def decisions(game, seat, level=Level.NORMAL):
    return Counter(decide(game, seat, level, seed) for seed in range(TRIES))


def asides(game, seat, level=Level.NORMAL, seed=0):
    return ELF.computer_asides(ELF.view(game, seat), Random(seed), level)


@pytest.mark.parametrize("players", ELF.players)
def test_a_table_of_computers_makes_a_set(players):
    for seed in range(3):
        *_, last = islice(computers_play(shuffled(players, seed), seed), 1500)
        assert last.phase.ending is Ending.SET


@pytest.mark.parametrize(
    ("table", "skipping", "third_card_any"),
    list(product([(4, None), (7, None), (7, 3), (7, 4), (13, 4)], [False, True], [False, True])),
)
def test_every_move_is_legal_wherever_random_play_leads(table, skipping, third_card_any):
    players, jokers = table
    chance = Random(f"{table} {skipping} {third_card_any}")
    game = shuffled(players, 1, jokers=jokers, skipping=skipping, third_card_any=third_card_any)
    while ELF.prompt(game) and game.lap < 12:
        seat, level = min(ELF.awaited(game)), chance.choice(list(Level))
        view = ELF.view(game, seat)
        assert ELF.computer_move(view, chance, level) in ELF.legal_moves(view)
        play(game, *((seat, aside) for aside in ELF.computer_asides(view, chance, level)))

        # By kind first, or the many things that can be said would crowd out the rest.
        legal = ELF.legal_moves(view)
        kind = chance.choice(list(dict.fromkeys(map(type, legal))))
        game = play(game, (seat, chance.choice([move for move in legal if type(move) is kind])))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("hand", ["JJJJ7", "JJJJA", "AAAAJ", "AAJJJ", "777JJ"])
def test_it_can_make_three_offers_from_any_hand(hand, level):
    for seed in range(20):
        game = dealt(hand, *["2345"] * 6)
        game = play(game, *((0, aside) for aside in asides(game, 0, level, seed)))
        for _ in range(2):
            game = play(game, decide(game, 0, level, seed), AskAgain())
        assert play(game, decide(game, 0, level, seed)).giver == 1


def test_it_says_what_it_needs_and_has():
    game = dealt("A3333", "A224", "A244", "A24J")

    assert asides(game, 0) == [SayNeed(THREE), SayHave(ACE)]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", [ACE, TWO, THREE, FOUR])
def test_it_talks_of_a_joker_just_as_of_the_card_that_it_was_called(name, level):
    game = dealt("A234J", "A223", "A344", "A234")
    honest = play(game, Give(name, name), TakeFirst())
    bluffed = play(game, Give(JOKER, name), TakeFirst())

    for seed in range(20):
        assert asides(honest, 1, level, seed) == asides(bluffed, 1, level, seed)


def test_it_offers_what_the_next_seats_need():
    game = play(dealt("AA234", "A223", "A344", "234J"), (2, SayNeed(FOUR)))
    assert decide(game, 0) == Give(FOUR, FOUR)

    assert decide(play(game, (1, SayNeed(TWO))), 0) == Give(TWO, TWO)


def test_it_helps_first_the_player_who_has_been_handed_most():
    game = play(dealt("AAA24", "2234", "3344", "A23J"), (1, SayNeed(TWO)), (2, SayNeed(FOUR)))
    game = hand_on(play(game, Give(ACE, THREE), TakeFirst()), FOUR, THREE, ACE)

    assert decide(game, 0) == Give(FOUR, FOUR)


def test_it_takes_the_card_that_it_needs():
    game = play(dealt("AA234", "A223", "A344", "234J"), Give(ACE, ACE), AskAgain(), Give(TWO, TWO))

    assert decisions(game, 1) == {TakeSecond(): TRIES}


@pytest.mark.parametrize("level", Level)
def test_the_joker_may_be_any_offer_and_is_never_named(level):
    places = Counter()
    for seed in range(TRIES):
        game = dealt("A234J", "A234", "A234", "A234")
        for place in range(3):
            give = decide(game, 0, level, 3 * seed + place)
            assert give.claim is not JOKER
            places[place] += give.card is JOKER
            game = play(game, give, AskAgain()) if place < 2 else game

    assert places.total() == TRIES
    assert all(0 < count < 0.6 * TRIES for count in places.values())


def test_only_the_easy_level_names_a_card_after_naming_the_joker_for_it():
    game = play(dealt("AA23J", "A223", "A344", "2344"), (1, SayNeed(TWO)))
    game = play(game, Give(JOKER, TWO), AskAgain())

    assert decide(game, 0, Level.EASY) == Give(TWO, TWO)
    assert decide(game, 0, Level.NORMAL) == Give(THREE, THREE)


def test_the_hard_level_distrusts_the_first_of_two_cards_with_one_name():
    game = dealt("AA23J", "A223", "A344", "2344")
    game = play(game, Give(JOKER, TWO), AskAgain(), Give(TWO, TWO))

    assert decisions(game, 1, Level.HARD) == {TakeSecond(): TRIES}


def test_the_hard_level_hides_the_joker_where_the_receiver_has_taken_before():
    def jokers_first(*taking):
        game = hand_on(play(dealt("AA23J", "A223", "A344", "2344"), *taking), TWO, THREE, FOUR)
        return sum(n for give, n in decisions(game, 0, Level.HARD).items() if give.card is JOKER)

    assert jokers_first(Give(TWO, TWO), TakeFirst()) > 0.8 * TRIES
    second = Give(THREE, THREE), AskAgain(), Give(TWO, TWO), TakeSecond()
    assert jokers_first(*second) < 0.4 * TRIES


def test_it_follows_a_joker_that_it_has_passed_on():
    game = hand_on(dealt("AA23J", "A223", "A344", "2344"), JOKER)
    assert memory.whereabouts(ELF.view(game, 0)) == [0, 1, 0, 0]

    assert memory.whereabouts(ELF.view(hand_on(game, TWO), 0)) == [0, 0.5, 0.5, 0]


def test_it_looks_twice_more_often_at_the_cards_of_a_liar():
    def second_looks(claim):
        game = play(dealt("AA234", "A223", "A344", "234J"), Give(FOUR, claim), TakeFirst())
        game = play(hand_on(game, FOUR, THREE, THREE), Give(TWO, TWO))
        return decisions(game, 1)[AskAgain()]

    assert second_looks(THREE) > second_looks(FOUR)


@pytest.mark.parametrize("level", Level)
def test_it_lets_itself_be_skipped_unless_it_has_a_use_for_its_turn(level):
    game = play(dealt("AA234", "A223", "344J", "A234", skipping=True), AskToSkip(3))

    assert decide(game, 1, level) == AnswerSkip(agree=True)
    assert decide(game, 2, level) == AnswerSkip(agree=False)
    assert decide(play(game, (0, SayHave(TWO))), 1, level) == AnswerSkip(agree=False)


def test_it_votes_to_call_the_game_only_while_it_would_win():
    game = replace(dealt("AA234", "A223", "344J", "A234"), travelled=36)

    assert asides(game, 1)[-1] == VoteToCall(True)
    assert VoteToCall(True) not in asides(game, 2)
    assert asides(play(game, (2, VoteToCall(True))), 2)[-1] == VoteToCall(False)


def test_a_share_has_the_interval_of_a_proportion():
    share = figures.ratio([(1, 0.5), (0, 0.5)] * 50)

    assert f"{share:.2f}" == "1.00 [0.80, 1.20]"


def test_the_tournament_is_repeatable():
    def rows():
        small = tournament.Tournament(seed=0, scale=0.002)
        return [*small.table(Level.NORMAL, 4, 2000), *small.levels(4), *small.habits(4)]

    assert rows() == rows()
