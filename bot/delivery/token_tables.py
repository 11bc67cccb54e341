"""Keeps a table within reach where the bot has only tokens, and stops its clock when it is not.

A tap on the table brings a token that can edit it. Any other click can only post it anew.
"""

import asyncio
import logging

from bot.clock import Clock, Tasks
from bot.delivery.click import Click
from bot.delivery.message_state import MessageState
from bot.delivery.table_message import TableMessages
from bot.delivery.tokens import TOKEN_SECONDS, EditHandle
from bot.storage.errors import StorageError
from bot.storage.queries.messages import MessageStore
from bot.tables import pausing
from bot.tables.model import Change, Table
from bot.tables.service import Tables
from bot.tables.types import Hold
from bot.tables.views import Update

log = logging.getLogger(__name__)

SWEEP_SECONDS = 20
QUIET_SECONDS = TOKEN_SECONDS - 2 * SWEEP_SECONDS  # which leaves time to say that it is paused
RENEW_SECONDS = 60  # a younger token is kept, since taking a new one can cost a follow-up


class TokenTables:
    def __init__(
        self, messages: TableMessages, store: MessageStore, clock: Clock, tasks: Tasks
    ) -> None:
        self.tables: Tables | None = None  # set by recovery, before anything is delivered
        self._messages = messages
        self._states = messages.states
        self._store = store
        self._clock = clock
        self._tasks = tasks
        self._watched: dict[int, MessageState] = {}
        self._sweeper: asyncio.Task[None] | None = None
        self._is_closing = False
        messages.on_caught_up = self._review

    def before(self, click: Click) -> None:
        if click.on_table and self._concerns(click):
            is_copy = click.message_id != self._messages.message_id(click.table)
            click.keeps_message = is_copy or not self._has_token(click.table, RENEW_SECONDS)

    async def after(self, click: Click) -> None:
        """Once the click has had its answer, put its token to use."""
        if not (self._concerns(click) and click.can_follow_up):
            return
        try:
            if message := await self._state_for(click):
                await self._use_token(message, click)
        except StorageError as error:
            log.warning("Could not keep track of table %d's messages: %s", click.table, error)

    async def pause_all(self) -> None:
        """Before the process ends, since the next will not have their tokens."""
        self._is_closing = True
        await asyncio.gather(
            *(self._set_clock(m.table) for m in self._watched.values() if m.clock_runs)
        )

    def _concerns(self, click: Click) -> bool:
        message = self._states.get(click.table)
        return message.tokens_only if message else bool(click.table) and click.place.tokens_only

    async def _state_for(self, click: Click) -> MessageState | None:
        if (message := self._states.get(click.table)) and message.version:
            return message
        assert self.tables
        view = await self.tables.look(click.table)
        return await self._messages.state_of(view) if view and view.place.tokens_only else None

    async def _use_token(self, message: MessageState, click: Click) -> None:
        self._states.add_token(message, click.token)
        tapped = click.held if click.on_table and click.custom_id.table == message.table else None
        copy = None
        if tapped and tapped.message_id == message.message_id:
            self._states.set_handle(message, tapped)
        elif tapped:
            copy = await self._sort_out(message, tapped)
        await self._catch_up(message)
        if copy and self._has_token(message.table):
            await copy.delete()

    async def _sort_out(self, message: MessageState, tapped: EditHandle) -> EditHandle | None:
        """It shows the table, but is not the table's message. Returned if it is a spare copy."""
        records, other = await self._store.records.of(message.table), tapped.message_id or 0
        if message.posting or tapped.token.interaction_id < (message.message_id or 0):
            return None  # the table has moved since this click, and saw to the old message then
        if any(row.message_id == other for row in records):
            self._messages.on_left(message.table, other, tapped)
        elif other > (message.message_id or 0):  # a crash kept it from being saved
            await self._messages.adopt(message, tapped)
        elif other < (message.message_id or 0):
            return tapped
        return None

    async def _catch_up(self, message: MessageState) -> None:
        """In a new message, if the old one is out of reach or soon will be."""
        assert self.tables
        is_lost = not (self._has_token(message.table) or message.posting)
        if is_lost and self._can_post(message) and (view := await self.tables.look(message.table)):
            await self._messages.state_of(view, move_down=not self._has_token(view.id))
        await self._messages.catch_up(message)

    def _review(self, message: MessageState) -> None:
        self._watched[message.table] = message
        if self._sweeper is None or self._sweeper.done():
            self._sweeper = self._tasks.spawn(self._sweep())
        if message.is_quiet if self._has_token(message.table) else message.clock_runs:
            self._tasks.spawn(self._set_clock(message.table))

    async def _set_clock(self, table_id: int) -> None:
        def attempt(table: Table, now: float) -> Change:
            if self._has_token(table_id) and not self._is_closing:
                return pausing.release(table, now, [Hold.QUIET])
            return pausing.hold(table, now, Hold.QUIET)

        assert self.tables
        try:
            outcome = await self.tables.change(table_id, attempt)
        except StorageError as error:  # the next sweep tries again
            log.warning("Could not pause or resume table %d: %s", table_id, error)
            return
        if self._is_closing and isinstance(outcome, Update):  # no task would live to deliver it
            await self._messages.show(outcome.public)

    async def _sweep(self) -> None:
        while self._watched:
            await self._clock.sleep(SWEEP_SECONDS)
            for message in [*self._watched.values()]:
                if self._states.get(message.table) is not message:
                    del self._watched[message.table]
                elif message.clock_runs and not self._has_token(message.table):
                    self._tasks.spawn(self._renew_or_pause(message))
                elif self._states.drop_if_out_of_reach(message):
                    del self._watched[message.table]
                else:
                    self._review(message)

    async def _renew_or_pause(self, message: MessageState) -> None:
        try:
            await self._catch_up(message)
        except StorageError as error:
            log.warning("Could not post table %d anew: %s", message.table, error)

    def _has_token(self, table_id: int, younger_than: float = QUIET_SECONDS) -> bool:
        handle = self._states.handle(table_id)
        return handle is not None and handle.token.age(self._clock) < younger_than

    def _can_post(self, message: MessageState) -> bool:
        token = self._states.posting_token(message)
        return token is not None and token.age(self._clock) < QUIET_SECONDS - RENEW_SECONDS
