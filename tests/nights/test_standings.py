from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from bot.games.contest import shares
from bot.nights import standings
from bot.nights.model import Entrant, Match, Night, Plan, Round, Stage


def night_of(*games, final=None, **fields):
    """A game is a list of tables, and a table is each entrant's points."""
    rounds = [
        Round("elf", 10, tuple(Match(0, 0, tuple(table), 1, table) for table in game))
        for game in games
    ]
    if final:
        rounds.append(Round("elf", 10, (Match(0, 0, tuple(final), 1, final),), is_final=True))
    count = 1 + max(number for game in games for table in game for number in table)
    entrants = tuple(Entrant(n, 100 + n, f"P{n}") for n in range(count))
    night = Night(1, 1, 1, "en", Plan(("elf",)), entrants=entrants, rounds=tuple(rounds))
    return replace(night, **{"stage": Stage.BREAK} | fields)


def order(night):
    return [standing.entrant.number for standing in standings.ranked(night)]


@pytest.mark.parametrize("size", range(4, 10))
def test_elf_with_one_joker_pays_the_same_at_any_size_of_table(size):
    assert shares([2, 0, *[1] * (size - 2)]) == [100, 0, *[50] * (size - 2)]


def test_any_result_at_any_table_averages_fifty():
    chance = Random(1)
    for _ in range(300):
        merits = [chance.randrange(4) for _ in range(chance.randrange(4, 10))]

        assert fmean(shares(merits)) == pytest.approx(50, abs=0.5)


def test_level_players_share_their_places():
    assert shares([3, 1, 1, 0, 0]) == [100, 62, 62, 12, 12]


def test_a_tie_goes_to_the_better_latest_game():
    assert order(night_of([{0: 100, 1: 0}], [{0: 0, 1: 100}])) == [1, 0]


def test_and_then_to_the_stronger_opponents():
    first = [{0: 50, 2: 0}, {1: 50, 3: 100}]

    assert order(night_of(first)) == [3, 1, 0, 2]


def test_and_then_by_a_lot_that_does_not_favour_the_organiser():
    firsts = [order(night_of([{1: 50, 0: 50}], id=night))[0] for night in range(200)]

    assert 80 <= firsts.count(0) <= 120


def test_the_final_decides_the_top_places_and_the_standings_break_its_ties():
    night = night_of([{0: 90, 1: 80, 2: 70, 3: 60, 4: 50}], final={0: 0, 1: 50, 2: 50, 3: 100})

    assert order(night) == [3, 1, 2, 0, 4]


def test_a_leaver_keeps_their_place_but_not_a_seat_in_the_final():
    night = night_of([{n: 100 - n for n in range(8)}], out=frozenset({1}))

    assert order(night) == [*range(8)]
    assert standings.finalists(night) == [0, 2, 3, 4, 5, 6]


def test_somebody_who_was_removed_cannot_be_champion():
    gone = frozenset({0})
    night = night_of([{0: 100, 1: 50}], out=gone, removed=gone, stage=Stage.OVER)

    assert standings.champion(night).number == 1


def test_with_no_point_there_is_no_champion():
    assert standings.champion(night_of([{0: 0, 1: 0}], stage=Stage.OVER)) is None


def test_a_game_that_the_end_cut_short_counts_at_no_table():
    night = night_of([{0: 100, 1: 50}, {2: 0, 3: 0}], [{1: 100, 2: 0}, {0: 0, 3: 0}])
    night = replace(
        night,
        rounds=(
            night.rounds[0],
            replace(
                night.round,
                matches=(night.round.matches[0], replace(night.round.matches[1], points=None)),
            ),
        ),
    )

    assert order(replace(night, stage=Stage.PLAYING))[0] == 1
    assert order(replace(night, stage=Stage.OVER))[:2] == [0, 1]
