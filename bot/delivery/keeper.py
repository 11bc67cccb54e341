"""Looks after the tables through outages: gives back the time lost, and repairs the screens."""

import asyncio
import logging
from collections.abc import Iterable

from bot.clock import Clock, Tasks
from bot.delivery.courier import Courier
from bot.delivery.deadlines import RETRY_SECONDS, Deadlines
from bot.delivery.faults import Fault
from bot.shards import UNSHARDED, Shards
from bot.storage.errors import StorageError
from bot.storage.notes import Notes
from bot.storage.pulse import Pulse
from bot.tables import clockwork
from bot.tables.service import Tables
from bot.tables.views import Update

log = logging.getLogger(__name__)

BLINK_SECONDS = 2  # a reconnect this quick is not worth repainting every table for
REPAIRS_AT_ONCE = 8  # few, so that they never queue far ahead of the games being played


class Keeper:
    def __init__(
        self, tables: Tables, courier: Courier, notes: Notes, clock: Clock, tasks: Tasks
    ) -> None:
        self._tables = tables
        self._courier = courier
        self._pulse = Pulse(notes)
        self._clock = clock
        self._tasks = tasks
        self._deadlines = Deadlines(tables, courier, clock, tasks)
        self._shards = UNSHARDED
        self._away_since: dict[int, float] = {}
        self._repaired: set[int] = set()  # shards whose lost time is committed
        self._repairs: dict[int, asyncio.Task[None]] = {}
        self._turns = asyncio.Semaphore(REPAIRS_AT_ONCE)
        courier.painter.on_shut_out = lambda table, fault: tasks.spawn(self._shut_out(table, fault))

    @property
    def serving(self) -> Shards:
        return self._shards.only(*self._repaired - self._away_since.keys())

    async def prepare(self, shards: Shards = UNSHARDED) -> None:
        self._shards = shards
        self._away_since = await self._pulse.last_alive(shards, self._clock.now())
        self._tasks.spawn(self._beat_forever())

    def connected(self, shard: int = 0) -> None:
        since, now = self._away_since.pop(shard, None), self._clock.now()
        if since is None:
            return
        if now - since > BLINK_SECONDS or shard not in self._repaired:
            self._tables.excuse(since, now, self._shards.only(shard))
            self._repaired.discard(shard)
            if repair := self._repairs.get(shard):
                repair.cancel()
            self._repairs[shard] = self._tasks.spawn(self._repair(shard))
        self._deadlines.run(self.serving)

    def disconnected(self, shard: int = 0) -> None:
        """Clicks cannot arrive, so no deadline may pass."""
        self._away_since.setdefault(shard, self._clock.now())
        self._deadlines.run(self.serving)
        if shard not in self._repaired and (repair := self._repairs.get(shard)):
            repair.cancel()

    async def abandon(self, table_ids: Iterable[int | None]) -> None:
        for table_id in filter(None, table_ids):
            self._courier.painter.shut_out(table_id)
            await self._shut_out(table_id, Fault.CHANNEL_GONE)

    async def _beat_forever(self) -> None:
        while True:
            await self._clock.sleep(self._clock.pulse_seconds)
            await self._beat()

    async def _beat(self) -> None:
        # Not for a shard under repair: until its lost time is committed, the old mark must stand.
        try:
            await self._pulse.beat(self.serving, self._clock.now())
        except StorageError as error:
            log.warning("Could not write to the database: %s", error)

    async def _repair(self, shard: int) -> None:
        """The last process may have died between a commit and its screen."""
        while True:
            try:
                table_ids = await self._tables.store.on_screen(self._shards.only(shard))
                async for update in self._tables.tick_all(table_ids):
                    if update.ping or update.news:
                        await self._courier.pings.adopt_left_over(update.public)
                        self._tasks.spawn(self._courier.deliver(update))
                break
            except StorageError as error:
                log.warning("Could not give back the time lost: %s", error)
                await self._clock.sleep(RETRY_SECONDS)
        self._repaired.add(shard)
        self._deadlines.run(self.serving)
        await self._beat()
        for table_id in table_ids:
            await self._turns.acquire()
            repaint = self._tasks.spawn(self._repaint(table_id))
            repaint.add_done_callback(lambda _: self._turns.release())

    async def _repaint(self, table_id: int) -> None:
        try:
            if view := await self._tables.look(table_id):
                await self._courier.pings.adopt_left_over(view)
                await self._courier.deliver(Update(view, view, {}, None, has_letters=True))
        except StorageError as error:  # its next move or deadline paints it
            log.warning("Could not repaint table %d: %s", table_id, error)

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
