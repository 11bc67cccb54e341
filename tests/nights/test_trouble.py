"""Restarts, and places that stop working. tests/process kills a real process."""

import pytest

from bot.nights import lengths
from bot.nights.lengths import SHORTEST_SIGN_UP
from bot.nights.runner import ARCHIVE_SECONDS, LOOK_SECONDS
from bot.nights.workers import RETRY_SECONDS
from bot.storage import schema
from bot.storage.engine.writer import Write
from bot.tables.timing import HOUR, MINUTE
from tests.nights.test_course import points
from tests.support import nights, schedules
from tests.support.players import press_in_private


async def test_an_outage_costs_a_game_none_of_its_time(crowd):
    await nights.begin(crowd, game="elf", minutes=3)

    await crowd.simulation.restart(down_for=HOUR)
    await crowd.wait(2 * MINUTE)

    assert len(nights.tables(crowd)) == 2
    await crowd.wait(2 * MINUTE)
    assert len((await points(crowd))[0]) == 13


async def test_a_night_winds_up_although_the_clock_steps_back_after_its_end(crowd, monkeypatch):
    await nights.begin(crowd, game="elf")
    await nights.end(crowd)
    clock = crowd.simulation.clock
    monkeypatch.setattr(clock, "now", lambda now=clock.now: now() - HOUR)

    await crowd.wait(2 * ARCHIVE_SECONDS)

    assert (await nights.state(crowd)).is_retired


async def test_an_outage_does_not_close_a_sign_up(room):
    await nights.sign_up(room)

    await room.simulation.restart(down_for=HOUR)
    await room.wait(MINUTE)

    assert "Start" in nights.board(room).buttons


async def test_a_restart_in_the_break_opens_the_next_game_once_in_the_same_threads(crowd):
    await nights.begin(crowd, game="elf")
    await nights.skip(crowd)
    await crowd.wait(lengths.TO_READ_THE_ENDING + 1)

    await crowd.simulation.restart(down_for=10)
    await crowd.wait(MINUTE)

    assert [len(crowd.inside(thread).pings) for thread in crowd.threads] == [2, 2]
    assert len(nights.tables(crowd)) == 2


async def test_a_deleted_thread_is_scored_as_it_stood_and_replaced(crowd):
    await nights.begin(crowd, game="elf")
    crowd.env.backend.delete_channel(crowd.threads[0].id)
    await crowd.env.settle()

    await nights.play_game(crowd)
    await nights.to_next_game(crowd)

    assert len((await points(crowd))[0]) == 13
    assert len(nights.tables(crowd)) == len(crowd.threads) == 2


async def test_a_lost_permission_pauses_the_night_and_is_not_tried_again_until_resumed(crowd):
    await nights.sign_up(crowd, game="elf")
    crowd.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=1)
    await crowd.tap(crowd.host, "Start", on=nights.board(crowd))
    await crowd.wait(20 * MINUTE)

    assert "could not make a thread" in nights.board(crowd).text
    assert len(nights.tables(crowd)) < 2
    await crowd.tap(crowd.host, "Resume", on=nights.board(crowd))
    assert len(nights.tables(crowd)) == 2


async def test_a_game_that_has_the_channel_sends_a_small_night_to_a_thread(room):
    await room.slash(room.people[4], "elf start")

    await nights.begin(room, 4, game="elf")

    (thread,) = room.threads
    assert room.inside(thread).table.offering("game.panel")
    assert room.table.offering("lobby.join")


async def test_a_damaged_table_is_a_draw_and_the_night_goes_on(room, caplog):
    await nights.begin(room, game="elf")
    await room.simulation.bot.database.write(Write(schema.tables.update().values(snapshot="{")))

    await room.wait(LOOK_SECONDS + 1)
    await nights.to_next_game(room)

    assert set((await points(room))[0].values()) == {50}
    assert "Game 2 of 3" in room.pings[-1]
    caplog.clear()


async def test_a_damaged_night_frees_its_channel(room, caplog):
    await nights.sign_up(room)
    await room.simulation.bot.database.write(Write(schema.nights.update().values(snapshot="{")))

    await room.wait(LOOK_SECONDS + 1)
    await room.slash(room.host, "elf start")

    assert room.table.offering("lobby.join")
    assert caplog.text.count("cannot be read") == 1
    caplog.clear()


async def test_a_deleted_channel_closes_the_night(room):
    await nights.sign_up(room)
    night = await nights.state(room)

    room.env.backend.delete_channel(room.channel.id)
    await room.wait(LOOK_SECONDS + RETRY_SECONDS + 2)

    assert (await room.simulation.bot.nights.look(night.id)).is_retired


async def test_after_a_night_long_outage_nobody_is_called_to_a_table(room):
    await nights.begin(room, game="elf")
    await nights.play_game(room)

    await room.simulation.restart(down_for=9 * HOUR)
    await room.wait(2 * MINUTE)

    assert "is the champion" in nights.board(room).text
    assert len(room.pings) == 1


@pytest.mark.parametrize(("minutes", "is_played"), [(40, True), (50, False)])
async def test_a_scheduled_sign_up_outlasts_an_outage_only_within_the_margin(
    room, owner, minutes, is_played
):
    await schedules.schedule(room, owner, game="elf")
    await schedules.until_sign_up(room)
    for person in room.people:
        await room.tap(person, "Join", on=nights.board(room))

    await room.simulation.restart(down_for=minutes * MINUTE)
    await room.wait(SHORTEST_SIGN_UP + 30)

    assert bool(nights.tables(room)) == is_played
    assert nights.is_over(room) != is_played


async def test_an_ending_that_discord_rejects_is_sent_again(room):
    await nights.begin(room, game="elf")
    await room.slash(room.host, "elf-night end")
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=400, times=2)

    await press_in_private(room, room.host, "night.end")
    await room.wait(RETRY_SECONDS + 1)

    assert nights.is_over(room)
