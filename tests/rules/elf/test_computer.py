from collections import Counter
from itertools import islice
from random import Random

import pytest

from rules.elf.game import ELF
from rules.elf.moves import AskAgain, Give, SayNeed, TakeSecond
from tests.rules.elf.helpers import (
    ACE,
    FOUR,
    JOKER,
    THREE,
    TWO,
    computers_play,
    dealt,
    play,
    shuffled,
)


def decide(game, seat, chance):
    return ELF.computer_move(ELF.view(game, seat), chance)


@pytest.mark.parametrize("players", ELF.players)
def test_a_table_of_computers_finishes(players):
    for seed in range(10):
        *_, last = islice(computers_play(shuffled(players, seed), seed), 1500)
        assert ELF.prompt(last) is None


def test_it_says_what_it_needs():
    game = dealt("A333J", "A224", "A244", "A234")

    assert ELF.computer_asides(ELF.view(game, 0), Random(0)) == [SayNeed(THREE)]


def test_it_offers_what_the_next_seats_need():
    game = play(dealt("AA234", "A223", "A344", "234J"), (2, SayNeed(FOUR)))
    assert decide(game, 0, Random(0)) == Give(FOUR, FOUR)

    assert decide(play(game, (1, SayNeed(TWO))), 0, Random(0)) == Give(TWO, TWO)


def test_it_takes_the_card_that_it_needs():
    game = play(dealt("AA234", "A223", "A344", "234J"), Give(ACE, ACE), AskAgain(), Give(TWO, TWO))

    assert decide(game, 1, Random(0)) == TakeSecond()


def test_it_hides_the_joker_evenly_among_its_offers_and_never_names_it():
    places = Counter()
    for seed in range(900):
        game, chance = dealt("A234J", "A234", "A234", "A234"), Random(seed)
        for place in range(3):
            give = decide(game, 0, chance)
            assert give.claim is not JOKER
            places[place] += give.card is JOKER
            game = play(game, give, AskAgain()) if place < 2 else game

    assert places.total() == 900
    assert all(255 < count < 345 for count in places.values())
