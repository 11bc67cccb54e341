"""Timers are rows, and one sleeper waits for the earliest."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf

from bot.clock import Clock, Tasks
from bot.shards import UNSHARDED, Shards
from bot.storage.errors import StorageError
from bot.tables.service import Tables
from bot.tracebacks import frames

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
MARGIN_SECONDS = 0.001  # so that rounding never wakes the sleeper early


class Timers:
    def __init__(
        self,
        tables: Tables,
        clock: Clock,
        tasks: Tasks,
        may_run: Callable[[], Awaitable[bool]] | None = None,
    ) -> None:
        """If `may_run` says no, it must have called `run` with the shards that still may."""
        self._may_run = may_run
        self._tables = tables
        self._clock = clock
        self._tasks = tasks
        self._alarm: tuple[float, asyncio.Task[None]] | None = None
        self._shards = UNSHARDED.only()
        self._ticking = False
        self._then = inf  # the earliest moment asked for during a round
        tables.on_due = self.wake_by

    def run(self, shards: Shards = UNSHARDED) -> None:
        """For these shards' tables, and from now on no others."""
        self._shards = shards
        if self._alarm:  # it may have been set by a clock that has since stepped
            self._alarm[1].cancel()
            self._alarm = None
        if shards.ids:
            self.wake_by(self._clock.now())

    def wake_by(self, moment: float) -> None:
        if self._ticking:  # one round at a time, or each would tick the others' tables again
            self._then = min(self._then, moment)
            return
        if self._alarm:
            set_for, sleeper = self._alarm
            if set_for <= moment:
                return
            sleeper.cancel()
        self._alarm = moment, self._tasks.spawn(self._sleep_until(moment))

    async def _sleep_until(self, moment: float) -> None:
        await self._clock.sleep(max(0, moment - self._clock.now()) + MARGIN_SECONDS)
        self._alarm, self._ticking, self._then = None, True, inf
        try:
            upcoming = await self._tick() if self._shards.ids else None
        finally:
            self._ticking = False
        if (moment := min(self._then, upcoming or inf)) < inf:
            self.wake_by(moment)

    async def _tick(self) -> float | None:
        """Returns when the next is due."""
        store, now = self._tables.store, self._clock.now()
        try:
            due = await store.due(now, self._shards)
            if due and (self._may_run is None or await self._may_run()):
                await self._tables.catch_up(due)
            return await store.next_due(self._shards)
        except Exception as error:  # or no timer would ever run again
            cause = error if isinstance(error, StorageError) else frames(error)
            log.warning("Could not run the deadlines: %s", cause)
        retry = self._clock.now() + RETRY_SECONDS
        with suppress(StorageError):  # the others need not wait for a table that fails
            return min(retry, await store.next_due(self._shards, after=now) or inf)
        return retry
