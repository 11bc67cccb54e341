"""Notices when the bot cannot hear clicks or save them, and when it can again."""

import asyncio
import logging
from collections.abc import Callable
from enum import Enum, auto
from math import inf

import discord

from bot.clock import Clock, Tasks
from bot.discord_internals import gateway_silence, send_heartbeat
from bot.shards import UNSHARDED, Shards
from bot.storage.errors import StorageError
from bot.storage.queries.heartbeat import Heartbeat
from bot.tables.outages import BLINK_SECONDS, STALL_SECONDS, Outages

log = logging.getLogger(__name__)

# discord.py gives up on a silent gateway only after a minute, so the bot asks for signs of life.
ASK_AFTER_SECONDS, SILENT_AFTER_SECONDS = 4, 10
# Before timers run. Less than a deadline's grace, so the sign of life is later than the deadline.
FRESH_SECONDS = 2
ANSWER_SECONDS, GLANCE_SECONDS = 3, 0.02


class Cause(Enum):
    DISCONNECTED = auto()
    SILENT = auto()
    CANNOT_SAVE = auto()


class Watchdog:
    def __init__(
        self,
        client: discord.AutoShardedClient | None,
        outages: Outages,
        heartbeat: Heartbeat,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        # For a shard, and whether its deadlines have moved and must be committed.
        self.on_change: Callable[[int, bool], None] = lambda *_: None
        self.serving: Callable[[], Shards] = UNSHARDED.only
        self._client = client
        self._outages = outages
        self._heartbeat = heartbeat
        self._clock = clock
        self._tasks = tasks
        self._shards = UNSHARDED
        self._saved_at = inf
        self._saving: asyncio.Task[None] | None = None

    async def start(self, shards: Shards) -> None:
        self._shards, self._saved_at = shards, self._clock.now()
        for shard, since in (await self._heartbeat.last_alive(shards, self._saved_at)).items():
            self._outages.begin(shards.only(shard), Cause.DISCONNECTED, since)
        self._tasks.spawn(self._watch_forever())

    def is_down(self, shard: int) -> bool:
        return self._outages.are_on(self._shards.only(shard))

    def begin(self, shard: int, cause: Cause, since: float) -> None:
        was_down = self.is_down(shard)
        self._outages.begin(self._shards.only(shard), cause, since)
        if not was_down:
            self.on_change(shard, False)

    def end(self, shard: int, cause: Cause) -> None:
        shards, now = self._shards.only(shard), self._clock.now()
        if (since := self._outages.end(shards, cause)) is not None:
            if counts := now - since > BLINK_SECONDS:
                self._outages.add(since, now, shards)
            self.on_change(shard, counts)

    async def confirm(self) -> bool:
        """Whether every shard that is being served has just been heard from."""
        return not self._has_jumped() and all(
            await asyncio.gather(*map(self._answers, self.serving().ids))
        )

    async def beat(self) -> None:
        now = self._clock.now()
        try:
            # Not for the others: until their lost time is committed, the old mark must stand.
            await self._heartbeat.beat(self.serving(), now)
        except StorageError as error:
            log.warning("Could not write to the database: %s", error)
            self._cannot_save()
        else:
            self._saved_at = self._clock.now()
            for shard in self._shards.ids:
                self.end(shard, Cause.CANNOT_SAVE)

    async def _watch_forever(self) -> None:
        self._has_jumped()
        while True:
            await self._clock.sleep(self._clock.pulse_seconds)
            self._has_jumped()
            for shard in self._shards.ids:
                self._listen(shard)
            if self._saving is None or self._saving.done():
                self._saving = self._tasks.spawn(self.beat())
            elif self._clock.now() - self._saved_at > self._clock.pulse_seconds + STALL_SECONDS:
                self._cannot_save()

    def _has_jumped(self) -> bool:
        now = self._clock.now()
        if jumped := self._outages.note_awake(now, self._clock.pulse_seconds):
            log.warning("The process was frozen, or the clock has stepped. Deadlines are adjusted")
            self._saved_at = now
            for shard in self._shards.ids:
                self.on_change(shard, True)
        return jumped

    def _cannot_save(self) -> None:
        for shard in self._shards.ids:
            self.begin(shard, Cause.CANNOT_SAVE, self._saved_at)

    def _listen(self, shard: int) -> None:
        if (silence := self._silence(shard)) <= ASK_AFTER_SECONDS:
            self.end(shard, Cause.SILENT)
        elif self._client and silence < inf:
            self._tasks.spawn(send_heartbeat(self._client, shard))
        if silence > SILENT_AFTER_SECONDS:
            self._fell_silent(shard)

    async def _answers(self, shard: int) -> bool:
        if self._client and self._silence(shard) > FRESH_SECONDS:
            self._tasks.spawn(send_heartbeat(self._client, shard))
        for _ in range(round(ANSWER_SECONDS / GLANCE_SECONDS)):
            if self._silence(shard) <= FRESH_SECONDS:
                return True
            await asyncio.sleep(GLANCE_SECONDS)
        self._fell_silent(shard)
        return False

    def _fell_silent(self, shard: int) -> None:
        silence = self._silence(shard)
        self.begin(shard, Cause.SILENT, self._clock.now() - (silence if silence < inf else 0))

    def _silence(self, shard: int) -> float:
        return gateway_silence(self._client, shard) if self._client else 0
