"""Does a very long game's ending or Replay keep another table's clicks waiting?"""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.load.figures import Report, ms
from benchmarks.load.subject import Subject, running
from bot.clock import Clock
from bot.games.definition import deck_source
from bot.storage.engine.database import Database
from bot.storage.queries.discards import Discards
from bot.storage.queries.history import History
from bot.storage.queries.servers import Servers
from bot.storage.queries.tables import TableStore
from bot.tables import play
from bot.tables.dealer import Dealer
from bot.tables.game_log import GameLog
from bot.tables.model import Change, Logged, Table
from bot.tables.service import Tables
from rules.elf.game import ELF
from rules.elf.moves import AskAgain, Give, SayNeed, TakeFirst, TakeSecond
from rules.game import Refusal
from tests.support.players import press, press_in_private
from tests.support.rooms import NAMES, WireRoom
from tests.wire.waiting import until

LAPS, SEATS, STEPS = 200, 13, 5
MOST_MS = 20
BETWEEN_CLICKS = 0.005


@dataclass(frozen=True)
class Wait:
    what: str
    latencies: list[float]  # of the other table's clicks meanwhile
    usual: float
    took: float

    @property
    def longest(self) -> float:
        return max(self.latencies) - self.usual

    @property
    def summary(self) -> str:
        return f"{self.what} took {ms(self.took)}, and held up a click by {ms(self.longest)}"


async def measure(folder: Path, database: str | None, report: Report) -> None:
    for wait in await waits(folder, database):
        detail = f"The longest of {len(wait.latencies)} clicks, less their usual {ms(wait.usual)}"
        report.hold(f"wait for {wait.what}", 1000 * wait.longest, MOST_MS, " ms", detail)


async def waits(folder: Path, database: str | None, **how: Any) -> list[Wait]:
    async with running(folder, 1, database=database, **how) as bot:
        long, other = (WireRoom(bot.crowd.fake, NAMES[:SEATS]) for _ in range(2))
        await long.begin("elf", pace="slow")
        await other.begin("elf", people=4, pace="slow")
        await _lengthen(bot, long.table_id)
        moderator = long.guild.add_member("Moderator", moderator=True)
        await long.slash(moderator, "table stop")

        async def end() -> None:
            await press_in_private(long, moderator, "table.stop")
            await until(lambda: long.is_over and long.table.payload["attachments"], 60)

        async def replay() -> None:
            await press(long, long.host, "game.replay")
            for _ in range(STEPS):
                await press_in_private(long, long.host, "game.replay")

        usual = statistics.median(await _clicks_during(other, lambda: asyncio.sleep(2)))
        found = []
        for what, work in (("an ending", end), ("Replay", replay)):
            began = time.monotonic()
            latencies = await _clicks_during(other, work)
            found.append(Wait(what, latencies, usual, time.monotonic() - began))
        return found


async def _clicks_during(room: WireRoom, work: Callable[[], Awaitable[None]]) -> list[float]:
    """One after another, each by a new spectator, since a person may click only so fast."""
    working, latencies = asyncio.ensure_future(work()), []
    while not working.done():
        (more,) = room.table.offering("table.more")
        click = await room.guild.add_member("Reader").click(room.table.payload, more["custom_id"])
        latencies.append(click.latency)
        await asyncio.sleep(BETWEEN_CLICKS)
    await working
    return latencies


async def _lengthen(bot: Subject, table_id: int) -> None:
    """In one commit beside the running bot, since clicking it all would take many minutes."""
    async with aclosing(Database(bot.location)) as database:
        await database.connect()
        dealer = Dealer(deck_source([], Servers(database), database), Discards(database))
        tables = Tables(TableStore(database), [ELF], dealer, GameLog(History(database)), Clock())
        await tables.change(table_id, _play_on)


def _play_on(table: Table, now: float) -> Change:
    """At random, but never a move that brings the end nearer."""
    game, chance = table.game, Random(1)
    log: list[Logged] = []
    while table.state.lap <= LAPS:
        (seat,) = table.awaited
        moves = game.legal_moves(game.view(table.state, seat))
        kinds = (SayNeed,) if chance.random() < 0.1 else (Give, TakeFirst, TakeSecond, AskAgain)
        move = chance.choice([move for move in moves if isinstance(move, kinds)])
        step = game.apply(table.state, seat, move)
        if not (isinstance(step, Refusal) or step.state.ready):
            change = play.advance(Change(table), step, now, table.people[seat].user)
            table = change.table
            log += change.log
    return Change(table, log=tuple(log))
