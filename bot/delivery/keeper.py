"""Looks after the tables through outages: gives back the time lost, and repairs the screens."""

import asyncio
import logging
from collections.abc import Iterable

from bot.clock import Clock, Tasks
from bot.delivery.courier import Courier
from bot.delivery.deadlines import RETRY_SECONDS, Deadlines
from bot.delivery.faults import Fault
from bot.storage.errors import StorageError
from bot.storage.notes import Notes
from bot.tables import clockwork
from bot.tables.service import Tables
from bot.tables.views import Update

log = logging.getLogger(__name__)

ALIVE = "alive-at"
BLINK_SECONDS = 2  # a reconnect this quick is not worth repainting every table for
REPAIRS_AT_ONCE = 16


class Keeper:
    def __init__(
        self, tables: Tables, courier: Courier, notes: Notes, clock: Clock, tasks: Tasks
    ) -> None:
        self._tables = tables
        self._courier = courier
        self._notes = notes
        self._clock = clock
        self._tasks = tasks
        self._deadlines = Deadlines(tables, courier, clock, tasks)
        self._away_since: float | None = None
        self._repaired = False
        self._pulse: asyncio.Task[None] | None = None
        courier.painter.on_shut_out = lambda table, fault: tasks.spawn(self._shut_out(table, fault))

    async def prepare(self) -> None:
        self._away_since = float(await self._notes.get(ALIVE) or self._clock.now())

    def connected(self) -> None:
        since, now = self._away_since, self._clock.now()
        if since is None:
            return
        self._away_since = None
        if now - since > BLINK_SECONDS or not self._repaired:
            self._tables.excuse(since, now)
            self._repaired = False
        self._deadlines.run()
        self._pulse = self._tasks.spawn(self._repair_and_beat())

    def disconnected(self) -> None:
        """Clicks cannot arrive, so no deadline may pass."""
        if self._away_since is None:
            self._away_since = self._clock.now()
            self._deadlines.hold()
            if self._pulse:
                self._pulse.cancel()

    async def abandon(self, table_ids: Iterable[int | None]) -> None:
        for table_id in filter(None, table_ids):
            self._courier.painter.shut_out(table_id)
            await self._shut_out(table_id, Fault.CHANNEL_GONE)

    async def _repair_and_beat(self) -> None:
        while True:
            try:
                if not self._repaired:
                    await self._repair()
                # Only after the repair: until the lost time is committed, the old mark must stand.
                await self._notes.put(ALIVE, str(self._clock.now()))
                await self._clock.sleep(self._clock.pulse_seconds)
            except StorageError as error:
                log.warning("Could not write to the database: %s", error)
                await self._clock.sleep(RETRY_SECONDS)

    async def _repair(self) -> None:
        """The last process may have died between a commit and its screen."""
        turns = asyncio.Semaphore(REPAIRS_AT_ONCE)
        async for update in self._tables.tick_all(await self._tables.store.on_screen()):
            self._tasks.spawn(self._repaint(update, turns))
        self._repaired = True

    async def _repaint(self, update: Update, turns: asyncio.Semaphore) -> None:
        async with turns:
            self._courier.postman.collect(update.public.id)
            await self._courier.pings.adopt_left_over(update.public)
            await self._courier.deliver(update)

    async def _shut_out(self, table_id: int, fault: Fault) -> None:
        gone = fault is Fault.CHANNEL_GONE
        try:
            outcome = await self._tables.change(
                table_id, clockwork.abandon if gone else clockwork.bar
            )
        except StorageError as error:  # its clock will close it in the end
            log.warning("Could not put table %d on hold: %s", table_id, error)
            return
        if isinstance(outcome, Update):
            await self._courier.deliver(outcome)
