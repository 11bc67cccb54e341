"""What the global rate limit sees of a game."""

from unittest.mock import AsyncMock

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
