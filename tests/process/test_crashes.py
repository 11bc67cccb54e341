"""What only a real process can suffer. tests/chaos kills it at random moments too."""

import resource
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support import elf_players as players
from tests.support.elf_players import is_giving
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until


def query(folder, sql):
    with closing(sqlite3.connect(folder / "elf.db")) as database:
        return database.execute(sql).fetchall()


@pytest.mark.slow
async def test_a_kill_straight_after_an_answer_loses_nothing(fake, tmp_path):
    room = WireRoom(fake, NAMES[:4])
    async with BotProcess(fake, tmp_path) as bot:
        await room.begin("elf")
        await players.offer(room, players.awaited(room))
        await room.tap(players.awaited(room), "Take it")
        await bot.kill()

        await bot.start()
        assert query(tmp_path, "SELECT count(*) FROM events WHERE kind = 'Passed'") == [(1,)]
        await players.play_out(room)
        await bot.kill()
        await bot.start()

    assert query(tmp_path, "SELECT sum(amount) FROM scores WHERE statistic = 'played'") == [(4,)]


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_refuses_the_move_and_keeps_the_game(fake, tmp_path):
    room = WireRoom(fake, NAMES[:4])
    async with BotProcess(fake, tmp_path) as bot:
        await room.begin("elf")
        await players.offer(room, players.awaited(room))
        taker = players.awaited(room)
        limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))

        await room.tap(taker, "Take it")
        await until(lambda: any("couldn't save" in m.text for m in room.private(taker)))
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
        await room.tap(taker, "Take it")

        await until(lambda: f"{taker.name} took" in room.table.text)
    assert "Traceback" not in bot.log


@pytest.mark.slow
async def test_a_second_copy_started_by_mistake_corrupts_nothing(fake, tmp_path):
    room = WireRoom(fake, NAMES[:4])
    async with BotProcess(fake, tmp_path) as first, BotProcess(fake, tmp_path) as second:
        await room.begin("elf")
        for turn in range(1, 6):
            await until(lambda: is_giving(room.table) or room.is_over)
            if room.is_over:
                break
            await players.offer(room, players.awaited(room))
            await until(lambda: "Take it" in room.table.buttons)
            await room.tap(players.awaited(room), "Take it")
            passes = "SELECT count(*) FROM events WHERE kind = 'Passed'"
            await until(lambda turn=turn, passes=passes: query(tmp_path, passes) == [(turn,)])
        await second.terminate()
        await first.terminate()
        await first.start()
        await until(lambda: is_giving(room.table) or room.is_over)
        await players.play_out(room)

    assert query(tmp_path, "SELECT sum(amount) FROM scores WHERE statistic = 'played'") == [(4,)]
    assert query(tmp_path, "PRAGMA integrity_check") == [("ok",)]
    assert "Traceback" not in first.log + second.log
