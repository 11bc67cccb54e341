"""What only a real process can suffer. tests/chaos kills it at random moments too."""

import resource
import sys

import pytest

from tests.process.commands import PASSES, PLAYED, query
from tests.support import elf_players as players
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until


@pytest.mark.slow
async def test_a_kill_straight_after_an_answer_loses_nothing(fake, tmp_path):
    room = WireRoom(fake, NAMES[:4])
    async with BotProcess(fake, tmp_path) as bot:
        await room.begin("elf")
        await players.offer(room, players.awaited(room))
        await room.tap(players.awaited(room), "Take it")
        await bot.kill()

        await bot.start()
        assert query(tmp_path / "elf.db", PASSES) == [(1,)]
        await players.play_out(room)
        await bot.kill()
        await bot.start()

    assert query(tmp_path / "elf.db", PLAYED) == [(4,)]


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
