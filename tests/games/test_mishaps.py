"""Discord's and the database's bad days. docs/operating.md states each outcome."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import discord
import pytest

from bot.delivery.click_limit import ClickLimit, ClickLimiter
from bot.services import MOVES_AT_ONCE
from bot.tables import service
from tests.games.deals import deal
from tests.games.test_absence import seconds_left
from tests.support.elf_players import is_giving, offer
from tests.support.lobby_players import leave


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch)


@pytest.fixture
def database(simulation):
    with closing(sqlite3.connect(simulation.bot.database.path, isolation_level=None)) as connection:
        yield connection


def open_tables(database):
    return database.execute("SELECT count(*) FROM tables WHERE closed_at IS NULL").fetchone()[0]


def refuse_table_edits(room, **error):
    for path in ("/webhooks/*/messages/@original", "/channels/*/messages/*"):
        room.env.inject_error("PATCH", path, **error)


def requests_in_channel(room):
    return sum(request.path.startswith("/channels/") for request in room.env.http_requests)


async def test_a_deleted_table_is_posted_again(room, seats):
    before = room.table

    room.env.backend.delete_message(room.channel.id, before.id)
    await room.env.settle()

    assert (room.table.text, room.table.id != before.id) == (before.text, True)
    await offer(room, seats[0], "2")
    assert "Take it" in room.table.buttons


async def test_a_table_deleted_while_the_bot_was_down_is_posted_again(room, seats, simulation):
    listeners, room.env.backend.subscribers = room.env.backend.subscribers, []
    room.env.backend.delete_message(room.channel.id, room.table.id)
    room.env.backend.subscribers = listeners

    await simulation.restart()

    assert is_giving(room.table)


async def test_a_second_copy_of_the_table_goes_when_it_is_clicked(room, seats):
    stray = room.table
    room.env.inject_error("DELETE", "/webhooks/*", status=403)
    await room.slash(room.host, "table show")
    assert stray.id in [message.id for message in room.messages()]

    await room.tap(seats[1], "My hand", on=stray)

    assert [message.id for message in room.messages() if message.parts] == [room.table.id]
    assert room.table.id != stray.id


async def test_server_errors_are_retried_until_the_table_is_up_to_date(room, seats):
    refuse_table_edits(room, status=502, times=3)
    await room.wait(123.1)
    assert is_giving(room.table)

    await room.wait(30)

    assert "Take it" in room.table.buttons


async def test_a_move_whose_interaction_has_expired_still_counts_and_is_shown(room, seats):
    await offer(room, seats[0], "2")
    room.env.inject_error("POST", "/interactions/*", status=404, code=10062)

    await seats[1].click(room.channel.history()[0], label="Take it")

    assert "ElfB took" in room.table.text


async def test_an_archived_thread_is_woken_by_a_new_table_message(room, seats):
    before = room.table.id
    refuse_table_edits(room, status=400, code=50083)

    await room.wait(123.1)

    assert room.table.id != before
    assert "Take it" in room.table.buttons


@pytest.mark.parametrize(
    "code", [50001, 50013, 160005], ids=["no access", "no permission", "locked"]
)
async def test_a_barred_bot_pauses_and_tries_nothing_until_a_click(room, seats, code):
    room.simulation.clock.pulse_seconds = 3600
    panel = room.private(seats[0])[-1]
    refuse_table_edits(room, status=403, code=code, times=None)
    await room.wait(123.1)
    tried = requests_in_channel(room)

    await room.wait(3600 * 2)
    assert requests_in_channel(room) == tried
    room.env.backend.faults.clear()
    await room.tap(seats[0], "2", on=panel)

    assert "I could not write in this channel" in room.table.text
    await room.tap(seats[1], "Resume")
    assert seconds_left(room) == pytest.approx(120, abs=1)


async def test_a_table_barred_for_a_day_is_dropped(room, seats, database):
    room.simulation.clock.pulse_seconds = 3600
    refuse_table_edits(room, status=403, code=50001, times=None)

    await room.wait(86400 + 130)

    assert open_tables(database) == 0
    assert not database.execute("SELECT * FROM scores").fetchall()


async def test_a_deleted_channel_closes_its_table(room, seats, database):
    tried = requests_in_channel(room)

    room.env.backend.delete_channel(room.channel.id)
    await room.wait(10)

    assert open_tables(database) == 0
    assert requests_in_channel(room) <= tried + 1  # the start ping's deletion


async def test_a_channel_deleted_unseen_closes_its_table_at_the_next_edit(room, seats, database):
    refuse_table_edits(room, status=404, code=10003, times=None)

    await room.wait(124)

    assert open_tables(database) == 0


async def test_being_removed_from_a_server_closes_its_tables_alone(room_for, database):
    here, elsewhere = await room_for(1), await room_for(1)
    for room in (here, elsewhere):
        await room.begin("elf")

    here.env.backend.emit("GUILD_DELETE", {"id": str(here.guild.id)})
    await here.env.settle()

    assert open_tables(database) == 1
    await elsewhere.tap(elsewhere.host, "My hand")
    assert elsewhere.private(elsewhere.host)[-1].offering("elf.talk")


async def test_missing_permissions_are_named_before_a_lobby_opens(room, database):
    denied = discord.PermissionOverwrite(send_messages=False)
    bot = room.env.backend.bot_user.id
    room.env.backend.guilds[room.guild.id].members[bot].role_ids.clear()  # its role allows all
    room.channel = room.guild.create_text_channel(
        "quiet", overwrites={room.guild.default_role: denied}
    )

    await room.slash(room.host, "elf start")

    assert "I need **Send Messages** in this channel" in room.told(room.host)
    assert open_tables(database) == 0


async def test_players_get_back_the_time_that_the_bot_was_down(room, seats, simulation):
    await room.wait(60.5)

    await simulation.restart(down_for=3600)
    await simulation.restart(down_for=3600)

    assert seconds_left(room) == pytest.approx(60, abs=1)
    assert "Time ran out" not in room.table.text


async def test_no_deadline_passes_while_the_gateway_is_down(room, seats, simulation):
    await simulation.bot.get_cog("Upkeep").on_shard_disconnect(0)
    await room.wait(500)
    assert "Time ran out" not in room.table.text

    room.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await room.env.settle()

    assert seconds_left(room) == 120


async def test_a_locked_database_refuses_the_move_in_time_and_keeps_the_game(room, seats, database):
    await offer(room, seats[0], "2")
    database.execute("BEGIN IMMEDIATE")

    await room.tap(seats[1], "Take it")
    assert "couldn't save that" in room.told(seats[1])
    database.execute("ROLLBACK")
    await room.tap(seats[1], "Take it")

    assert "ElfB took" in room.table.text


async def test_a_slow_database_still_gets_the_click_acknowledged(room, seats, monkeypatch):
    await offer(room, seats[0], "2")
    store = room.simulation.bot.services.tables.store
    commit = store.commit

    async def slowly(change):
        await asyncio.sleep(3.1)
        await commit(change)

    monkeypatch.setattr(store, "commit", slowly)
    await room.tap(seats[1], "Take it")

    assert "ElfB took" in room.table.text
    assert "ElfA gave you" in room.told(seats[1])
    assert "gave you" not in room.table.text


async def test_only_a_move_that_has_to_queue_is_acknowledged_first(simulation):
    services = simulation.bot.services
    clicks = [AsyncMock() for _ in range(MOVES_AT_ONCE + 1)]
    acknowledged = asyncio.Event()
    clicks[-1].acknowledge.side_effect = acknowledged.set

    async def move(click):
        async with services.move_slot(click):
            await asyncio.wait_for(acknowledged.wait(), 30)

    await asyncio.gather(*map(move, clicks))

    assert [click.acknowledge.await_count for click in clicks] == [0] * MOVES_AT_ONCE + [1]


async def test_one_unreadable_table_is_set_aside_and_the_others_go_on(room_for, database, caplog):
    damaged, whole = await room_for(4), await room_for(4)
    for room in (damaged, whole):
        await room.begin("elf")
    spoil = "UPDATE tables SET snapshot = replace(snapshot, 'hands', 'feet') WHERE channel_id = ?"
    database.execute(spoil, [damaged.channel.id])

    await whole.wait(124)

    assert "Take it" in whole.table.buttons
    (logged,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert "set aside" in logged.message
    assert database.execute("SELECT count(*) FROM tables WHERE snapshot LIKE '%feet%'").fetchone()[
        0
    ]
    await damaged.tap(damaged.host, "My hand")
    assert "record is damaged" in damaged.told(damaged.host)
    await damaged.slash(damaged.host, "elf start")
    assert "Join" in damaged.table.buttons
    caplog.clear()


async def test_a_server_has_a_limit_of_tables(room_for, monkeypatch):
    monkeypatch.setattr(service, "TABLES_A_SERVER", 2)
    first = await room_for(1)
    rooms = [first, *[await room_for(1, first.guild) for _ in range(2)], await room_for(1)]

    for room in rooms:
        await room.slash(room.host, "elf start")

    assert [len(room.messages()) for room in rooms] == [1, 1, 0, 1]
    assert "as many tables open as it can" in rooms[2].told(rooms[2].host)


async def test_a_user_has_a_limit_of_clicks(room, seats, simulation):
    door = ClickLimiter(simulation.clock, ClickLimit(at_once=3, a_second=1))
    object.__setattr__(simulation.bot.services, "click_limiter", door)
    for _ in range(3):
        await room.tap(seats[1], "My hand")
    assert "Your hand" in room.told(seats[1])

    await room.slash(seats[1], "elf rules")
    assert "faster than I can keep up" in room.told(seats[1])
    await room.tap(seats[2], "My hand")
    await room.wait(1)
    await room.tap(seats[1], "My hand")

    assert all("Your hand" in room.told(person) for person in seats[1:3])


async def test_a_refused_click_on_an_outdated_table_mends_it_and_keeps_its_refusal(room, seats):
    panel = room.private(seats[0])[-1]
    refuse_table_edits(room, status=502, times=1)
    await room.wait(123.1)
    await room.tap(seats[0], "2", on=panel)

    await room.wait(4)

    assert "Take it" in room.table.buttons
    assert "already moved on" in room.told(seats[0])


async def test_a_thread_has_a_table_of_its_own(room, seats):
    in_channel = room.table.text
    thread = await room.simulation.bot.get_channel(room.channel.id).create_thread(
        name="side game", type=discord.ChannelType.public_thread
    )
    parent, (room.channel,) = room.channel, room.channel.threads

    await room.begin("imp", 4)

    assert (room.channel.id, room.table.buttons[0]) == (thread.id, "Chant")
    room.channel = parent
    assert room.table.text == in_channel


@pytest.mark.parametrize("recorded", [True, False])
async def test_a_late_delivery_never_paints_over_the_last_screen(room, seats, database, recorded):
    services = room.simulation.bot.services
    earlier = await services.tables.look(await services.tables.store.open_in(room.channel.id))
    for person in seats:
        await leave(room, person)
    database.execute("UPDATE tables SET retired = ?", [recorded])

    await services.updates.table_messages.show(earlier)

    assert room.is_over
