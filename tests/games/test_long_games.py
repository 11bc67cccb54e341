"""A long game's log is read in a thread. benchmarks/load/long_game.py shows what that is for."""

import json
import threading

import pytest

from bot import long_work
from rules.elf import recap
from tests.support import elf_players, imp_players
from tests.support.players import press, press_in_private
from tests.support.rooms import NAMES, SimRoom


async def looked_back_on(room, game):
    await room.begin(game, people=4)
    await {"elf": elf_players, "imp": imp_players}[game].play_out(room)
    seen = [room.table.text, len(room.table.payload["attachments"])]
    for action in ("game.details", "game.replay"):
        await press(room, room.host, action)
        seen.append(room.told(room.host))
    await press_in_private(room, room.host, "game.replay")
    return [*seen, room.told(room.host)]


@pytest.mark.parametrize("game", ["elf", "imp"])
async def test_it_shows_the_same_as_a_short_one(simulated, monkeypatch, game):
    seen = []
    for long_log in (long_work.LONG_LOG, 1):
        monkeypatch.setattr(long_work, "LONG_LOG", long_log)
        async with simulated(f"elf{long_log}") as simulation:
            room = SimRoom(simulation, NAMES[:4])
            await simulation.env.settle()
            seen.append(await looked_back_on(room, game))

    assert seen[0] == seen[1]


async def test_the_event_loop_never_reads_it(room, monkeypatch):
    read, threads = recap.read, set()

    def noting_the_thread(log):
        threads.add(threading.current_thread())
        return read(log)

    monkeypatch.setattr(long_work, "LONG_LOG", 1)
    monkeypatch.setattr(recap, "read", noting_the_thread)

    await looked_back_on(room, "elf")

    assert threads
    assert threading.current_thread() not in threads


async def test_a_snapshot_holds_each_record_once_however_many_moves_made_it(room):
    await room.begin("elf", people=4)
    table_id = room.table_id
    await elf_players.play_out(room)

    row = await room.simulation.bot.services.tables.store.load(table_id)
    scores = json.loads(row.snapshot)["scores"]

    assert len({(score["user"], score["statistic"]) for score in scores}) == len(scores)
