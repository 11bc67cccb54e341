"""A whole run: the fake, the bot, the parties, and what is done to them."""

import asyncio
import sys
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from tests.chaos import mishaps, night_mischief
from tests.chaos.evening import CATCH_UP_SECONDS, Evening
from tests.chaos.havoc import Havoc
from tests.chaos.inspector import Inspector
from tests.chaos.invariants import nights
from tests.chaos.night import GameNight
from tests.chaos.outside import EveningOutside
from tests.chaos.process import SHORT_BREAKS
from tests.chaos.records import Records
from tests.support.rooms import OUTSIDE
from tests.wire import BotProcess, FakeDiscord, until

GUILDS = 25
# People slow down when the bot does. Without this, a run would measure the machine.
CLICKS_IN_FLIGHT = 16
HEEDLESS_CHANCE = 0.03  # of clicking although the bot is away
FAULT_RATE = 0.01
LATENCY_SECONDS = 0.025
HANG_SECONDS = 25  # longer than the bot waits for an edit
SETTLE_SECONDS = 3
CLOCK_LOOK_SECONDS = 0.5
NIGHT_SECONDS, WIND_UP_SECONDS = 600, 90  # of the bot being up
COMMAND = (sys.executable, "-m", "tests.chaos.process")
CACHED_BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}  # or each restart compiles the bot again


@dataclass(frozen=True)
class Plan:
    games: int
    kills: int
    seed: int
    tables: int = 80
    nights: int = 4  # on at once, besides those
    outside: int = 8  # tables in DMs and in servers without the bot, besides those
    large: bool = True  # whether a few tables seat 8 to 13, and a few nights 23
    mishaps: tuple = tuple(mishaps.FULL)  # each with how long it lasts


