"""One table's trouble stays its own, and nobody loses a turn to it."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest

from bot.games.elf.screens import ElfScreens, picture
from bot.locales import catalog
from bot.ops import table_commands
from bot.screens.custom_id import CustomId
from bot.settings import StartupError
from bot.storage.engine import sqlite
from bot.storage.errors import StorageError
from bot.storage.queries.messages import MessageStore
from bot.tables import tick
from tests.games.deals import deal
from tests.games.test_absence import seconds_left
from tests.games.test_mishaps import refuse_table_edits
from tests.games.test_requests import bury
from tests.support.elf_players import is_giving, offer, offer_form, say
from tests.support.lobby_players import stand_up

pytestmark = pytest.mark.sqlite

FLIP = "UPDATE tables SET snapshot = replace(snapshot, ?, CAST(? AS TEXT)) WHERE channel_id = ?"
SOUND, FLIPPED = b'"hands"', b'"h\xe1nds"'


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch)


@pytest.fixture
def database(simulation):
    with closing(sqlite3.connect(simulation.bot.database.path, isolation_level=None)) as connection:
        yield connection


@pytest.fixture
def errors(caplog):
    """Takes the errors that were logged, which would otherwise fail the test."""

    def take():
        found = [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR]
        caplog.clear()
        return found

    return take


def broken(*_):
    raise ValueError("a " + "secret")  # so that the word is not in the traceback's source line


async def delete_table(room):
    room.env.backend.delete_message(room.channel.id, room.table.id)
    await room.env.settle()


def has_table(room):
    return any(message.parts for message in room.messages())


async def test_a_flipped_bit_stops_one_table_which_the_operator_can_reopen(
    room_for, simulation, database, errors
):
    damaged, whole, new = await room_for(4), await room_for(4), await room_for(1)
    for room in (damaged, whole):
        await room.begin("elf")
    table, path = damaged.table_id, simulation.bot.database.path
    database.execute(FLIP, [SOUND, FLIPPED, damaged.channel.id])

    await simulation.restart()
    await new.slash(new.host, "elf start")
    await whole.wait(124)

    assert "Join" in new.table.buttons
    assert "Take it" in whole.table.buttons
    assert "has been set aside" in damaged.messages()[-1].text
    (logged,) = errors()
    assert f"Table {table} cannot be read" in logged
    assert "ElfA" not in logged
    assert "cannot be read" in str(*await table_commands.list_troubled(path))
    assert "cannot read it" in (await table_commands.reopen(path, ()))[table]

    database.execute(FLIP, [FLIPPED, SOUND, damaged.channel.id])
    await damaged.slash(damaged.host, "imp start")
    assert "another table" in (await table_commands.reopen(path, [table]))[table]
    await stand_up(damaged, damaged.host)
    assert await table_commands.reopen(path, ()) == {table: None}
    assert not await table_commands.list_troubled(path)
    await damaged.slash(damaged.host, "table show")
    await damaged.tap(damaged.host, "Resume")
    assert seconds_left(damaged) == pytest.approx(120, abs=1)
    assert is_giving(damaged.table)


async def test_reopening_waits_for_a_busy_bot_and_names_the_lock_if_it_gives_up(
    room, simulation, database, monkeypatch
):
    await room.begin("elf", people=4)
    table, path = room.table_id, simulation.bot.database.path
    await simulation.bot.services.tables.store.set_aside(table, simulation.clock.now())
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0)
    database.execute("BEGIN IMMEDIATE")

    with monkeypatch.context() as patch:
        patch.setattr(sqlite, "PATIENT_SECONDS", 0)
        with pytest.raises(StartupError, match="Another program"):
            await table_commands.reopen(path, ())
    reopening = asyncio.create_task(table_commands.reopen(path, ()))
    await asyncio.wait([reopening], timeout=0.5)
    database.execute("ROLLBACK")

    assert await reopening == {table: None}


async def test_a_row_that_the_database_cannot_give_holds_up_no_other_timer(
    room_for, simulation, monkeypatch
):
    monkeypatch.setattr("bot.tables.service.TICKS_AT_ONCE", 1)
    damaged, whole = await room_for(4), await room_for(4)
    for room in (damaged, whole):
        await room.begin("elf", pace="quick")
    store, table = simulation.bot.services.tables.store, damaged.table_id
    load = store.load

    async def failing(table_id):
        if table_id == table:
            raise StorageError("database disk image is malformed")
        return await load(table_id)

    monkeypatch.setattr(store, "load", failing)
    await whole.wait(48.1)

    assert "Take it" in whole.table.buttons


async def test_a_timer_that_raises_pauses_its_table_until_the_next_start(
    room, seats, simulation, monkeypatch, errors
):
    with monkeypatch.context() as bad_deploy:
        bad_deploy.setattr(tick, "_time_is_up", broken)
        await room.wait(124)
        assert "something went wrong on my side" in room.table.text
        (logged,) = errors()
        assert "in broken" in logged
        assert logged.endswith("ValueError")
        await room.wait(3601)  # it tries again, and the game is still not lost
        assert len(errors()) == 1

    await simulation.restart()

    assert "Paused" not in room.table.text
    assert "Take it" in room.table.buttons


async def test_a_click_that_raises_logs_no_value(room, seats, monkeypatch, errors):
    monkeypatch.setattr(ElfScreens, "panel", broken)

    await room.tap(seats[0], "My hand")

    assert "Something went wrong" in room.told(seats[0])
    assert "a secret" not in str(*errors())


async def test_an_ending_that_cannot_be_drawn_gives_the_result_and_rematch(
    room, monkeypatch, errors
):
    seats = await deal(room, monkeypatch, "AAA22", "233J", "3344", "244A")
    monkeypatch.setattr(ElfScreens, "ending", broken)

    for person in seats:
        await room.slash(person, "table leave")

    assert "**Lost:** ElfB" in room.table.text
    assert errors()
    await room.tap(seats[0], "Rematch")
    assert "Join" in room.table.buttons


async def test_a_picture_that_cannot_be_drawn_leaves_the_words(room, seats, monkeypatch, errors):
    monkeypatch.setattr(picture, "draw", broken)

    for person in seats:
        await room.slash(person, "table leave")

    assert room.table.buttons == ["Rematch", "Details", "Replay"]
    assert len(errors()) == 1


async def test_a_table_that_cannot_be_drawn_waits_until_it_can(
    room, seats, simulation, monkeypatch, errors
):
    with monkeypatch.context() as bad_deploy:
        bad_deploy.setattr(ElfScreens, "table", broken)
        await offer(room, seats[0], "2")
        await room.wait(600)
        assert "the game waits" in room.table.text
        assert errors()

    await simulation.restart()

    assert "Take it" in room.table.buttons
    assert seconds_left(room) == pytest.approx(120, abs=1)


def test_a_value_of_any_length_can_be_worded():
    assert len(catalog()("elf-picture-alt", routes="x" * 5000, hands="")) > 5000


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (400, 200000), (413, 40005), (502, 0)])
async def test_no_turn_passes_while_discord_refuses_the_table(room, seats, status, code):
    refuse_table_edits(room, status=status, code=code, times=None)
    await room.wait(123.1)  # the giver's time runs out, and the taker cannot see it
    await room.wait(600)

    room.env.backend.faults.clear()
    for _ in range(30):
        if "Take it" not in room.table.buttons:
            await room.wait(1)

    assert "Take it" in room.table.buttons
    assert "⏸️" not in room.table.text
    assert seconds_left(room) >= 118


async def test_a_click_whose_response_is_rejected_is_still_answered(room, seats):
    await offer(room, seats[0], "2")
    room.env.inject_error("POST", "/interactions/*", status=400, code=200000)

    await room.tap(seats[1], "Take it")
    await room.wait(2)

    assert "ElfB took" in room.table.text
    assert "ElfA gave you" in room.told(seats[1])


async def test_a_locked_thread_pauses_the_game_whatever_its_status(room, seats, database):
    refuse_table_edits(room, status=400, code=160005, times=None)

    await room.wait(123.1)

    assert database.execute("SELECT snapshot -> '$.timing.barred' FROM tables").fetchone() == (
        "true",
    )


async def test_a_dead_token_is_not_tried_again(room, seats):
    await offer(room, seats[0], "2")
    room.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    since = len(room.env.http_requests)

    await seats[1].click(room.channel.history()[0], label="Take it")
    await room.wait(300)

    first, *later = room.env.http_requests[since:]
    assert later
    assert not [request for request in later if first.path.split("/")[3] in request.path]


async def test_a_table_that_keeps_being_deleted_comes_back_ever_later_then_waits(room, seats):
    waits = []
    for _ in range(4):
        await delete_table(room)
        waits.append(0)
        while not has_table(room):
            await room.wait(1.001)
            waits[-1] += 1
    await delete_table(room)
    await room.wait(1800)
    await room.slash(seats[1], "elf rules")

    assert waits == [0, 2, 10, 30]
    assert not has_table(room)
    assert "`/table show` brings it back" in room.messages()[-1].text
    await room.slash(seats[1], "table show")
    assert is_giving(room.table)
    assert seconds_left(room) == pytest.approx(120, abs=1)


async def test_a_message_that_the_channel_may_not_edit_is_posted_again(room, seats, simulation):
    before = room.table.id
    room.env.inject_error("PATCH", f"/channels/*/messages/{before}", status=403, code=50005)

    await simulation.restart()

    assert room.table.id != before
    assert "⏸️" not in room.table.text


async def test_a_buried_hand_whose_follow_up_fails_is_redrawn_where_it_is(room, seats):
    panel, table = room.private(seats[1])[-1], room.table
    await offer(room, seats[0], "2")
    await bury(room)
    room.env.inject_error("POST", "/webhooks/*", status=404, code=10008, times=None)

    await room.tap(seats[1], "Take it")

    assert (room.private(seats[1])[-1].id, room.table.id != table.id) == (panel.id, True)
    assert "ElfA gave you" in room.told(seats[1])


async def test_a_new_table_message_is_recorded_once_the_database_takes_it(room, seats, monkeypatch):
    database = room.simulation.bot.database

    async def locked(_):
        raise StorageError("database is locked")

    with monkeypatch.context() as outage:
        outage.setattr(database._backend, "transact", locked)
        await room.slash(seats[1], "table show")
    await room.wait(3)

    assert (await MessageStore(database).placement(room.table_id)).message_id == room.table.id


async def test_where_the_bot_may_not_post_a_token_reposts_the_table(room, seats):
    await offer(room, seats[0], "2")
    await bury(room)
    before = room.table.id
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)

    await room.tap(seats[1], "Take it")

    assert room.table.id != before
    assert "⏸️" not in room.table.text


async def test_a_picture_that_an_edit_may_not_add_is_left_out(room, seats):
    await offer(room, seats[0], "2")
    for person in seats[:3]:
        await room.slash(person, "table leave")
    refuse_table_edits(room, status=400, code=50035, times=1)

    await room.slash(seats[3], "table leave")

    assert room.table.buttons == ["Rematch", "Details", "Replay"]
    assert not room.table.payload["attachments"]


async def test_each_opening_of_a_form_has_its_own_id(room, seats):
    ids = [(await offer_form(room, seats[0])).payload["custom_id"] for _ in range(2)]

    assert ids[0] != ids[1]
    assert (
        CustomId.parse(ids[0]) == CustomId.parse(ids[1]) == CustomId("elf.give", room.table_id, 1)
    )


@pytest.mark.parametrize("step", [-86400, -3600, -30, 30, 3600, 86400])
async def test_a_clock_that_steps_times_nobody_out_and_stalls_nothing(
    room, simulation, monkeypatch, step
):
    clock, now = simulation.clock, simulation.clock.now
    clock.pulse_seconds = 2
    await room.wait(61)
    seats = await deal(room, monkeypatch, pace="quick")
    monkeypatch.setattr(clock, "now", lambda: now() + step)

    await room.tap(seats[1], "My hand")
    await say(room, seats[1], "need", "Ace")
    await room.wait(44)
    assert "Time ran out" not in room.table.text
    await room.wait(10)
    assert "Time ran out for ElfA" in room.table.text


async def test_time_in_which_nothing_could_be_saved_is_given_back(
    room, simulation, monkeypatch, database
):
    simulation.clock.pulse_seconds = 2
    await room.wait(61)
    await deal(room, monkeypatch, pace="quick")

    async def full(_):
        raise StorageError("database or disk is full")

    with monkeypatch.context() as outage:
        outage.setattr(simulation.bot.database._backend, "transact", full)
        await room.wait(90)
    await room.wait(3)

    assert "Time ran out" not in room.table.text
    assert seconds_left(room) == pytest.approx(45, abs=4)


async def test_a_move_that_could_not_be_saved_leaves_time_to_try_again(
    room, seats, simulation, monkeypatch
):
    await room.wait(119)

    async def locked(_):
        raise StorageError("database is locked")

    with monkeypatch.context() as moment:
        moment.setattr(simulation.bot.services.tables.store, "commit", locked)
        await offer(room, seats[0], "2")
    await room.wait(9)

    assert "Time ran out" not in room.table.text


async def test_a_shard_that_gets_ready_during_a_shutdown_only_warns(simulation, caplog):
    await simulation.bot.database.close()

    await simulation.bot.get_cog("Upkeep").on_shard_ready(0)

    assert "Could not note which servers" in caplog.text
