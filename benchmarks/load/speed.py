"""CPU and latency at a fixed rate, in slices that alternate with the floor's, and a burst."""

import asyncio
import json
import os
import statistics
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.load.crowd import PLAYERS, Room
from benchmarks.load.figures import Report, ms, percentile
from benchmarks.load.subject import Subject, running
from tests.wire import messages

CLICKS_A_SECOND, CHAT_A_SECOND = 100, 20
SLICE_SECONDS = 10
TABLES_OF_A_GAME, WARM_UP_A_TABLE, SLICES_OF_A_GAME = 500, 10, 2
FLOOR = (sys.executable, "-m", "benchmarks.load.floor")


@dataclass(frozen=True)
class Comparison:
    cpu: float
    floor_cpu: float
    moves: int
    requests: int
    ours: list[float]  # each click's time to its response
    theirs: list[float]

    @property
    def cpu_ratio(self) -> float:
        return self.cpu / self.moves / (self.floor_cpu / len(self.theirs))

    @property
    def about_cpu(self) -> str:
        return (
            f"{ms(self.cpu / self.moves)} for each of {self.moves} moves, against"
            f" {ms(self.floor_cpu / len(self.theirs))} a click. A move takes"
            f" {len(self.ours) / self.moves:.2f} clicks"
            f" and {self.requests / self.moves:.2f} requests"
        )

    @property
    def slowest_ratio(self) -> float:
        return percentile(self.ours, 0.99) / percentile(self.theirs, 0.99)

    @property
    def about_latency(self) -> str:
        slowest, medians = (
            " against ".join(ms(percentile(each, share)) for each in (self.ours, self.theirs))
            for share in (0.99, 0.5)
        )
        return f"{slowest} over {len(self.ours)} clicks each; medians {medians}"


async def against_the_floor(bot: Subject, folder: Path, slices: int, report: Report) -> None:
    async with _floor(bot, folder) as floor:
        figures = await _compare(bot, floor, slices)
    report.say("the disk", f"syncs in {ms(_sync_time(folder))}")
    report.hold("CPU a move", figures.cpu_ratio, 2.5, "x", figures.about_cpu)
    report.hold("response, 99th percentile", figures.slowest_ratio, 4, "x", figures.about_latency)


async def each_game(folder: Path, database: str | None, report: Report) -> None:
    """In a process of its own, since CPU time cannot be split by game."""
    for game in PLAYERS:
        async with running(folder / game, TABLES_OF_A_GAME, database=database) as bot:
            bot.crowd.play(TABLES_OF_A_GAME, only=game)
            await bot.crowd.gate.flat_out(WARM_UP_A_TABLE * TABLES_OF_A_GAME)
            async with _floor(bot, folder / f"{game}-floor") as floor:
                figures = await _compare(bot, floor, SLICES_OF_A_GAME)
        report.say(f"{game}: CPU a move", f"{figures.cpu_ratio:.3g}x. {figures.about_cpu}")
        report.say(
            f"{game}: 99th percentile", f"{figures.slowest_ratio:.3g}x. {figures.about_latency}"
        )


@asynccontextmanager
async def _floor(bot: Subject, folder: Path) -> AsyncIterator[Subject]:
    """It answers with a table of the bot's median size."""
    rooms = bot.crowd.rooms[: bot.crowd.seated]
    tables = sorted((room.table.payload for room in rooms if _is_on(room)), key=_size)
    async with running(folder, len(rooms), command=FLOOR) as floor:
        floor.crowd.seated = len(rooms)
        for room in floor.crowd.rooms:
            floor.crowd.start(_click_forever(room, tables[len(tables) // 2]))
        if max(await floor.crowd.gate.at_rate(100, CLICKS_A_SECOND)) > 3:
            raise RuntimeError(f"the floor does not answer:\n{floor.process.log[:2000]}")
        await floor.crowd.gate.flat_out(len(rooms))
        yield floor


async def _compare(bot: Subject, floor: Subject, slices: int) -> Comparison:
    """The bot's clock and computers go on during the floor's slices, and all that counts."""
    moves, requests = await bot.moves(), bot.crowd.requests
    cpu, floor_cpu = bot.cpu_seconds, floor.cpu_seconds
    ours, theirs = [], []
    for _ in range(slices):
        ours += await play_slice(bot)
        theirs += await play_slice(floor)
    if max(theirs) == float("inf"):
        raise RuntimeError("the floor left a click unanswered")
    return Comparison(
        cpu=bot.cpu_seconds - cpu,
        floor_cpu=floor.cpu_seconds - floor_cpu,
        requests=bot.crowd.requests - requests,
        moves=await bot.moves() - moves,
        ours=ours,
        theirs=theirs,
    )


async def burst(bot: Subject, report: Report) -> None:
    latencies = await bot.crowd.gate.at_once(bot.crowd.seated)
    answered = [latency for latency in latencies if latency < 3]
    report.hold("late in a burst", len(latencies) - len(answered), 0, "", f"Of {len(latencies)}")
    detail = f"Of those answered. The bot was idle {await bot.seconds_until_idle():.1f} s later"
    report.hold("last answer in a burst", max(answered), 1.5, " s", detail)


async def play_slice(subject: Subject, seconds: float = SLICE_SECONDS) -> list[float]:
    crowd = subject.crowd
    latencies, _ = await asyncio.gather(
        crowd.gate.at_rate(round(seconds * CLICKS_A_SECOND), CLICKS_A_SECOND),
        crowd.chat(seconds, CHAT_A_SECOND),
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
