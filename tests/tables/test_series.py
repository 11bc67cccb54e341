"""The running score of a game and its rematches, at the table service."""

import json
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.storage.queries.erasing import Eraser
from bot.tables import lobby, play, seats, series
from bot.tables.model import Change
from bot.tables.timing import DAY, HOUR
from bot.tables.types import Computer, Pace, Person, Status
from rules.elf.cards import Card
from rules.elf.facts import Ending
from rules.elf.moves import Options
from rules.elf.play import end
from tests.tables.conftest import by


class Evening:
    """Games of Elf that are called as soon as they are dealt. People are 1, 2, 3..."""

    def __init__(self, tables):
        self.tables, self.id, self.caught = tables, None, Counter()
        self.database = tables.store._database

    async def do(self, user, operation, **values):
        return (await self.tables.act(self.id, by(user), partial(operation, **values))).public

    async def open(self, *users, pace=Pace.RELAXED):
        if self.id:
            view = (await self.tables.rematch(self.id, by(users[0]))).public
        else:
            view = (await self.tables.open("elf", 1, 1, by(users[0]), Options(), pace)).public
        self.id = view.id
        for user in users[1:]:
            view = await self.do(user, lobby.join)
        return view

    async def begin(self, *users, **options):
        await self.open(*users, **options)
        await self.do(users[0], lobby.set_computers, wanted=max(0, 4 - len(users)), level=None)
        return await self.do(users[0], lobby.start)

    async def finish(self):
        def call(table, now):
            step = end(table.state, Ending.CALLED)
            hands = zip(table.players, table.state.hands, strict=True)
            self.caught.update(player for player, hand in hands if Card.JOKER in hand)
            return play.advance(Change(table), step, now)

        return (await self.tables.change(self.id, call)).public

    async def stop(self):
        return (await self.tables.change(self.id, lambda t, now: play.stop(Change(t), now))).public

    async def play(self, *users, games=1, **options):
        for _ in range(games):
            await self.begin(*users, **options)
            view = await self.finish()
        return view

    async def forget(self, user, clock):
        clock.moment += HOUR + 1  # or it would wait for the last screens to be shown
        await Eraser(self.database).forget(user, clock.now())


@pytest.fixture
async def evening(process):
    return Evening(await process(new_seed=partial(Random(1).getrandbits, 64)))


def person(user):
    return Person(user, f"Elf{user}")


def losses(view):
    return Counter({s.player: s.lost for s in view.series.standings})


def played(view):
    standings = (s for s in view.series.standings if isinstance(s.player, Person))
    return {s.player.user: s.won + s.lost for s in standings}


async def test_people_and_computers_are_counted_and_a_restart_changes_nothing(evening, process):
    ending = await evening.play(1, 2, games=8)

    assert {type(player) for player in evening.caught} == {Person, Computer}
    assert losses(ending) == evening.caught
    assert {s.won + s.lost for s in ending.series.standings} == {8}
    evening.tables = await process()
    assert (await evening.tables.look(ending.id)).series == ending.series
    assert losses(await evening.open(2)) == evening.caught


async def test_only_the_first_ending_begins_it(evening):
    assert (await evening.open(1)).series is None
    await evening.do(1, lobby.set_computers, wanted=3, level=None)
    await evening.do(1, lobby.start)
    assert (await evening.finish()).series.begins_here
    assert (await evening.begin(1)).series is None
    assert not (await evening.finish()).series.begins_here


async def test_a_table_of_a_game_night_has_none(evening):
    await evening.begin(1)
    await evening.tables.change(evening.id, lambda table, _: Change(replace(table, part_of=7)))

    assert (await evening.finish()).series is None
    assert (await evening.tables.look(evening.id)).series is None


async def test_a_stopped_game_adds_nothing_and_breaks_nothing(evening, clock):
    await evening.begin(1, 2)
    assert (await evening.stop()).series is None
    await evening.play(1, 2)
    clock.moment += 2 * HOUR
    await evening.begin(1, 2)
    stopped = await evening.stop()
    assert (stopped.status, stopped.series.games) == (Status.STOPPED, 1)
    clock.moment += 2 * HOUR

    assert played(await evening.play(1, 2)) == {1: 2, 2: 2}


async def test_whoever_skips_a_game_is_not_listed_and_comes_back_to_their_score(evening):
    await evening.play(1, 2, games=2)
    assert played(await evening.play(1, 3)) == {1: 3, 3: 1}
    assert played(await evening.open(1)) == {1: 3, 3: 1}
    assert played(await evening.do(2, lobby.join)) == {1: 3, 2: 2, 3: 1}


