"""CPU and latency at a fixed rate, in slices that alternate with the floor's, and a burst."""

import asyncio
import json
import os
import statistics
import sys
import time
from pathlib import Path

from benchmarks.load.crowd import Room
from benchmarks.load.figures import Report, ms, percentile
from benchmarks.load.subject import Subject, running
from tests.wire import messages

CLICKS_A_SECOND, CHAT_A_SECOND = 100, 20
SLICE_SECONDS = 10
FLOOR = (sys.executable, "-m", "benchmarks.load.floor")


async def against_the_floor(bot: Subject, folder: Path, slices: int, report: Report) -> None:
    rooms = bot.crowd.rooms[: bot.crowd.seated]
    tables = sorted((room.table.payload for room in rooms if _is_on(room)), key=_size)
    typical = tables[len(tables) // 2]
    async with running(folder, len(rooms), command=FLOOR) as floor:
        floor.crowd.seated = len(rooms)
        for room in floor.crowd.rooms:
            floor.crowd.start(_click_forever(room, typical))
        if max(await floor.crowd.gate.at_rate(100, CLICKS_A_SECOND)) > 3:
            raise RuntimeError(f"the floor does not answer:\n{floor.process.log[:2000]}")
        await floor.crowd.gate.flat_out(len(rooms))

        # The bot's clock and computers go on during the floor's slices, and all that counts.
        cpu, floor_cpu, moves = -bot.cpu_seconds, -floor.cpu_seconds, -bot.moves
        ours, theirs = [], []
        for _ in range(slices):
            ours += await _slice(bot)
            theirs += await _slice(floor)
        cpu, floor_cpu = cpu + bot.cpu_seconds, floor_cpu + floor.cpu_seconds
        moves += bot.moves

    click = floor_cpu / len(theirs)
    if max(theirs) == float("inf"):
        raise RuntimeError("the floor left a click unanswered")
    report.say("table", f"{_size(typical)} bytes; the disk syncs in {ms(_sync_time(folder))}")
    detail = f"{ms(cpu / moves)} for each of {moves} moves, against {ms(click)} a click"
    report.hold("CPU a move", cpu / moves / click, 2.5, "x", detail)
    report.say("CPU a click", f"{cpu / len(ours) / click:.3g}x. {ms(cpu / len(ours))}")
    slowest, floor_slowest = percentile(ours, 0.99), percentile(theirs, 0.99)
    detail = (
        f"{ms(slowest)} against {ms(floor_slowest)} over {len(ours)} clicks each;"
        f" medians {ms(percentile(ours, 0.5))} and {ms(percentile(theirs, 0.5))}"
    )
    report.hold("response, 99th percentile", slowest / floor_slowest, 4, "x", detail)


async def burst(bot: Subject, report: Report) -> None:
    latencies = await bot.crowd.gate.at_once(bot.crowd.seated)
    answered = [latency for latency in latencies if latency < 3]
    detail = f"Of {len(latencies)}; the last answer took {max(answered):.2f} s"
    report.hold("late in a burst", len(latencies) - len(answered), 0, "", detail)


async def _slice(subject: Subject) -> list[float]:
    crowd = subject.crowd
    latencies, _ = await asyncio.gather(
        crowd.gate.at_rate(SLICE_SECONDS * CLICKS_A_SECOND, CLICKS_A_SECOND),
        crowd.chat(SLICE_SECONDS, CHAT_A_SECOND),
    )
    return latencies


async def _click_forever(room: Room, table: dict[str, object]) -> None:
    room.people = [room.guild.add_member("Elf")]
    body = {"components": table["components"], "flags": table["flags"]}
    room.channel.add(messages.composed(room.channel, room.guild.world.bot_user, body))
    await room.gate.turn()
    while True:
        await room.tap(room.host, "More")


def _is_on(room: Room) -> bool:
    return bool(room.messages()) and "More" in room.table.buttons


def _size(table: dict[str, object]) -> int:
    return len(json.dumps(table["components"]))


def _sync_time(folder: Path) -> float:
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(100):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    return statistics.median(times)
