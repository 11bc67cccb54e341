"""Stops the clocks of tables that cannot be played, and starts them again afterwards."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from itertools import count, filterfalse

import discord

from bot.clock import Clock, Tasks
from bot.delivery.faults import Fault
from bot.delivery.timers import RETRY_SECONDS, Timers
from bot.delivery.updates import UpdateSender
from bot.delivery.watchdog import Cause, Watchdog
from bot.shards import UNSHARDED, Shards
from bot.storage.errors import StorageError
from bot.storage.queries.heartbeat import Heartbeat
from bot.storage.queries.key_values import KeyValues
from bot.tables import pausing
from bot.tables.service import Attempt, Tables
from bot.tables.types import Hold
from bot.tables.views import Update
from bot.tracebacks import frames

log = logging.getLogger(__name__)

REPAIR_TRIES = 3
SWEEP_SECONDS = 60
REPAIRS_AT_ONCE = 8  # few, so that they never queue far ahead of the games being played


class Recovery:
    def __init__(
        self,
        tables: Tables,
        updates: UpdateSender,
        key_values: KeyValues,
        clock: Clock,
        tasks: Tasks,
        client: discord.AutoShardedClient | None = None,
    ) -> None:
        self._tables = tables
        self._updates = updates
        self._clock = clock
        self._tasks = tasks
        self._watchdog = Watchdog(client, tables.outages, Heartbeat(key_values), clock, tasks)
        self._watchdog.on_change, self._watchdog.serving = self._changed, lambda: self.serving
        self._timers = Timers(tables, clock, tasks, self._watchdog.confirm)
        self._shards = UNSHARDED
        self._started: set[int] = set()  # shards that have been repaired once
        self._repaired: set[int] = set()  # shards whose lost time is committed
        self._repairs: dict[int, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(REPAIRS_AT_ONCE)
        updates.records.tables = updates.token_tables.tables = tables
        retries = updates.table_messages.retries
        retries.on_blocked = lambda table, fault: tasks.spawn(self._suspend(table, fault))
        retries.on_unseen = lambda table, why, seconds: tasks.spawn(
            self._change(table, partial(pausing.hold, why=why, since=clock.now() - seconds))
        )
        retries.on_seen = lambda table: tasks.spawn(
            self._change(table, partial(pausing.release, holds=(Hold.UNSEEN, Hold.UNDRAWN)))
        )

    @property
    def serving(self) -> Shards:
        return self._shards.only(*filterfalse(self._watchdog.is_down, self._repaired))

    async def prepare(self, shards: Shards = UNSHARDED) -> None:
        self._shards = shards
        await self._watchdog.start(shards)
        self._tasks.spawn(self._sweep_records())

    def connected(self, shard: int = 0) -> None:
        self._watchdog.end(shard, Cause.SILENT)
        self._watchdog.end(shard, Cause.DISCONNECTED)

    def disconnected(self, shard: int = 0) -> None:
        """Clicks cannot arrive, so no deadline may pass."""
        self._watchdog.begin(shard, Cause.DISCONNECTED, self._clock.now())

    async def abandon(self, table_ids: Iterable[int | None]) -> None:
        for table_id in filter(None, table_ids):
            self._updates.table_messages.block(table_id)
            await self._suspend(table_id, Fault.CHANNEL_GONE)

    def _changed(self, shard: int, has_lost_time: bool) -> None:
        if has_lost_time:
            self._repaired.discard(shard)
        if shard not in self._repaired:
            if repair := self._repairs.get(shard):
                repair.cancel()
            if not self._watchdog.is_down(shard):
                self._repairs[shard] = self._tasks.spawn(self._repair(shard))
        self._timers.run(self.serving)

    async def _repair(self, shard: int) -> None:
        """Commits the lost time, then redraws: a process may die between a commit and its edit."""
        table_ids = None
        for tries in count(1):
            try:
                table_ids = await self._tables.store.on_screen(self._shards.only(shard))
                with self._updates.recovering(table_ids):
                    await self._tables.catch_up(table_ids, after_start=shard not in self._started)
                break
            except Exception as error:
                cause = error if isinstance(error, StorageError) else frames(error)
                log.warning("Could not extend the deadlines: %s", cause)
                if table_ids and tries >= REPAIR_TRIES:
                    break  # it is some table's own trouble, since the watchdog can still save
                await self._clock.sleep(RETRY_SECONDS)
        self._started.add(shard)
        self._repaired.add(shard)
        self._timers.run(self.serving)
        await self._watchdog.beat()
        for table_id in table_ids or ():
            await self._slots.acquire()
            redraw = self._tasks.spawn(self._redraw(table_id))
            redraw.add_done_callback(lambda _: self._slots.release())
        self._tasks.spawn(self._refresh_records(self._shards.only(shard)))

    async def _sweep_records(self) -> None:
        """Any process may erase a game, and Discord may have been out of reach."""
        while True:
            await self._clock.sleep(SWEEP_SECONDS)
            await self._refresh_records(self.serving)

    async def _refresh_records(self, shards: Shards) -> None:
        """A table at a time, since each request counts towards the global limit."""
        try:
            for table_id in await self._tables.store.with_records_owed(shards):
                await self._updates.records.refresh(table_id, retries=())
        except StorageError as error:
            log.warning("Could not look for records of rounds to write: %s", error)

    async def _redraw(self, table_id: int) -> None:
        try:
            if view := await self._tables.look(table_id):
                await self._updates.deliver_after_outage(Update(view, view, {}, None, True))
        except StorageError as error:  # its next move or deadline draws it
            log.warning("Could not redraw table %d: %s", table_id, error)

    async def _suspend(self, table_id: int, fault: Fault) -> None:
        await self._change(
            table_id, pausing.abandon if fault is Fault.CHANNEL_GONE else pausing.bar
        )

    async def _change(self, table_id: int, attempt: Attempt) -> None:
        try:
            await self._tables.change(table_id, attempt)
        except StorageError as error:  # its clock will move it on in the end
            log.warning("Could not pause or resume table %d: %s", table_id, error)
