"""Kills the bot and cuts its gateway, and knows when it was there to be played with."""

import asyncio
import math
import time
from collections import Counter
from contextlib import contextmanager, suppress

from tests.chaos.invariants.answers import Outage
from tests.wire import until

CUT_CHANCE = 0.15
KILLS_BETWEEN_CALMS = 50
# A restart repairs every screen and winds every clock back. Only a long life lets deadlines
# pass, and shows a table that would have stayed behind.
CALM_SECONDS = 60
SUSPECT_SECONDS = 15
BEFORE_A_MISHAP_SECONDS = 4  # and after, so that no restart hides what it did


class Havoc:
    def __init__(self, fake, bot, inspector, chance):
        self.fake = fake
        self.bot = bot
        self.inspector = inspector
        self.chance = chance
        self.kills = 0
        self.cuts = 0
        self.mishaps = Counter()
        self.downtime = 0
        self.is_up = asyncio.Event()
        self.is_up.set()
        self._down_since = None
        self._born_at = self.uptime()
        self._watching = []

    def uptime(self):
        """A clock that stands still while the bot is away."""
        return (self._down_since or time.monotonic()) - self.downtime

    @contextmanager
    def watching(self):
        """Kills are put off while this drags on. Yields a stopwatch that each kill resets."""
        self._watching.append(since := self.uptime())
        try:
            yield lambda: self.uptime() - max(since, self._born_at)
        finally:
            self._watching.remove(since)

    async def wreak(self, kills, progress, mishaps=()):
        """Spread the kills and mishaps over a run, of which `progress()` is the part done."""
        to_come = self.chance.sample(mishaps, len(mishaps))
        while self.kills < kills or to_come:
            if to_come and self.kills / kills >= 1 - len(to_come) / (len(mishaps) + 1):
                mishap, seconds = to_come.pop()
                await self.live(BEFORE_A_MISHAP_SECONDS)
                await mishap(self, seconds)
                self.mishaps[mishap.__name__] += 1
                await self.live(BEFORE_A_MISHAP_SECONDS)
            await self.live(self.chance.uniform(0.1, 4))
            is_suspect = self.uptime() - min(self._watching, default=math.inf) > SUSPECT_SECONDS
            if progress() >= self.kills / kills and not is_suspect:
                await self.kill()
                if self.kills % KILLS_BETWEEN_CALMS == KILLS_BETWEEN_CALMS // 2:
                    await self.live(CALM_SECONDS)
            if not self.cuts or self.chance.random() < CUT_CHANCE:
                await self.live(self.chance.uniform(0.5, 2))
                await self.cut()

    async def kill(self, meanwhile=lambda: None):
        with self.outage("kill"):
            await self.bot.kill()
            self.kills += 1
            self._born_at = self.uptime()
            self.inspector.after_kill()
            meanwhile()
            # Trouble at login ends the process by design, and is the supervisor's to retry.
            rate, self.fake.faults.rate = self.fake.faults.rate, 0
            await self.bot.start()
            self.fake.faults.rate = rate

    async def cut(self):
        gateway = self.fake.gateway
        with self.outage("disconnect"):
            self.cuts += 1
            gateway.may_resume.clear()
            await gateway.disconnect(repeat=self.chance.choice([0, 10, 100]))
            await asyncio.sleep(self.chance.choice([0, 0, 0, 1, 4]))
            gateway.may_resume.set()
            await until(lambda: gateway.is_connected, seconds=60)

    async def live(self, seconds):
        with suppress(TimeoutError):
            await asyncio.wait_for(self.bot.process.wait(), seconds)
            raise RuntimeError("the bot exited by itself")

    @contextmanager
    def outage(self, cause, excuses=True):
        self._down_since = time.monotonic()
        self.inspector.turns.outages.append(outage := Outage(cause, self._down_since))
        self.inspector.answers.outages += [outage] * excuses
        self.is_up.clear()
        yield
        outage.until = time.monotonic()
        self.downtime += outage.until - outage.since
        self._down_since = None
        self.is_up.set()
