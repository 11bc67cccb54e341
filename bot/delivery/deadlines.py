"""Timers are rows, and one sleeper waits for the earliest."""

import asyncio
import logging

from bot.clock import Clock, Tasks
from bot.delivery.courier import Courier
from bot.storage.errors import StorageError
from bot.tables.service import Tables

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
MARGIN_SECONDS = 0.001  # so that rounding never wakes the sleeper early


class Deadlines:
    def __init__(self, tables: Tables, courier: Courier, clock: Clock, tasks: Tasks) -> None:
        self._tables = tables
        self._courier = courier
        self._clock = clock
        self._tasks = tasks
        self._alarm: tuple[float, asyncio.Task[None]] | None = None
        self._running = False
        tables.on_due = self.wake_by

    def run(self) -> None:
        self._running = True
        self.wake_by(self._clock.now())

    def hold(self) -> None:
        self._running = False

    def wake_by(self, moment: float) -> None:
        if self._alarm:
            set_for, sleeper = self._alarm
            if set_for <= moment:
                return
            sleeper.cancel()
        self._alarm = moment, self._tasks.spawn(self._sleep_until(moment))

    async def _sleep_until(self, moment: float) -> None:
        await self._clock.sleep(max(0, moment - self._clock.now()) + MARGIN_SECONDS)
        self._alarm = None
        if not self._running:
            return
        store = self._tables.store
        try:
            async for update in self._tables.tick_all(await store.due(self._clock.now())):
                self._tasks.spawn(self._courier.deliver(update))
            upcoming = await store.next_due()
        except StorageError as error:
            log.warning("Could not run the deadlines: %s", error)
            upcoming = self._clock.now() + RETRY_SECONDS
        if upcoming:
            self.wake_by(upcoming)
