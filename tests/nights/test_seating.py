from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.games.elf.contest import CONTEST as ELF
from bot.games.imp.contest import CONTEST as IMP
from bot.nights import seating
from bot.nights.model import PLAYERS


@pytest.mark.parametrize(("contest", "odd"), [(ELF, {4, 8, 9}), (IMP, {4, 9})], ids=["elf", "imp"])
def test_every_crowd_gets_even_tables_of_a_good_size(contest, odd):
    for people in PLAYERS:
        sizes = seating.sizes(people, contest.sizes)

        assert sum(sizes) == people
        assert max(sizes) - min(sizes) <= 1
        assert sizes == [people] if people in odd else set(sizes) <= set(contest.sizes)


def test_a_hundred_people_play_elf_at_fifteen_tables():
    assert Counter(seating.sizes(100, ELF.sizes)) == {7: 10, 6: 5}


def reunions(people, games, seed):
    past, chance = [], Random(seed)
    for _ in range(games):
        tables = seating.draw(range(people), ELF.sizes, past, chance)
        assert sorted(person for table in tables for person in table) == [*range(people)]
        assert [*map(len, tables)] == seating.sizes(people, ELF.sizes)
        past += tables
    met = Counter(pair for table in past for pair in combinations(table, 2))
    return sum(times - 1 for times in met.values())


@pytest.mark.parametrize("seed", range(3))
def test_in_a_large_crowd_nobody_meets_anybody_twice(seed):
    assert reunions(100, 3, seed) == 0


@pytest.mark.parametrize(("people", "fewest"), [(10, 8), (12, 12), (23, 7), (40, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_a_second_game_has_the_fewest_reunions_possible(people, fewest, seed):
    """A table of 6 that is spread over 4 tables leaves 2 pairs together, and so on."""
    assert reunions(people, 2, seed) == fewest


def test_those_who_have_left_and_those_who_are_new_do_not_upset_it():
    tables = seating.draw(range(3, 15), ELF.sizes, [range(6), range(6, 12)], Random(1))

    assert sorted(len({*table} & {*range(6, 12)}) for table in tables) == [3, 3]
