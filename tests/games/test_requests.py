"""What the global rate limit sees of a game."""

from collections import defaultdict
from datetime import timedelta
from random import Random
from unittest.mock import AsyncMock

import pytest

from bot.tables import service
from tests.support import elf_players, imp_players
from tests.support.shown import EPHEMERAL


def limited(room, since=0):
    path = f"/channels/{room.channel.id}/"
    return [(r.method, r.path) for r in room.env.http_requests[since:] if path in r.path]


async def bury(room):
    for _ in range(5):
        await room.people[4].send(room.channel, "Ho ho ho")


async def test_moves_go_by_token_and_pings_and_reposts_take_no_follow_up(room):
    await room.begin("elf", people=3)
    first = room.table.id
    await room.wait(50)
    assert room.pings
    await bury(room)

    await elf_players.play_out(room)

    assert room.table.id != first
    assert sum(bool(message.parts) for message in room.messages()) == 1
    # The new message has no token until somebody taps it, and an offer is a tap on the hand.
    assert [method for method, _ in limited(room)].count("PATCH") <= 2
    follow_ups = [
        r for r in room.env.http_requests if r.method == "POST" and "/webhooks/" in r.path
    ]
    assert follow_ups
    assert all(request.json["flags"] & EPHEMERAL for request in follow_ups)


async def test_a_move_from_a_private_panel_goes_by_token_after_all_have_expired(room):
    await room.begin("imp", people=4, pace="slow")
    await room.tap(imp_players.addressed(room), "Chant")
    await imp_players.point(room)
    await room.wait(3600)
    since = len(room.env.http_requests)

    await imp_players.ask(room)

    assert "Answer" in room.table.buttons
    assert [method for method, _ in limited(room, since)] == ["DELETE"]  # the hour-old nudge


async def test_a_nudge_edits_no_table(room):
    await room.begin("elf", people=4, pace="slow")
    await room.wait(61)
    since = len(room.env.http_requests)

    await room.wait(10 * 3600)

    assert [method for method, _ in limited(room, since)] == ["DELETE", "POST"]


async def test_tables_that_fall_due_together_are_each_ticked_once(
    room_for, simulation, monkeypatch
):
    monkeypatch.setattr(service, "TICKS_AT_ONCE", 1)
    rooms = [await room_for(4) for _ in range(6)]
    for room in rooms:
        await room.begin("elf")
    tables = simulation.bot.services.tables
    monkeypatch.setattr(tables, "tick", tick := AsyncMock(wraps=tables.tick))

    await rooms[0].wait(41)

    assert tick.await_count == len(rooms)


def follow_ups(room):
    return sum(r.method == "POST" and "/webhooks/" in r.path for r in room.env.http_requests)


@pytest.mark.parametrize("size", [4, 13])
async def test_an_elf_move_between_people_takes_three_requests_at_most(room_for, monkeypatch, size):
    room = await room_for(size)
    await room.begin("elf")
    use, costs = room._use, defaultdict(set)

    async def counted(person, on, custom_id, values):
        since = len(room.env.http_requests)
        form = await use(person, on, custom_id, values)
        requests = room.env.http_requests[since:]
        if not room.is_over:
            costs[custom_id.partition(":")[0]].add(len(requests))
            assert all(r.method == "PATCH" and "/webhooks/" in r.path for r in requests[1:])
        return form

    monkeypatch.setattr(room, "_use", counted)
    await elf_players.play_out(room)

    assert max(costs["elf.card"]) + max(costs["elf.claim"]) <= 3  # the two taps of an offer
    assert max(costs["elf.take"]) == 3
    assert max(max(counts) for counts in costs.values()) == 3
    assert follow_ups(room) == 0


@pytest.mark.parametrize(("game", "limit"), [("elf", 15), ("imp", 26)])
async def test_the_fullest_table_stays_under_the_follow_up_limit_however_much_it_chats(
    room_for, simulation, game, limit
):
    """Discord allows about 30 a minute. A new round takes one for each player's panel."""
    room = await room_for(max(simulation.bot.services.games[game].players))
    await room.begin(game)
    players = {"elf": elf_players.ElfPlayers, "imp": imp_players.ImpPlayers}[game](room, Random(0))
    counts = [(room.env.now(), 0)]

    for _ in range(30):
        await bury(room)
        await players.step()
        counts.append((room.env.now(), follow_ups(room)))

    minute = timedelta(minutes=1)
    most = max(b - a for since, a in counts for until, b in counts if until - since < minute)
    assert 0 < most < limit
