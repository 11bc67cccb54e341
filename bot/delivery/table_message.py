"""Keeps each table's one public message up to date. Only the latest view is ever sent.

Discord's acknowledgements do not show the order in which it applied two edits, so only a
write that overlapped no other counts as shown. Whoever finishes last sends the latest again.
"""

import logging
from collections.abc import Awaitable, Callable, Collection
from functools import partial

import discord

from bot.clock import Clock, Tasks
from bot.delivery import channels
from bot.delivery.click import Click
from bot.delivery.message_state import MessageState, MessageStates
from bot.delivery.table_retries import PLAIN_AFTER, TableRetries, is_given_up
from bot.delivery.tokens import NO_MENTIONS, EditHandle
from bot.locales import catalog
from bot.screens.parts import Screen
from bot.screens.plain import plain
from bot.storage.queries.messages import MessageStore
from bot.tables.types import Hold
from bot.tables.views import AnyView
from bot.tracebacks import frames

BURIED_UNDER = 5  # chat messages
RECORD_AGAIN_SECONDS = 2

log = logging.getLogger(__name__)


class TableMessages:
    def __init__(
        self,
        client: discord.Client,
        store: MessageStore,
        render: Callable[[AnyView], Screen],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._client = client
        self._store = store
        self._render = render
        self._clock = clock
        self._tasks = tasks
        self._states = MessageStates(store, clock)
        self.edit_handle = self._states.handle
        self.retries = TableRetries(client, self._states, self._catch_up, clock, tasks)

    async def show(
        self, view: AnyView, click: Click | None = None, *, move: bool = True, answer: bool = True
    ) -> None:
        """Bring the message up to `view`, as the answer to a click on it where there is one.

        Without `move`, a buried table is only edited, and the caller calls `move_down` later.
        Without `answer`, the click's response is left for a private message.
        """
        if (message := await self._state_of(view, click)) is None:
            return
        click = click if answer else None
        on_it = click and click.can_update and click.message_id == message.message_id
        if click and on_it and (screen := self._owed(message)):
            # The words at once, and a picture when it has been drawn.
            whole, respond = not screen.pictures, partial(self._answer, click)
            await self._write(message, screen.without_pictures(), respond, whole=whole)
        if click and message.unshown:
            await click.acknowledge()
        await self._catch_up(message, move=move)

    async def move_down(self, table_id: int) -> int | None:
        """If it is buried. Returns the id of its message, unless that is no longer kept."""
        if (message := self._states.get(table_id)) and message.move_down:
            await self._catch_up(message)
        return message.message_id if message else None

    async def repost(self, view: AnyView, click: Click) -> None:
        """Put the table at the bottom of the channel, as the answer to `click`."""
        if message := await self._state_of(view, click, move_down=True):
            message.deletions = message.rejections = 0
            if message.unshown and not message.posting:
                await self._post(message, message.unshown, click)
            await self._catch_up(message)

    def message_id(self, table_id: int) -> int | None:
        message = self._states.get(table_id)
        return message.message_id if message else None

    def posting_handle(self, table_id: int) -> EditHandle | None:
        """A token to post with, only where the bot may not post itself: follow-ups are scarce."""
        message = self._states.get(table_id)
        return None if message is None or message.may_send else self.edit_handle(table_id)

    async def reuse_token(self, view: AnyView, click: Click) -> None:
        """Before a private reply to a click on the table, for the moves made from that reply."""
        if click.message_id and not click.on_private and not self.edit_handle(view.id):
            await click.acknowledge()
            message = await self._states.of(view)
            if message and click.message_id == message.message_id:
                self._states.set_handle(message, click.held)

    async def after_click(self, click: Click) -> None:
        """After a click: keep its token, or remove the second copy of a table that it was on."""
        message, clicked = self._states.get(click.custom_id.table), click.message_id
        if not message or not clicked or click.on_private:
            return
        if clicked == message.message_id:
            self._states.set_handle(message, self.edit_handle(message.table) or click.held)
            return
        if click.interaction.id < (message.message_id or 0):
            return  # it was moved down after this click, and the old one deleted then
        recorded = (await self._store.placement(message.table)).message_id
        if (
            recorded == message.message_id
            and recorded not in (None, clicked)
            and not (message.writes or message.posting)
        ):
            await channels.delete(self._channel(message), clicked, click.held, self._clock)

    def notice_chat(self, channel_id: int) -> None:
        if message := self._states.in_channel(channel_id):
            message.chat += 1

    def table_among(self, channel_id: int, message_ids: Collection[int]) -> int | None:
        message = self._states.in_channel(channel_id)
        return message.table if message and message.message_id in message_ids else None

    async def show_again(self, view: AnyView, deleted: Collection[int] = ()) -> None:
        """Its message has been deleted, unless it has since got one that is not among `deleted`."""
        message = await self._states.of(view)
        if message and (not deleted or message.message_id in deleted):
            await self._state_of(view, None, move_down=True)
            self.retries.deleted(message)
            await self._catch_up(message)

    def block(self, table_id: int) -> None:
        if message := self._states.get(table_id):
            message.blocked = True

    async def _state_of(
        self, view: AnyView, click: Click | None, *, move_down: bool = False
    ) -> MessageState | None:
        if (message := await self._states.of(view)) is None:
            return None
        if view.version > message.version:
            message.move_down |= message.chat >= BURIED_UNDER and view.prompt != message.prompt
            message.version, message.prompt, message.unshown = view.version, view.prompt, view
            message.is_open = view.status.is_open
        if move_down and (message.unshown or view.version == message.version):
            message.move_down, message.unshown = True, message.unshown or view
        if click:
            message.blocked = False
            message.may_attach = click.interaction.app_permissions.attach_files
            message.may_send = not click.missing_permissions
        return message

    def _draw(self, message: MessageState, view: AnyView) -> Screen:
        if message.rejections < PLAIN_AFTER:
            try:
                screen = self._render(view)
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
        if not message.move_down:
            message.unshown = None
        return None

    async def _catch_up(self, message: MessageState, *, move: bool = True) -> None:
        """Edits come first, and go on during a repost, which may have to wait for a rate limit."""
        while not (message.writes or message.backing_off or message.blocked):
            can_edit = message.message_id and message.editable
            needs_post = not can_edit or (move and message.move_down)
            if can_edit and (screen := self._owed(message)):
                await self._write(message, screen, self._edit)
            elif needs_post and message.unshown and not (message.posting or is_given_up(message)):
                await self._post(message, message.unshown)
            else:
                break
        if not message.is_open and (message.blocked or is_given_up(message) or not message.unshown):
            await self._states.mark_retired(message)
        elif is_given_up(message):
            self.retries.on_unseen(message.table, Hold.UNSEEN, 0)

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
            if whole and message.unshown is view and not message.move_down:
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
            if message.shown and message.unshown is view:
                message.unshown = None
            if message.message_id:
                await self._record(message, message.message_id)
        finally:
            message.posting = False
        if old and old != message.message_id and not was_deleted:
            self._tasks.spawn(channels.delete(self._channel(message), old, old_handle, self._clock))

    async def _record(self, message: MessageState, message_id: int, after: float = 0) -> None:
        """Until it is saved, or a takedown or the next process would look for the old message."""
        if after:
            await self._clock.sleep(after)
        is_current = message.message_id == message_id
        if is_current and not await self._store.place_table(message.table, message_id):
            self._tasks.spawn(self._record(message, message_id, RECORD_AGAIN_SECONDS))

    async def _answer(self, click: Click, message: MessageState, screen: Screen) -> None:
        await click.update(screen)
        if click.message_id == message.message_id:
            self._states.set_handle(message, click.held)

    async def _edit(self, message: MessageState, screen: Screen) -> None:
        if handle := self.edit_handle(message.table):
            await handle.edit(screen)
        elif message.message_id:
            posted = self._channel(message).get_partial_message(message.message_id)
            files = await screen.uploads()
            await posted.edit(view=screen, attachments=files, allowed_mentions=NO_MENTIONS)

    async def _send(self, message: MessageState, screen: Screen, click: Click | None) -> None:
        """A new message: as the click's response, or else through the channel if the bot may."""
        handle, is_certain = await click.post(screen) if click else None, True
        if handle is None and (other := self.posting_handle(message.table)):
            handle = await other.token.follow_up(screen, private=False)
        if handle:
            message.message_id = handle.message_id
        else:
            # With the same nonce, a second try gets the first try's message, and its older screen.
            nonce = channels.nonce(f"{message.table}/{message.message_id}")
            files, sent_at = await screen.uploads(), self._clock.now()
            posted = await self._channel(message).send(
                view=screen, files=files, nonce=nonce, allowed_mentions=NO_MENTIONS
            )
            is_certain = not message.failures and posted.created_at.timestamp() >= sent_at - 0.01
            message.message_id = posted.id
        message.shown = screen.fingerprint if is_certain else None
        message.move_down, message.chat = False, 0
        message.editable, message.is_deleted = True, False
        self._states.set_handle(message, handle)

    def _channel(self, message: MessageState) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(message.channel)