class Run:
    def __init__(self, plan, directory, say=lambda line: None):
        self.plan = plan
        self.directory = directory
        self.say = say
        self.chance = Random(plan.seed)
        self.fake = FakeDiscord(record_requests=False)
        self.records = Records(directory / "elf.db")
        self.inspector = Inspector(self.fake, self.records, say)
        self.havoc = None
        self.evenings = {}
        self.evenings_outside = []
        self.nights = []
        self.played = 0
        self.seconds = 0
        self._in_flight = asyncio.Semaphore(CLICKS_IN_FLIGHT)
        self._under_way = 0

    @property
    def is_closing(self):
        """No more tables are needed, so those who walked away come back."""
        enough = self.played + self._under_way >= self.plan.games
        is_through = self.havoc.mishaps.total() == len(self.plan.mishaps)
        return enough and is_through and self.havoc.kills >= self.plan.kills

    @asynccontextmanager
    async def turn(self):
        if self.chance.random() < HEEDLESS_CHANCE:
            yield
            return
        async with self._in_flight:
            await self.havoc.is_up.wait()
            yield

    async def play(self):
        began = time.monotonic()
        async with self.fake as fake:
            fake.user_installs = True
            guilds = [fake.add_guild(f"Workshop {number}") for number in range(GUILDS)]
            env = CACHED_BYTECODE | {SHORT_BREAKS: "1"}
            async with BotProcess(fake, self.directory, COMMAND, env=env) as bot:
                self.havoc = Havoc(fake, bot, self.inspector, Random(f"{self.plan.seed} havoc"))
                self._watch()
                self._spoil()
                watching = asyncio.create_task(self._watch_clocks())
                try:
                    await self._play_all(guilds)
                    if not watching.cancel():
                        watching.result()
                    if code := await bot.terminate():
                        self.inspector.report("log", [f"the bot exited with code {code}"])
                finally:
                    watching.cancel()
                    (self.directory / "bot.log").write_text(bot.log)
        self.inspector.at_the_end(bot.log)
        self.inspector.after_nights(await nights.stored(self.records.path))
        self.seconds = time.monotonic() - began

    def _watch(self):
        self.fake.on_message = self.inspector.on_message
        self.fake.on_interaction = self.inspector.on_interaction
        self.fake.on_request = self.inspector.on_request
        self.fake.on_response = self.inspector.on_response

    async def _watch_clocks(self):
        while True:
            await asyncio.sleep(CLOCK_LOOK_SECONDS)
            if self.havoc.is_up.is_set():
                self.inspector.look_at_clocks(self.havoc.uptime())

    def _spoil(self):
        faults = self.fake.faults
        faults.chance = Random(f"{self.plan.seed} faults")
        faults.rate, faults.latency, faults.hang_seconds = FAULT_RATE, LATENCY_SECONDS, HANG_SECONDS
        self.fake.limits.enforced = True

    async def _play_all(self, guilds):
        plan = self.plan
        tables = min(plan.tables, plan.games)

        def progress():
            # The kills are over when the last table opens, and not when it closes.
            return self.played / (plan.games - tables) if plan.games > tables else 1

        async with asyncio.TaskGroup() as group:
            group.create_task(self.havoc.wreak(plan.kills, progress, plan.mishaps))
            for _ in range(tables):
                group.create_task(self._host_evenings(guilds))
            for _ in range(plan.outside):
                group.create_task(self._host_evenings_outside(guilds))
            for _ in range(plan.nights):
                group.create_task(self._host_nights(guilds))
        self.fake.faults.rate = 0
        await asyncio.sleep(SETTLE_SECONDS)
        # A click that was delivered late may have opened a rematch after everybody had gone.
        evenings = [*self.evenings.values(), *self.evenings_outside]
        await asyncio.gather(*(evening.finish() for evening in evenings))
        with suppress(TimeoutError):  # which the invariants then report
            unfinished = "SELECT id FROM nights WHERE NOT retired"
            await until(lambda: not self.records.query(unfinished), WIND_UP_SECONDS)
            await until(self._are_endings_up, CATCH_UP_SECONDS)

    def _are_endings_up(self):
        """Nobody at a night waits for a table's ending, and its edit may be one that hangs."""
        rows = self.records.query("SELECT * FROM tables WHERE NOT retired")
        return not any(map(self.inspector.lagging, rows))

    async def _host_nights(self, guilds):
        """At least one, since a short run has opened its last table as soon as it begins."""
        while len(self.nights) < self.plan.nights or not self.is_closing:
            number = len(self.nights)
            chance = Random(f"{self.plan.seed} night {number}")
            programme = night_mischief.programme(number, chance, self.plan.large)
            night = GameNight(self, chance.choice(guilds), programme, chance, self.havoc.uptime)
            night.at_a_table = partial(night_mischief.at_a_table, night)
            self.nights.append(night)
            spending = asyncio.create_task(night.spend())
            give_up_at = self.havoc.uptime() + NIGHT_SECONDS
            while not spending.done() and self.havoc.uptime() < give_up_at:
                await asyncio.wait([spending], timeout=1)
            if not spending.cancel():  # or it is reported at the end, as not wound up
                spending.result()

    async def _host_evenings_outside(self, guilds):
        """Each game in each kind of place in turn. They are long, so none begins late in a run."""
        plan, evenings = self.plan, self.evenings_outside
        while len(evenings) < plan.outside or self.played + self._under_way < plan.games:
            number = len(evenings)
            place, game = OUTSIDE[number // 2 % len(OUTSIDE)], ("elf", "imp")[number % 2]
            chance = Random(f"{plan.seed} outside {number}")
            evenings.append(EveningOutside(self, place, chance.choice(guilds), game, chance))
            await evenings[-1].spend()

    async def _host_evenings(self, guilds):
        while not self.is_closing:
            number = len(self.evenings)
            game, chance = ("elf", "imp")[number % 2], Random(f"{self.plan.seed} party {number}")
            evening = Evening.in_server(self, chance.choice(guilds), game, chance)
            self.evenings[evening.party.channel.id] = evening
            self._under_way += 1
            await evening.spend()
            self._under_way -= 1
            self.played += evening.games or evening.gave_up
