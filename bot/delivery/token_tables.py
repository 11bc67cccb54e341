"""Keeps a table within reach where the bot has only tokens, and stops its clock when it is not.

A tap on the table brings a token that can edit it. Any other click can only post it anew.
"""

import asyncio
import logging

from bot.clock import Clock, Tasks
from bot.delivery.click import Click
from bot.delivery.message_state import MessageState
from bot.delivery.panels import Panels
from bot.delivery.table_message import TableMessages
from bot.delivery.tokens import TOKEN_SECONDS, EditHandle
from bot.screens import parts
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
        self,
        messages: TableMessages,
        panels: Panels,
        store: MessageStore,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self.tables: Tables | None = None  # set by recovery, before anything is delivered
        self._messages = messages
        self._states = messages.states
        self._panels = panels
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
            await self._use_token(click)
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

    async def _use_token(self, click: Click) -> None:
        assert self.tables
        tapped = click.held if click.on_table and click.custom_id.table == click.table else None
        if not ((message := self._states.get(click.table)) and message.version):
            view = await self.tables.look(click.table)
            if not (view and view.place.tokens_only):
                return
            message = await self._messages.state_of(view)
        if message:
            await self._show_with(click, message, tapped)
        elif tapped:  # its last screen is up already
            ending = (await self._store.placement(click.table)).message_id
            if ending and await self._is_spare_copy(click.table, ending, tapped):
                await tapped.delete()

    async def _show_with(
        self, click: Click, message: MessageState, tapped: EditHandle | None
    ) -> None:
        assert self.tables
        if message.is_open or not await self.tables.store.open_in(message.channel):
            self._states.add_token(message, click.token)  # or it could post under a newer table
        copy = await self._take(tapped, message) if tapped else None
        await self._catch_up(message)
        if self._has_token(message.table) or not self._states.get(message.table):
            if copy and not message.posting and copy.message_id != message.message_id:
                await copy.delete()
        elif message.is_open and message.message_id and not (tapped or click.token.may_post):
            await self._panels.note(click, parts.note(click.words("tap-the-table")))

    async def _take(self, tapped: EditHandle, message: MessageState) -> EditHandle | None:
        """As the table's handle if it can be that. A spare copy of the table is returned."""
        if tapped.message_id == message.message_id:
            self._states.set_handle(message, tapped)
        elif await self._is_spare_copy(message.table, message.message_id, tapped):
            if not _should_take_over(tapped, message, is_lost=not self._has_token(message.table)):
                return tapped
            await self._messages.adopt(message, tapped)
        return None

    async def _is_spare_copy(self, table_id: int, own: int | None, tapped: EditHandle) -> bool:
        """If it is a round's record instead, it still has buttons, and is written again."""
        other = tapped.message_id or 0
        # A table that has moved since this click saw to the old message then.
        if other == own or tapped.token.interaction_id < (own or 0):
            return False
        if await self._store.records.includes(table_id, other):
            self._messages.on_left(table_id, other, tapped)
            return False
        return True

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


def _should_take_over(copy: EditHandle, message: MessageState, *, is_lost: bool) -> bool:
    """If a crash kept it from being saved, or if no new message can or should be posted."""
    is_newer = (copy.message_id or 0) > (message.message_id or 0)
    in_place = is_lost and not (message.is_open and copy.token.may_post)
    return not message.posting and (is_newer or in_place)
