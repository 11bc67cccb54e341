"""What to do when a table's message cannot be written, or keeps being deleted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from bot.clock import Clock, Tasks
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, best_effort, diagnose
from bot.delivery.message_state import MessageState, MessageStates
from bot.delivery.tokens import NO_MENTIONS
from bot.locales import catalog
from bot.screens.parts import Screen
from bot.screens.plain import PlainScreen
from bot.tables.types import Hold
from bot.tables.views import AnyView
from bot.tracebacks import frames

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 30
UNSEEN_SECONDS = 5  # out of date for this long, the table's clock is stopped
PLAIN_AFTER = 3  # rejections
# Before each repost of a table that keeps being deleted. After the last it waits for /table show.
REPOST_SECONDS = (0, 2, 10, 30)
DELETIONS_COUNT_SECONDS = 300


def is_given_up(message: MessageState) -> bool:
    return message.deletions > len(REPOST_SECONDS)


class TableRetries:
    def __init__(
        self,
        client: discord.Client,
        states: MessageStates,
        try_again: Callable[[MessageState], Awaitable[None]],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        # Each takes a table's id first. `on_unseen` also hears for how many seconds it has been so.
        self.on_blocked: Callable[[int, Fault], object] = lambda *_: None
        self.on_unseen: Callable[[int, Hold, float], object] = lambda *_: None
        self.on_seen: Callable[[int], object] = lambda _: None
        self._client = client
        self._states = states
        self._try_again = try_again
        self._clock = clock
        self._tasks = tasks

    async def attempt(self, message: MessageState, request: Awaitable[None]) -> Fault | None:
        message.failing_since = message.failing_since or self._clock.monotonic()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await request
        except FAILURES as error:
            return diagnose(error, f"show table {message.table}")
        except Exception as error:  # such as a picture that cannot be drawn
            log.error("Could not send table %d\n%s", message.table, frames(error))
            return Fault.REJECTED
        return None

    def succeeded(self, message: MessageState, view: AnyView | None, screen: Screen) -> None:
        failed_for, message.failing_since = self._failed_for(message), None
        message.failures = message.rejections = 0
        if isinstance(screen, PlainScreen):
            self.on_unseen(message.table, Hold.UNDRAWN, failed_for)
        elif view and view.hold in (Hold.UNSEEN, Hold.UNDRAWN):
            self.on_seen(message.table)

    def failed(self, message: MessageState, fault: Fault, screen: Screen) -> None:
        if fault in (Fault.BARRED, Fault.REJECTED) and screen.pictures:
            message.may_attach = False  # it may be only the picture that is not allowed
            return
        if fault is Fault.BARRED and message.may_send and self._states.handle(message.table):
            message.may_send = False  # its token may still be able to
            return
        message.failures += 1
        message.rejections += fault is Fault.REJECTED
        is_all_there_is = message.tokens_only and fault is Fault.PASSING
        if not (fault is Fault.REJECTED or is_all_there_is):
            self._states.set_handle(message, None)
        if fault in (Fault.BARRED, Fault.CHANNEL_GONE):
            message.blocked = True
            self.on_blocked(message.table, fault)
            return
        is_hopeless = not message.is_open and message.rejections > 2 * PLAIN_AFTER
        message.blocked = fault is Fault.BOT_TOKEN_DEAD or is_hopeless
        if message.blocked or self._failed_for(message) >= UNSEEN_SECONDS:
            self.on_unseen(message.table, Hold.UNSEEN, self._failed_for(message))
        if fault is Fault.MESSAGE_GONE:
            self.deleted(message)
        elif fault in (Fault.ARCHIVED, Fault.UNEDITABLE):  # a new message also reopens a thread
            message.move_down, message.editable = True, False
        if fault in (Fault.PASSING, Fault.REJECTED) or message.failures > 2:
            self._back_off(message, min(2 ** min(message.failures, 6) / 2, LONGEST_BACK_OFF))

    def deleted(self, message: MessageState) -> None:
        """Discord may tell of one deletion twice: by an event, and by refusing an edit."""
        if message.is_deleted:
            return
        message.is_deleted, message.move_down, message.editable = True, True, False
        self._states.set_handle(message, None)
        now = self._clock.monotonic()
        is_again = now - message.deleted_at < DELETIONS_COUNT_SECONDS
        message.deletions, message.deleted_at = 1 + message.deletions * is_again, now
        if is_given_up(message):
            self._tasks.spawn(self._say_given_up(message))
        elif seconds := REPOST_SECONDS[message.deletions - 1]:
            self.on_unseen(message.table, Hold.UNSEEN, 0)
            self._back_off(message, seconds)

    async def _say_given_up(self, message: MessageState) -> None:
        if view := message.unshown:
            async with best_effort("say that a table keeps being deleted"):
                text = catalog(view.language)("table-keeps-being-deleted")
                if not message.tokens_only:
                    channel = self._client.get_partial_messageable(message.channel)
                    await channel.send(text, allowed_mentions=NO_MENTIONS)
                elif token := self._states.posting_token(message):
                    await token.say(text, NO_MENTIONS)

    def _back_off(self, message: MessageState, seconds: float) -> None:
        async def try_again() -> None:
            await self._clock.sleep(seconds)
            message.backing_off = False
            await self._try_again(message)

        if not message.backing_off:
            message.backing_off = True
            self._tasks.spawn(try_again())

    def _failed_for(self, message: MessageState) -> float:
        return self._clock.monotonic() - (message.failing_since or self._clock.monotonic())
