"""Runs the benchmark, prints each figure beside its target, and fails if one is missed."""

import asyncio
import gc
import os
import resource
import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.load import full_tables, gains, history, long_game, speed
from benchmarks.load.figures import Report
from benchmarks.load.subject import Subject, running
from benchmarks.load.traffic import Traffic
from tests.postgres import server

FEW_TABLES, TABLES, MANY_TABLES = 100, 1000, 10_000
PARTS = ("crowd", "each-game", "full-tables", "long-game")
OPEN = "SELECT count(*) FROM tables WHERE closed_at IS NULL"


@click.command()
@click.option("--moves", default=100_000, help="How many to watch memory over.")
@click.option("--slices", default=5, help="Of 1,000 clicks, for the bot and for the floor.")
@click.option("--tables", default=MANY_TABLES, help="How many to have open in the end.")
@click.option("--games", default=1_000_000, help="How many finished ones to store.")
@click.option(
    "--part", "parts", type=click.Choice([*PARTS, "gains"]), multiple=True, help="Run only this."
)
@click.option("--postgres", is_flag=True, help="Start a PostgreSQL server, and use that.")
def main(
    moves: int, slices: int, tables: int, games: int, parts: tuple[str, ...], postgres: bool
) -> None:
    """A 0 leaves that part out. The targets are meant for the defaults."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    gc.disable()  # this process's pauses would be taken for the bot's
    report = Report()
    # Beside the checkout, since the system's temporary folder may be in memory and never sync.
    with (
        TemporaryDirectory(prefix=".bench-", dir=".") as name,
        server(durable=True) if postgres else nullcontext() as database,
    ):
        folder = Path(name).resolve()
        runs = {
            "crowd": partial(_crowd, moves, slices, tables, 0 if postgres else games, folder),
            "each-game": partial(speed.each_game, folder),
            "full-tables": partial(full_tables.measure, folder / "full"),
            "long-game": partial(long_game.measure, folder / "long"),
            "gains": partial(gains.measure, folder),
        }
        for part in parts or PARTS:
            asyncio.run(runs[part](database, report))
    print(report.summary())
    sys.exit(bool(report.missed))


async def _crowd(
    moves: int,
    slices: int,
    tables: int,
    games: int,
    folder: Path,
    database: str | None,
    report: Report,
) -> None:
    async with running(folder / "bot", max(tables, TABLES), database=database) as bot:
        crowd, traffic = bot.crowd, Traffic(bot.crowd)
        crowd.play(FEW_TABLES)
        await crowd.gate.flat_out(5000)
        with_few = bot.megabytes

        # Meanwhile, since nothing is timed until it is done.
        storing = asyncio.create_task(history.store_games(folder / "bot/elf.db", folder, games))
        await crowd.begin_and_leave(crowd.rooms[TABLES:])
        crowd.play(TABLES)
        await crowd.gate.flat_out(15_000)
        traffic.edits_without_token.clear()  # 9,000 new tables pushed the first ones' tokens out
        warm, first = bot.megabytes, await bot.moves()
        # The slices make about 800 moves each, which count too.
        await _flat_out(bot, until=first + moves - 700 * slices)
        await storing
        await asyncio.to_thread(os.sync)
        if slices:
            await speed.against_the_floor(bot, folder / "floor", slices, report)
        await _flat_out(bot, until=first + moves)
        if moves:
            detail = f"Over {await bot.moves() - first} moves"
            report.hold("memory growth", bot.megabytes - warm, 2, " MB", detail)
        traffic.report(report)
        if tables:
            detail = (
                f"{bot.megabytes:.1f} MB with {await bot.count(OPEN)} open,"
                f" {with_few:.1f} MB with {FEW_TABLES}"
            )
            report.hold("memory with many tables", bot.megabytes / with_few, 1.1, "x", detail)
        await speed.burst(bot, report)
    if games:
        await history.few_and_many(folder, games, report)


async def _flat_out(bot: Subject, until: int) -> None:
    while await bot.moves() < until:
        await asyncio.gather(bot.crowd.gate.flat_out(2000), bot.crowd.chat(2, 100))


main()
