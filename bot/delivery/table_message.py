"""Keeps each table's one live message up to date. Only the latest view is ever sent.

Discord's acknowledgements do not show the order in which it applied two edits, so only a
write that overlapped no other counts as shown. Whoever finishes last sends the latest again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

import discord

from bot import long_work
from bot.clock import Clock, Tasks
from bot.delivery import channels
from bot.delivery.click import Click
from bot.delivery.faults import FAILURES, Fault, OutOfReach, best_effort, diagnose
from bot.delivery.message_state import MessageState, MessageStates
from bot.delivery.table_retries import PLAIN_AFTER, TableRetries, is_given_up
from bot.delivery.tokens import NO_MENTIONS, EditHandle
from bot.locales import catalog
from bot.screens.parts import Screen
from bot.screens.plain import plain
from bot.screens.table import placeholder
from bot.storage.errors import StorageError
from bot.storage.queries.messages import MessageStore
from bot.storage.queries.round_records import RecordRow
from bot.tables.types import Hold, Status
from bot.tables.views import AnyView
from bot.tracebacks import frames

BURIED_UNDER = 5  # chat messages
SAVE_AGAIN_SECONDS = 2
NEXT_MESSAGE_SECONDS = 3  # to wait for it, before the new round goes on in the old one

log = logging.getLogger(__name__)


class TableMessages:
    def __init__(
        self,
        client: discord.Client,
        store: MessageStore,
        render: Callable[[AnyView], Screen],
        clock: Clock,
        tasks: Tasks,
        rounds_over: Callable[[AnyView], int] = lambda _: 0,
    ) -> None:
        # It hears of a table's id, a message of its that is now a record, and any token for that.
        self.on_left: Callable[[int, int, EditHandle | None], object] = lambda *_: None
        # Of each attempt to bring up to date a table that only tokens reach.
        self.on_caught_up: Callable[[MessageState], object] = lambda _: None
        self._rounds_over = rounds_over
        self._client = client
        self._store = store
        self._render = render
        self._clock = clock
        self._tasks = tasks
        self.states = MessageStates(store, clock)
        self.edit_handle = self.states.handle
        self.retries = TableRetries(client, self.states, self.catch_up, clock, tasks)

    async def show(
        self, view: AnyView, click: Click | None = None, *, move: bool = True, answer: bool = True
    ) -> int | None:
        """Bring the message up to `view`, as the answer to a click on it where there is one.

        Without `move`, a buried table is only edited, and the caller calls `move_down` later.
        Without `answer`, the click's response is left for a private message. Returns the id of
        the message, which is no longer kept once an ending is up.
        """
        if (message := await self.state_of(view, click)) is None:
            return None
        click = click if answer else None
        if click and click.keeps_message and _can_leave_record(message):
            await self._take_token(message, click)  # or nothing could write the record
        if click and click.message_id == message.message_id and _can_leave_record(message):
            await self._leave_record(message, click)
        on_it = click and click.can_update and click.message_id == message.message_id
        if click and on_it and (screen := self._owed(message)):
            # The words at once, and a picture when it has been drawn.
            whole, respond = not screen.pictures, partial(self._answer, click)
            await self._write(message, screen.without_pictures(), respond, whole=whole)
        if click and message.unshown:
            await click.acknowledge()
        await self.catch_up(message, move=move)
        return message.message_id

    def leaves_record(self, view: AnyView) -> bool:
        """Whether showing `view` will turn the message into a record, and take a new one."""
        message = self.states.get(view.id)
        return message is not None and bool(self._record_due(message, view))

    async def move_down(self, table_id: int) -> int | None:
        """If it is buried. Returns the id of its message, unless that is no longer kept."""
        if (message := self.states.get(table_id)) and message.move_down:
            await self.catch_up(message)
        return message.message_id if message else None

    async def repost(self, view: AnyView, click: Click) -> None:
        """Put the table at the bottom of the channel, as the answer to `click`."""
        if message := await self.state_of(view, click, move_down=True):
            message.deletions = message.rejections = 0
            if message.unshown and not message.posting:
                await self._post(message, message.unshown, click)
            await self.catch_up(message)

    def message_id(self, table_id: int) -> int | None:
        message = self.states.get(table_id)
        return message.message_id if message else None

    def posting_handle(self, table_id: int) -> EditHandle | None:
        """A token to post with, only where the bot may not post itself: follow-ups are scarce."""
        message = self.states.get(table_id)
        if message and message.tokens_only:
            token = self.states.posting_token(message)
            return EditHandle(token, None, is_original=False) if token else None
        return None if message is None or message.may_send else self.edit_handle(table_id)

    async def reuse_token(self, view: AnyView, click: Click) -> None:
        """Before a private reply to a click on the table, for the moves made from that reply."""
        if click.message_id and not click.on_private and not self.edit_handle(view.id):
            await self._take_token(await self.states.of(view), click)

    async def adopt(self, message: MessageState, handle: EditHandle) -> None:
        """Make this the table's message."""
        if handle.message_id:
            self._moved(message, handle.message_id, handle, shown=None)
            await self._save(message, handle.message_id)

    async def after_click(self, click: Click) -> None:
        """After a click: keep its token, or remove the second copy of a table that it was on."""
        message, clicked = self.states.get(click.custom_id.table), click.message_id
        if not message or not clicked or click.on_private or message.tokens_only:
            return
        if clicked == message.message_id:
            self.states.set_handle(message, self.edit_handle(message.table) or click.held)
            return
        if click.interaction.id < (message.message_id or 0):
            return  # it was moved down after this click, and the old one deleted then
        if await self._store.records.includes(message.table, clicked):
            if click.interaction.type is discord.InteractionType.component:  # it still has buttons
                self.on_left(message.table, clicked, click.held)
            return
        saved = (await self._store.placement(message.table)).message_id
        if (
            saved == message.message_id
            and saved not in (None, clicked)
            and not (message.writes or message.posting)
        ):
            await channels.delete(self._channel(message), clicked, click.held, self._clock)

    def notice_chat(self, channel_id: int) -> None:
        if message := self.states.in_channel(channel_id):
            message.chat += 1

    def table_among(self, channel_id: int, message_ids: Collection[int]) -> int | None:
        message = self.states.in_channel(channel_id)
        return message.table if message and message.message_id in message_ids else None

    async def show_again(self, view: AnyView, deleted: Collection[int] = ()) -> None:
        """Its message has been deleted, unless it has since got one that is not among `deleted`."""
        message = await self.states.of(view)
        if message and (not deleted or message.message_id in deleted):
            await self.state_of(view, move_down=True)
            self.retries.deleted(message)
            await self.catch_up(message)

    def block(self, table_id: int) -> None:
        if message := self.states.get(table_id):
            message.blocked = True

    async def state_of(
        self, view: AnyView, click: Click | None = None, *, move_down: bool = False
    ) -> MessageState | None:
        """Its state, with `view` noted as the one to show. None once its last screen is up."""
        if (message := await self.states.of(view)) is None:
            return None
        if len(view.log) >= long_work.LONG_LOG and view.version > message.version:
            with suppress(Exception):  # `_draw` meets it again, and has a fallback
                message.drawn = view, await long_work.over(view.log, partial(self._render, view))
        if message.rounds_above is None:
            message.rounds_above = self._rounds_over(view)
        if view.version > message.version:
            message.record_due = self._record_due(message, view)
            message.move_down |= message.chat >= BURIED_UNDER and view.prompt != message.prompt
            message.version, message.prompt, message.unshown = view.version, view.prompt, view
            message.is_open, message.is_quiet = view.status.is_open, view.hold is Hold.QUIET
            is_timed = view.status is Status.PLAYING or (message.is_open and bool(view.roll_call))
            message.clock_runs = is_timed and not view.paused
        if move_down and (message.unshown or view.version == message.version):
            message.move_down, message.unshown = True, message.unshown or view
        if click:
            click.table, message.blocked = view.id, False
            message.may_attach = click.interaction.app_permissions.attach_files
            message.may_send = not (message.tokens_only or click.missing_permissions)
        return message

    async def _take_token(self, message: MessageState | None, click: Click) -> None:
        await click.acknowledge()
        if message and click.message_id == message.message_id:
            self.states.set_handle(message, click.held)

    def _record_due(self, message: MessageState, view: AnyView) -> int:
        """One that fails is tried again with the next prompt, not with every move."""
        if view.version <= message.version or view.prompt == message.prompt:
            return message.record_due
        over = self._rounds_over(view)
        return over if message.rounds_above is not None and over > message.rounds_above else 0

    def _draw(self, message: MessageState, view: AnyView) -> Screen:
        if message.rejections < PLAIN_AFTER:
            try:
                drawn = message.drawn
                screen = drawn[1] if drawn and drawn[0] is view else self._render(view)
                return screen if message.may_attach else screen.without_pictures()
            except Exception as error:
                log.error("Could not draw table %d\n%s", view.id, frames(error))
        return plain(view, catalog(view.language))

    def _owed(self, message: MessageState) -> Screen | None:
        """The screen to put up, unless it is there already, as it is after a secret move."""
        if message.unshown is None:
            return None
        if (screen := self._draw(message, message.unshown)).fingerprint != message.shown:
            return screen
        if not message.must_move:
            message.unshown = None
        return None

    async def catch_up(self, message: MessageState, *, move: bool = True) -> None:
        """Edits come first, and go on during a repost, which may have to wait for a rate limit."""
        self._write_records(message)
        while not (message.writes or message.backing_off or message.blocked):
            in_reach = not message.tokens_only or self.edit_handle(message.table)
            can_post = not message.tokens_only or self.posting_handle(message.table)
            can_edit = message.message_id and message.editable and in_reach
            needs_post = can_post and (not can_edit or (move and message.move_down))
            if in_reach and _can_leave_record(message):
                await self._leave_record(message)
            elif can_edit and (screen := self._owed(message)):
                await self._write(message, screen, self._edit)
            elif needs_post and message.unshown and not (message.posting or is_given_up(message)):
                await self._post(message, message.unshown)
            else:
                break
            self._write_records(message)
        if not message.is_open and (message.blocked or is_given_up(message) or not message.unshown):
            await self.states.mark_retired(message)
        elif is_given_up(message):
            self.retries.on_unseen(message.table, Hold.UNSEEN, 0)
        if message.tokens_only:
            self.on_caught_up(message)

    async def _write(
        self,
        message: MessageState,
        screen: Screen,
        send: Callable[[MessageState, Screen], Awaitable[None]],
        *,
        whole: bool = True,
    ) -> None:
        view, target = message.unshown, message.message_id
        message.in_doubt = message.writes > 0
        message.writes += 1
        message.shown = None
        try:
            fault = await self.retries.attempt(message, send(message, screen))
        finally:
            message.writes -= 1
        if message.message_id != target:  # reposted meanwhile, so this says nothing of the new one
            return
        if fault:
            self.retries.failed(message, fault, screen)
            return
        self.retries.succeeded(message, view, screen)
        if not message.in_doubt:
            message.shown = screen.fingerprint
            if whole and message.unshown is view and not message.must_move:
                message.unshown = None

    async def _post(self, message: MessageState, view: AnyView, click: Click | None = None) -> None:
        screen, old = self._draw(message, view), message.message_id
        old_handle, was_deleted = self.edit_handle(message.table), message.is_deleted
        message.posting = True
        try:
            sending = self._send(message, screen, click)
            if fault := await self.retries.attempt(message, sending):
                self.retries.failed(message, fault, screen)
                return
            self.retries.succeeded(message, view, screen)
            if message.shown and message.unshown is view and not message.must_move:
                message.unshown = None
            if message.message_id:
                await self._save(message, message.message_id)
        finally:
            message.posting = False
        if old and old != message.message_id and not was_deleted:
            self._tasks.spawn(channels.delete(self._channel(message), old, old_handle, self._clock))

    async def _save(self, message: MessageState, message_id: int, after: float = 0) -> None:
        """Until it is saved, or a takedown or the next process would look for the old message."""
        if after:
            await self._clock.sleep(after)
        if message.message_id != message_id:
            return
        if not await self._store.place_table(message.table, message_id, message.rounds_above):
            self._tasks.spawn(self._save(message, message_id, SAVE_AGAIN_SECONDS))

    async def _leave_record(self, message: MessageState, click: Click | None = None) -> None:
        """Go on in a new message, and leave this one to become the record of its round.

        The new one shows no table until it is saved, so a crash cannot leave two. If it cannot be
        posted or saved, the game goes on in the old one.
        """
        view, old, number = message.unshown, message.message_id, message.record_due
        if view is None or old is None:
            return
        message.posting, message.writes = True, message.writes + 1
        handle = None
        try:
            new, handle = await self._post_next(message, placeholder(catalog(view.language)), click)
            await self._store.records.add(
                RecordRow(view.id, number, view.guild, view.channel, old), new
            )
        except FAILURES as error:
            if diagnose(error, f"post table {view.id}'s next message") is Fault.BARRED:
                message.rounds_above = number  # that record is given up
        except StorageError as error:
            log.warning("Could not save table %d's next message: %s", view.id, error)
            if handle:  # without one, the next try's nonce finds it again
                self._tasks.spawn(handle.delete())
        else:
            held = click.held if click and click.token.is_live(self._clock) else None
            old_handle = held or self.edit_handle(view.id)
            message.left_behind += ((old, old_handle),)
            message.rounds_above = number
            self._moved(message, new, handle, shown=None)
        finally:
            message.posting, message.writes = False, message.writes - 1
        if message.record_due == number:
            message.record_due = 0

    async def _post_next(
        self, message: MessageState, screen: Screen, click: Click | None
    ) -> tuple[int, EditHandle | None]:
        """Even by follow-up, since a round begins with moves in private, which bring no token."""
        async with best_effort("post a table's next message by token", NEXT_MESSAGE_SECONDS):
            handle = await click.post(screen) if click else None
            other = self.posting_handle if message.tokens_only else self.edit_handle
            if handle is None and (spare := other(message.table)):
                handle = await spare.token.follow_up(screen, private=False)
            if handle and handle.message_id:
                return handle.message_id, handle
        async with asyncio.timeout(NEXT_MESSAGE_SECONDS):
            return (await self._send_in_channel(message, screen)).id, None

    def _write_records(self, message: MessageState) -> None:
        """Not while an edit is on its way, which could put the table back."""
        if not message.writes:
            for message_id, handle in message.left_behind:
                self.on_left(message.table, message_id, handle)
            message.left_behind = ()

    async def _answer(self, click: Click, message: MessageState, screen: Screen) -> None:
        await click.update(screen)
        if click.message_id == message.message_id:
            self.states.set_handle(message, click.held)

    async def _edit(self, message: MessageState, screen: Screen) -> None:
        if handle := self.edit_handle(message.table):
            await handle.edit(screen)
        elif message.message_id:
            posted = self._own_channel(message).get_partial_message(message.message_id)
            files = await screen.uploads()
            await posted.edit(view=screen, attachments=files, allowed_mentions=NO_MENTIONS)

    async def _send(self, message: MessageState, screen: Screen, click: Click | None) -> None:
        """A new message: as the click's response, or else through the channel if the bot may."""
        handle = await click.post(screen) if click else None
        if handle is None and (other := self.posting_handle(message.table)):
            handle = await other.token.follow_up(screen, private=False)
        if handle and handle.message_id:
            self._moved(message, handle.message_id, handle, screen.fingerprint)
            return
        files, sent_at = await screen.uploads(), self._clock.now()
        posted = await self._send_in_channel(message, screen, files)
        is_certain = not message.failures and posted.created_at.timestamp() >= sent_at - 0.01
        self._moved(message, posted.id, None, screen.fingerprint if is_certain else None)

    async def _send_in_channel(
        self, message: MessageState, screen: Screen, files: Sequence[discord.File] = ()
    ) -> discord.Message:
        """With the same nonce, a second try gets the first try's message, and its older screen."""
        nonce = channels.nonce(f"{message.table}/{message.message_id}")
        return await self._own_channel(message).send(
            view=screen, files=files, nonce=nonce, allowed_mentions=NO_MENTIONS
        )

    def _moved(
        self, message: MessageState, message_id: int, handle: EditHandle | None, shown: int | None
    ) -> None:
        message.message_id, message.shown = message_id, shown
        message.move_down, message.chat = False, 0
        message.editable, message.is_deleted = True, False
        self.states.set_handle(message, handle)

    def _channel(self, message: MessageState) -> discord.PartialMessageable | None:
        return channels.of(self._client, message.channel, tokens_only=message.tokens_only)

    def _own_channel(self, message: MessageState) -> discord.PartialMessageable:
        if (channel := self._channel(message)) is None:
            raise OutOfReach
        return channel


def _can_leave_record(message: MessageState) -> bool:
    """A table that has lost its message gets another first, which then becomes the record."""
    is_up = message.message_id and message.editable and not message.posting
    return bool(message.record_due and message.unshown and is_up)
