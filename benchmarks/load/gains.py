"""What each optimisation is worth: two bots side by side, one of them with it switched off."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from benchmarks.load import long_game, speed
from benchmarks.load.figures import Report, ms, percentile
from benchmarks.load.subject import Subject, running

TABLES, MANY_TABLES = 400, 1000
WARM_UP_A_TABLE, SLICES, CLICKS_A_SLICE = 6, 16, 250

# Switching off "nothing" shows how much is chance.
FOR_CPU = (
    *("nothing", "recent-tables", "shared-views", "text-caches", "unlinking", "cached-payload"),
    *("raw-requests", "one-hop", "shared-commits"),
)
FOR_SLOWEST = ("timers-in-turn", "rare-collections", "gateway-filter", "bucket-sweep", "uvloop")
FOR_BURSTS = ("early-acknowledgement", "move-queue", "connection-pool")
FOR_LONG_GAMES = ("nothing", "log-thread", "log-cache", "drawing-thread", "quick-switching")

Trial = Callable[[Subject, Subject], Awaitable[str]]


async def measure(folder: Path, _database: str | None, report: Report) -> None:
    for names, trial, tables in (
        (FOR_CPU, _cpu, TABLES),
        (FOR_SLOWEST, _slowest, MANY_TABLES),
        (FOR_BURSTS, _bursts, MANY_TABLES),
    ):
        for name in names:
            report.say(f"without {name}", await _side_by_side(folder, name, trial, tables))
    for name in FOR_LONG_GAMES:
        waits = await long_game.waits(folder / f"{name}-long", None, command=_command(name))
        report.say(f"without {name}", "; ".join(wait.summary for wait in waits))


async def _side_by_side(folder: Path, name: str, trial: Trial, tables: int) -> str:
    async with (
        running(folder / f"{name}-off", tables, command=_command(name)) as off,
        running(folder / f"{name}-on", tables, command=_command("nothing")) as on,
    ):
        for bot in (off, on):
            bot.crowd.play(tables)
        await _flat_out(off, on, WARM_UP_A_TABLE * tables)
        return await trial(off, on)


async def _cpu(off: Subject, on: Subject) -> str:
    """At the same time, since a machine's speed drifts by more than most of the gains."""
    before = [await _used(bot) for bot in (off, on)]
    for _ in range(SLICES):
        await _flat_out(off, on, CLICKS_A_SLICE)
    return await _cost(off, on, before)


async def _slowest(off: Subject, on: Subject) -> str:
    """By turns, at the benchmark's rates of clicks and chat."""
    before = [await _used(bot) for bot in (off, on)]
    latencies: list[list[float]] = [[], []]
    for _ in range(SLICES // 2):
        for bot, own in zip((off, on), latencies, strict=True):
            own += await speed.play_slice(bot, CLICKS_A_SLICE / speed.CLICKS_A_SECOND)
    slowest = " against ".join(
        f"99th percentile {ms(percentile(own, 0.99))}, slowest {ms(max(own))}" for own in latencies
    )
    return f"{await _cost(off, on, before)}, {slowest}"


async def _used(bot: Subject) -> tuple[float, int]:
    return bot.cpu_seconds, await bot.moves()


async def _cost(off: Subject, on: Subject, before: list[tuple[float, int]]) -> str:
    without, usual = [
        (bot.cpu_seconds - cpu) / (await bot.moves() - moves)
        for bot, (cpu, moves) in zip((off, on), before, strict=True)
    ]
    return f"CPU a move {without / usual - 1:+.0%}, memory {off.megabytes - on.megabytes:+.0f} MB"


async def _bursts(*bots: Subject) -> str:
    figures = []
    for bot in bots:
        last = max(await bot.crowd.gate.at_once(bot.crowd.seated))
        idle = await bot.seconds_until_idle()
        figures += [f"last answer {last:.2f} s, idle {idle:.1f} s later, {bot.megabytes:.0f} MB"]
    return " against ".join(figures)


async def _flat_out(off: Subject, on: Subject, clicks: int) -> None:
    await asyncio.gather(*(bot.crowd.gate.flat_out(clicks) for bot in (off, on)))


def _command(name: str) -> tuple[str, ...]:
    return sys.executable, "-m", "benchmarks.load.without", name, "run"