async def test_a_seat_that_was_taken_over_counts_as_on_the_scoreboard(evening):
    await evening.begin(1, 2, 3, 4)
    hands = {user: (await evening.tables.look(evening.id, user)).play for user in (1, 2, 3, 4)}
    loser = next(user for user, view in hands.items() if Card.JOKER in view.secrets.hand)
    winner = loser % 4 + 1
    for leaver, taker in ((loser, 5), (winner, 6)):
        await evening.do(leaver, seats.leave)
        await evening.do(taker, seats.sit)
    await evening.finish()

    standings = (await evening.open(loser, winner)).series.standings

    results = {s.player.user: (s.won, s.lost) for s in standings}
    assert [results[user] for user in (loser, 5, winner, 6)] == [(0, 1), (0, 1), (0, 0), (1, 0)]


async def test_a_lobby_does_not_list_who_was_removed(evening):
    await evening.play(1, 2)
    await evening.open(1, 2)

    removed = await evening.tables.change(
        evening.id, lambda t, now: seats.remove(Change(t), 2, now)
    )

    assert played(removed.public) == {1: 1}


@pytest.mark.parametrize(
    ("pace", "longest"), [(Pace.QUICK, 3 * HOUR), (Pace.RELAXED, 3 * HOUR), (Pace.SLOW, 3 * DAY)]
)
async def test_a_long_break_ends_it(evening, clock, pace, longest):
    await evening.play(1, pace=pace)
    clock.moment += longest
    assert (await evening.play(1)).series.games == 2
    clock.moment += longest + 1

    assert (await evening.open(1)).series is None
    assert (await evening.tables.look(evening.id)).series is None
    await evening.do(1, lobby.start)
    assert (await evening.finish()).series.begins_here


async def test_it_starts_afresh_after_the_most_games(evening):
    assert (await evening.play(1, games=series.MOST_GAMES)).series.games == series.MOST_GAMES
    assert (await evening.play(1)).series.begins_here


async def test_a_long_series_costs_no_more_queries_and_nothing_in_mid_game(evening, monkeypatch):
    asked = []

    def counted(method, query, **values):
        asked.append(query)
        return method(query, **values)

    for name in ("read", "fetch"):
        monkeypatch.setattr(
            evening.database, name, partial(counted, getattr(evening.database, name))
        )

    async def cost():
        asked.clear()
        await evening.begin(1, 2)
        to_begin = len(asked)
        await evening.do(2, seats.leave)
        a_move = len(asked) - to_begin
        stored = json.loads((await evening.tables.store.load(evening.id)).snapshot)
        assert (stored["series"], stored["tally"]) == (None, None)
        await evening.finish()
        return a_move, len(asked)

    first = await cost()
    second = await cost()
    await evening.play(1, 2, games=10)

    assert await cost() == second
    assert second[0] == first[0]


async def test_a_table_stores_nothing_about_those_who_did_not_join_it(evening):
    await evening.play(1, absent := 987654321)
    await evening.open(1)
    assert str(absent) not in (await evening.tables.store.load(evening.id)).snapshot
    await evening.do(1, lobby.set_computers, wanted=3, level=None)
    await evening.do(1, lobby.start)
    await evening.finish()
    assert str(absent) not in (await evening.tables.store.load(evening.id)).snapshot


async def test_a_forgotten_player_vanishes_and_the_others_keep_their_score(evening, clock):
    await evening.play(1, 2, games=3)

    await evening.forget(2, clock)

    assert played(await evening.open(1)) == {1: 3}
    assert played(await evening.do(2, lobby.join)) == {1: 3, 2: 0}
    await evening.do(1, lobby.start)
    assert played(await evening.finish()) == {1: 4, 2: 1}


async def test_whoever_asked_in_mid_game_is_not_in_the_next_lobby(evening, clock):
    await evening.play(1, 2)
    await evening.begin(1, 2)
    await evening.forget(2, clock)
    await evening.finish()

    assert played(await evening.open(1)) == {1: 2}
    assert played(await evening.tables.look(evening.id)) == {1: 2}


async def test_a_reset_of_the_scoreboard_resets_the_computers_too(evening):
    await evening.play(1, games=3)
    await Eraser(evening.database).reset_scoreboard(1)

    ending = await evening.play(1)

    assert {s.won + s.lost for s in ending.series.standings} == {1}


async def test_it_outlasts_its_first_games(evening, clock):
    await evening.play(1, 2, games=2)
    clock.moment += 2
    await evening.play(1, 2)

    await Eraser(evening.database).expire_games(clock.now() - 1)

    assert played(await evening.play(1, 2)) == {1: 4, 2: 4}
