"""Keeps each table's one public message up to date. Only the latest view is ever sent.

Discord's acknowledgements do not show the order in which it applied two edits, so only a
write that overlapped no other counts as shown. Whoever finishes last sends the latest again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial

import discord

from bot.clock import Clock, Tasks
from bot.delivery import channels
from bot.delivery.click import Click
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.delivery.message_state import MessageState, MessageStates
from bot.delivery.tokens import NO_MENTIONS
from bot.screens.parts import Screen
from bot.storage.queries.messages import MessageStore
from bot.tables.views import AnyView

BURIED_UNDER = 5  # chat messages
LONGEST_BACK_OFF = 30


class TableMessages:
    def __init__(
        self,
        client: discord.Client,
        store: MessageStore,
        render: Callable[[AnyView], Screen],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self.on_blocked: Callable[[int, Fault], object] = lambda *_: None
        self._client = client
        self._store = store
        self._render = render
        self._clock = clock
        self._tasks = tasks
        self._states = MessageStates(store, clock)
        self.edit_handle = self._states.handle

    async def show(self, view: AnyView, click: Click | None = None) -> None:
        """Bring the message up to `view`, as the answer to a click on it where there is one."""
        if (message := await self._state_of(view, click)) is None:
            return
        on_it = click and click.can_update and click.message_id == message.message_id
        if click and on_it and (screen := self._owed(message, in_place=True)):
            # The words at once, and a picture when it has been drawn.
            whole, answer = not screen.pictures, partial(self._answer, click)
            await self._write(message, screen.without_pictures(), answer, whole=whole)
        if click and message.unshown:
            await click.acknowledge()
        await self._catch_up(message)

    async def repost(self, view: AnyView, click: Click) -> None:
        """Put the table at the bottom of the channel, as the answer to `click`."""
        if message := await self._state_of(view, click, move_down=True):
            if not message.writes and (screen := self._owed(message)):
                await self._write(message, screen, partial(self._post, click))
            await self._catch_up(message)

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
            and not message.writes
        ):
            await channels.delete(self._channel(message), clicked, click.held, self._clock)

    def notice_chat(self, channel_id: int) -> None:
        if message := self._states.in_channel(channel_id):
            message.chat += 1

    def table_among(self, channel_id: int, message_ids: Collection[int]) -> int | None:
        message = self._states.in_channel(channel_id)
        return message.table if message and message.message_id in message_ids else None

    async def show_again(self, view: AnyView) -> None:
        """Its message has been deleted."""
        if message := await self._state_of(view, None, move_down=True):
            self._states.set_handle(message, None)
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
        return message

    def _owed(self, message: MessageState, *, in_place: bool = False) -> Screen | None:
        """The screen to put up, unless it is there already, as it is after a secret move."""
        if message.unshown is None:
            return None
        screen = self._render(message.unshown)
        screen = screen if message.may_attach else screen.without_pictures()
        if screen.fingerprint != message.shown or (message.move_down and not in_place):
            return screen
        if not message.move_down:
            message.unshown = None
        return None

    async def _catch_up(self, message: MessageState) -> None:
        while not (message.writes or message.backing_off or message.blocked):
            if (screen := self._owed(message)) is None:
                break
            fresh = message.move_down or message.message_id is None
            await self._write(message, screen, partial(self._post, None) if fresh else self._edit)
        if not message.is_open and (message.blocked or not message.unshown):
            await self._states.mark_retired(message)

    async def _write(
        self,
        message: MessageState,
        screen: Screen,
        send: Callable[[MessageState, Screen], Awaitable[None]],
        *,
        whole: bool = True,
    ) -> None:
        view = message.unshown if whole else None
        message.in_doubt = message.writes > 0
        message.writes += 1
        message.shown = None
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await send(message, screen)
        except FAILURES as error:
            fault = diagnose(error, f"show table {message.table}")
            if fault is Fault.BARRED and screen.pictures:
                message.may_attach = False  # it may be only the picture that is not allowed
            else:
                self._recover(message, fault)
        else:
            message.failures = 0
            if not message.in_doubt:
                message.shown = screen.fingerprint
                if message.unshown is view and not message.move_down:
                    message.unshown = None
        finally:
            message.writes -= 1

    def _recover(self, message: MessageState, fault: Fault) -> None:
        self._states.set_handle(message, None)
        message.failures += 1
        if fault in (Fault.BARRED, Fault.CHANNEL_GONE):
            message.blocked = True
            self.on_blocked(message.table, fault)
            return
        if fault in (Fault.MESSAGE_GONE, Fault.ARCHIVED):
            message.move_down = True  # a new message also wakes an archived thread
        if (fault is Fault.PASSING or message.failures > 2) and not message.backing_off:
            message.backing_off = True
            self._tasks.spawn(self._back_off(message))

    async def _back_off(self, message: MessageState) -> None:
        await self._clock.sleep(min(2 ** min(message.failures, 6) / 2, LONGEST_BACK_OFF))
        message.backing_off = False
        await self._catch_up(message)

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

    async def _post(self, click: Click | None, message: MessageState, screen: Screen) -> None:
        old_handle = self.edit_handle(message.table)
        handle = await click.post(screen) if click else None
        if handle is None and old_handle:
            handle = await old_handle.token.follow_up(screen, private=False)
        message_id = (handle and handle.message_id) or await self._send(message, screen)
        old, message.message_id = message.message_id, message_id
        message.move_down, message.chat = False, 0
        self._states.set_handle(message, handle)
        await self._store.place_table(message.table, message_id)
        if old and old != message_id:
            await channels.delete(self._channel(message), old, old_handle, self._clock)

    async def _send(self, message: MessageState, screen: Screen) -> int:
        # With the same nonce, a second try gets the first try's message, and its older screen.
        nonce = channels.nonce(f"{message.table}/{message.message_id}")
        files, sent_at = await screen.uploads(), self._clock.now()
        posted = await self._channel(message).send(
            view=screen, files=files, nonce=nonce, allowed_mentions=NO_MENTIONS
        )
        message.in_doubt |= bool(message.failures) or posted.created_at.timestamp() < sent_at - 0.01
        return posted.id

    def _channel(self, message: MessageState) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(message.channel)
