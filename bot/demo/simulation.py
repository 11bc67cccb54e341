"""Puts the bot on SimCord's virtual clock."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from random import Random

import simcord

from bot.app import ElfBot
from bot.clock import Clock
from bot.delivery.click_limit import ClickLimit
from bot.games.definition import BotGame
from bot.storage.engine.database import Location
from bot.tables.service import secret_seed

SETTLE_SECONDS = 30
UNLIMITED = ClickLimit(at_once=10**9)  # virtual time stands still between clicks


class VirtualClock(Clock):
    """Its sleepers wake only when the simulator's time is advanced."""

    env: simcord.Env
    pulse_seconds = 60

    def __init__(self) -> None:
        self.alarms: list[float] = []

    def now(self) -> float:
        return self.env.now().timestamp()

    def monotonic(self) -> float:
        return self.env.now().timestamp()

    async def sleep(self, seconds: float) -> None:
        self.alarms.append(alarm := self.now() + seconds)
        try:
            await self.env.external_wait(asyncio.sleep(seconds), reason="a timer")
        except simcord.SetupError:  # no event started this task, so nothing waits for it to settle
            await asyncio.sleep(seconds)
        finally:
            self.alarms.remove(alarm)


class Simulation:
    def __init__(
        self, database: Location, seed: int | None, games: Sequence[BotGame] | None = None
    ) -> None:
        self.clock = VirtualClock()
        self._database, self._games = database, games
        chance = Random(seed)
        self._new_seed: Callable[[], int] = (
            secret_seed if seed is None else lambda: chance.getrandbits(128)
        )
        self.bot = self._new_bot()
        self.env = self.clock.env = simcord.Env(self.bot, settle_timeout=SETTLE_SECONDS)

    async def restart(self, down_for: float = 0) -> None:
        """A new bot with nothing but the database, as after a crash."""
        await self.bot.services.tasks.cancel()
        await self.env.advance_time(down_for)
        old, self.bot = self.bot, self._new_bot()
        await self.env.restart_bot(self.bot)
        await old.database.close()

    def _new_bot(self) -> ElfBot:
        return ElfBot(self._database, self.clock, self._new_seed, UNLIMITED, games=self._games)


@asynccontextmanager
async def simulate(
    database: Location,
    seed: int | None = None,
    games: Sequence[BotGame] | None = None,
    *,
    starting_at: float | None = None,
) -> AsyncIterator[Simulation]:
    """`starting_at` is a Unix time. SimCord's own start is the same on every run."""
    simulation = Simulation(database, seed, games)
    if starting_at is not None:
        simulation.env.backend.advance_clock(starting_at - simulation.clock.now())
    try:
        await simulation.env.start()
        yield simulation
    finally:
        await simulation.env.shutdown()
        await simulation.bot.database.close()
