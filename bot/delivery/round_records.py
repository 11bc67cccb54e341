"""Writes the record that a finished round leaves in the channel, and keeps it true.

The database says which are out of date, in the transaction that makes them so. So whatever a
crash or a failure leaves undone is found again.
"""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Mapping, Sequence
from typing import Any
from weakref import WeakValueDictionary

import discord
import orjson
from cachetools import LRUCache

from bot.clock import Clock, Tasks
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.delivery.tokens import NO_MENTIONS, EditHandle
from bot.locales import catalog
from bot.screens.game import GameScreens
from bot.screens.parts import Screen
from bot.screens.table import erased, record
from bot.storage.errors import StorageError
from bot.storage.queries.round_records import ENDING, RecordRow, RecordStore
from bot.tables.service import Tables
from bot.tables.views import AnyView
from bot.tracebacks import frames

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 5, 20)  # and after those, at the next sweep
DOUBTS_REMEMBERED = 200
_GONE = (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE)
_DELETE_INSTEAD = (Fault.UNEDITABLE, Fault.REJECTED, Fault.ARCHIVED)
_LATER = (Fault.PASSING, Fault.BOT_TOKEN_DEAD)


class RoundRecords:
    def __init__(
        self,
        client: discord.Client,
        store: RecordStore,
        screens: Mapping[str, GameScreens],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self.tables: Tables | None = None  # set by recovery, before anything is delivered
        self._client = client
        self._store = store
        self._screens = screens
        self._clock = clock
        self._tasks = tasks
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # The messages that may still show a table, each with a token that reaches it if any does.
        self._doubts: LRUCache[int, EditHandle | None] = LRUCache(DOUBTS_REMEMBERED)

    def write(self, table_id: int, message_id: int, handle: EditHandle | None) -> None:
        """Make this message its round's record, whatever it is thought to show."""
        self._doubts[message_id] = handle
        self.refresh_soon(table_id)

    def refresh_soon(self, table_id: int) -> None:
        async def refresh() -> None:
            await self.refresh(table_id)

        self._tasks.spawn(refresh())

    async def refresh(self, table_id: int, retries: Sequence[float] = RETRY_SECONDS) -> bool:
        """Edit or delete those that are out of date. False if one of them may still be up."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            try:
                fault = await self._refresh(table_id)
            except StorageError as error:
                log.warning("Could not keep track of table %d's records: %s", table_id, error)
                fault = Fault.PASSING
        if fault is Fault.PASSING and retries:
            self._tasks.spawn(self._retry(table_id, retries))
        return fault is None

    async def _retry(self, table_id: int, retries: Sequence[float]) -> None:
        await self._clock.sleep(retries[0])
        await self.refresh(table_id, retries[1:])

    async def _refresh(self, table_id: int) -> Fault | None:
        rows = await self._store.of(table_id)
        due = [row for row in rows if row.changes or row.message_id in self._doubts]
        screens, worst = await self._screens_for(table_id, due) if due else {}, None
        for row in due:
            fault, screen = None, screens.get(row.round)
            digest = _digest(screen) if screen else None
            is_right = digest and digest == row.digest and row.message_id not in self._doubts
            if row.round in screens and not is_right:
                # One refusal speaks for the channel, and many get the bot's address banned.
                fault = worst if worst is Fault.BARRED else await self._put(row, screen)
            if fault in _LATER:
                return fault
            self._doubts.pop(row.message_id, None)
            if fault in _GONE or row.erased:
                await self._store.drop(row)
            else:
                await self._store.settle(row, None if fault else digest)
            worst = worst if fault is None or fault in _GONE else fault
        return worst

    async def _screens_for(self, table_id: int, rows: list[RecordRow]) -> dict[int, Screen | None]:
        """By round. None for a message that is to go, and nothing for one to be left as it is."""
        assert self.tables
        screens: dict[int, Screen | None] = {row.round: None for row in rows if row.round != ENDING}
        if past := await self.tables.look_back(table_id, self._split):
            return {number: self._draw(*past, number) for number in screens}
        match await self.tables.remains_of(table_id):
            case game, language if self._screens[game].records:
                screens[ENDING] = erased(table_id, catalog(language))
        return screens

    async def _put(self, row: RecordRow, screen: Screen | None) -> Fault | None:
        """What cannot be edited is deleted, as it may show a table or a text that is taken down."""
        handle = self._doubts.get(row.message_id)
        handle = handle if handle and handle.token.is_live(self._clock) else None
        if self._client.get_guild(row.guild_id) is None:
            return await _put_by_token(handle, screen)
        message = self._client.get_partial_messageable(row.channel_id).get_partial_message(
            row.message_id
        )
        if screen:
            if handle and not await _attempt(handle.edit(screen)):
                return None
            edit = message.edit(view=screen, attachments=[], allowed_mentions=NO_MENTIONS)
            if (fault := await _attempt(edit)) not in _DELETE_INSTEAD:
                return fault
        return await _attempt(message.delete()) or Fault.MESSAGE_GONE

    def _split(self, game: str, facts: Sequence[Any]) -> Sequence[Any]:
        records = self._screens[game].records
        return records.split(facts) if records else ()

    def _draw(self, view: AnyView, rounds: Sequence[Any], number: int) -> Screen | None:
        try:
            return record(
                view, self._screens[view.game], rounds[number - 1], catalog(view.language)
            )
        except Exception as error:
            log.error("Could not draw a record of table %d\n%s", view.id, frames(error))
            return None


async def _put_by_token(handle: EditHandle | None, screen: Screen | None) -> Fault | None:
    """Where the bot is not a member, a record stays as it was first written."""
    if handle is None:
        return Fault.TOKEN_DEAD
    if screen and (fault := await _attempt(handle.edit(screen))) not in _DELETE_INSTEAD:
        return fault
    await handle.delete()
    return Fault.MESSAGE_GONE


def _digest(screen: Screen) -> str:
    """Unlike a fingerprint, it is the same in every process."""
    return hashlib.sha256(orjson.dumps(screen.payload())).hexdigest()[:16]


async def _attempt(request: Awaitable[object]) -> Fault | None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await request
    except FAILURES as error:
        return diagnose(error, "write the record of a round")
    return None
