"""After an outage: extends the tables' deadlines by its length, and redraws them."""

import asyncio
import logging
from collections.abc import Iterable

from bot.clock import Clock, Tasks
from bot.delivery.faults import Fault
from bot.delivery.timers import RETRY_SECONDS, Timers
from bot.delivery.updates import UpdateSender
from bot.shards import UNSHARDED, Shards
from bot.storage.errors import StorageError
from bot.storage.queries.heartbeat import Heartbeat
from bot.storage.queries.key_values import KeyValues
from bot.tables import pausing
from bot.tables.service import Tables
from bot.tables.views import Update

log = logging.getLogger(__name__)

BLINK_SECONDS = 2  # a reconnect this quick is not worth redrawing every table for
REPAIRS_AT_ONCE = 8  # few, so that they never queue far ahead of the games being played


class Recovery:
    def __init__(
        self,
        tables: Tables,
        updates: UpdateSender,
        key_values: KeyValues,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._tables = tables
        self._updates = updates
        self._heartbeat = Heartbeat(key_values)
        self._clock = clock
        self._tasks = tasks
        self._timers = Timers(tables, clock, tasks)
        self._shards = UNSHARDED
        self._away_since: dict[int, float] = {}
        self._repaired: set[int] = set()  # shards whose lost time is committed
        self._repairs: dict[int, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(REPAIRS_AT_ONCE)
        updates.table_messages.on_blocked = lambda table, fault: tasks.spawn(
            self._suspend(table, fault)
        )

    @property
    def serving(self) -> Shards:
        return self._shards.only(*self._repaired - self._away_since.keys())

    async def prepare(self, shards: Shards = UNSHARDED) -> None:
        self._shards = shards
        self._away_since = await self._heartbeat.last_alive(shards, self._clock.now())
        self._tasks.spawn(self._beat_forever())

    def connected(self, shard: int = 0) -> None:
        since, now = self._away_since.pop(shard, None), self._clock.now()
        if since is None:
            return
        if now - since > BLINK_SECONDS or shard not in self._repaired:
            self._tables.record_outage(since, now, self._shards.only(shard))
            self._repaired.discard(shard)
            if repair := self._repairs.get(shard):
                repair.cancel()
            self._repairs[shard] = self._tasks.spawn(self._repair(shard))
        self._timers.run(self.serving)

    def disconnected(self, shard: int = 0) -> None:
        """Clicks cannot arrive, so no deadline may pass."""
        self._away_since.setdefault(shard, self._clock.now())
        self._timers.run(self.serving)
        if shard not in self._repaired and (repair := self._repairs.get(shard)):
            repair.cancel()

    async def abandon(self, table_ids: Iterable[int | None]) -> None:
        for table_id in filter(None, table_ids):
            self._updates.table_messages.block(table_id)
            await self._suspend(table_id, Fault.CHANNEL_GONE)

    async def _beat_forever(self) -> None:
        while True:
            await self._clock.sleep(self._clock.pulse_seconds)
            await self._beat()

    async def _beat(self) -> None:
        # Not for a shard under repair: until its lost time is committed, the old mark must stand.
        try:
            await self._heartbeat.beat(self.serving, self._clock.now())
        except StorageError as error:
            log.warning("Could not write to the database: %s", error)

    async def _repair(self, shard: int) -> None:
        """The last process may have died between a commit and its screen."""
        while True:
            try:
                table_ids = await self._tables.store.on_screen(self._shards.only(shard))
                with self._updates.recovering(table_ids):
                    await self._tables.catch_up(table_ids)
                break
            except StorageError as error:
                log.warning("Could not extend the deadlines: %s", error)
                await self._clock.sleep(RETRY_SECONDS)
        self._repaired.add(shard)
        self._timers.run(self.serving)
        await self._beat()
        for table_id in table_ids:
            await self._slots.acquire()
            redraw = self._tasks.spawn(self._redraw(table_id))
            redraw.add_done_callback(lambda _: self._slots.release())

    async def _redraw(self, table_id: int) -> None:
        try:
            if view := await self._tables.look(table_id):
                await self._updates.deliver_after_outage(Update(view, view, {}, None, True))
        except StorageError as error:  # its next move or deadline draws it
            log.warning("Could not redraw table %d: %s", table_id, error)

    async def _suspend(self, table_id: int, fault: Fault) -> None:
        gone = fault is Fault.CHANNEL_GONE
        try:
            await self._tables.change(table_id, pausing.abandon if gone else pausing.bar)
        except StorageError as error:  # its clock will close it in the end
            log.warning("Could not put table %d on hold: %s", table_id, error)
