"""Keeps each table's one public message up to date. It is repainted, never queued.

Discord's acknowledgements do not show the order in which it applied two edits, so only a
write that overlapped no other counts as shown. Whoever finishes last paints the latest again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial

import discord

from bot.clock import Clock, Tasks
from bot.delivery import channels
from bot.delivery.canvases import Canvas, Canvases
from bot.delivery.click import Click
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.delivery.tokens import NO_MENTIONS
from bot.screens.parts import Screen
from bot.storage.messages import MessageStore
from bot.tables.views import AnyView

BURIED_UNDER = 5  # chat messages
LONGEST_REST = 30


class Painter:
    def __init__(
        self,
        client: discord.Client,
        store: MessageStore,
        render: Callable[[AnyView], Screen],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self.on_shut_out: Callable[[int, Fault], object] = lambda *_: None
        self._client = client
        self._store = store
        self._render = render
        self._clock = clock
        self._tasks = tasks
        self._canvases = Canvases(store, clock)
        self.pen = self._canvases.pen

    async def show(self, view: AnyView, click: Click | None = None) -> None:
        """Bring the message up to `view`, as the answer to a click on it where there is one."""
        if (canvas := await self._canvas(view, click)) is None:
            return
        on_it = click and click.can_update and click.message_id == canvas.message_id
        if click and on_it and (screen := self._owed(canvas, in_place=True)):
            # The words at once, and a picture when it has been drawn.
            whole, answer = not screen.pictures, partial(self._answer, click)
            await self._write(canvas, screen.without_pictures(), answer, whole=whole)
        if click and canvas.unshown:
            await click.acknowledge()
        await self._catch_up(canvas)

    async def show_afresh(self, view: AnyView, click: Click) -> None:
        """Put the table at the bottom of the channel, as the answer to `click`."""
        if canvas := await self._canvas(view, click, move_down=True):
            if not canvas.writes and (screen := self._owed(canvas)):
                await self._write(canvas, screen, partial(self._post, click))
            await self._catch_up(canvas)

    async def borrow_pen(self, view: AnyView, click: Click) -> None:
        """Before a private reply to a click on the table, for the moves made from that reply."""
        if click.message_id and not click.on_whisper and not self.pen(view.id):
            await click.acknowledge()
            canvas = await self._canvases.of(view)
            if canvas and click.message_id == canvas.message_id:
                self._canvases.set_pen(canvas, click.held)

    async def sweep(self, click: Click) -> None:
        """After a click: keep its token, or remove the second copy of a table that it was on."""
        canvas, clicked = self._canvases.get(click.address.table), click.message_id
        if not canvas or not clicked or click.on_whisper:
            return
        if clicked == canvas.message_id:
            self._canvases.set_pen(canvas, self.pen(canvas.table) or click.held)
            return
        if click.interaction.id < (canvas.message_id or 0):
            return  # it was moved down after this click, and the old one deleted then
        recorded = (await self._store.placement(canvas.table)).message_id
        if recorded == canvas.message_id and recorded not in (None, clicked) and not canvas.writes:
            await channels.delete(self._channel(canvas), clicked, click.held, self._clock)

    def notice_chat(self, channel_id: int) -> None:
        if canvas := self._canvases.in_channel(channel_id):
            canvas.chat += 1

    def table_among(self, channel_id: int, message_ids: Collection[int]) -> int | None:
        canvas = self._canvases.in_channel(channel_id)
        return canvas.table if canvas and canvas.message_id in message_ids else None

    async def show_again(self, view: AnyView) -> None:
        """Its message has been deleted."""
        if canvas := await self._canvas(view, None, move_down=True):
            self._canvases.set_pen(canvas, None)
            await self._catch_up(canvas)

    def shut_out(self, table_id: int) -> None:
        if canvas := self._canvases.get(table_id):
            canvas.shut_out = True

    async def _canvas(
        self, view: AnyView, click: Click | None, *, move_down: bool = False
    ) -> Canvas | None:
        if (canvas := await self._canvases.of(view)) is None:
            return None
        if view.version > canvas.version:
            canvas.move_down |= canvas.chat >= BURIED_UNDER and view.prompt != canvas.prompt
            canvas.version, canvas.prompt, canvas.unshown = view.version, view.prompt, view
            canvas.is_open = view.status.is_open
        if move_down and (canvas.unshown or view.version == canvas.version):
            canvas.move_down, canvas.unshown = True, canvas.unshown or view
        if click:
            canvas.shut_out = False
            canvas.may_attach = click.interaction.app_permissions.attach_files
        return canvas

    def _owed(self, canvas: Canvas, *, in_place: bool = False) -> Screen | None:
        """The screen to put up, unless it is there already, as it is after a secret move."""
        if canvas.unshown is None:
            return None
        screen = self._render(canvas.unshown)
        screen = screen if canvas.may_attach else screen.without_pictures()
        if screen.fingerprint != canvas.shown or (canvas.move_down and not in_place):
            return screen
        if not canvas.move_down:
            canvas.unshown = None
        return None

    async def _catch_up(self, canvas: Canvas) -> None:
        while not (canvas.writes or canvas.resting or canvas.shut_out):
            if (screen := self._owed(canvas)) is None:
                break
            fresh = canvas.move_down or canvas.message_id is None
            await self._write(canvas, screen, partial(self._post, None) if fresh else self._edit)
        if not canvas.is_open and (canvas.shut_out or not canvas.unshown):
            await self._canvases.retire(canvas)

    async def _write(
        self,
        canvas: Canvas,
        screen: Screen,
        send: Callable[[Canvas, Screen], Awaitable[None]],
        *,
        whole: bool = True,
    ) -> None:
        view = canvas.unshown if whole else None
        canvas.in_doubt = canvas.writes > 0
        canvas.writes += 1
        canvas.shown = None
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await send(canvas, screen)
        except FAILURES as error:
            fault = diagnose(error, f"paint table {canvas.table}")
            if fault is Fault.BARRED and screen.pictures:
                canvas.may_attach = False  # it may be only the picture that is not allowed
            else:
                self._recover(canvas, fault)
        else:
            canvas.failures = 0
            if not canvas.in_doubt:
                canvas.shown = screen.fingerprint
                if canvas.unshown is view and not canvas.move_down:
                    canvas.unshown = None
        finally:
            canvas.writes -= 1

    def _recover(self, canvas: Canvas, fault: Fault) -> None:
        self._canvases.set_pen(canvas, None)
        canvas.failures += 1
        if fault in (Fault.BARRED, Fault.CHANNEL_GONE):
            canvas.shut_out = True
            self.on_shut_out(canvas.table, fault)
            return
        if fault in (Fault.MESSAGE_GONE, Fault.ARCHIVED):
            canvas.move_down = True  # a new message also wakes an archived thread
        if (fault is Fault.PASSING or canvas.failures > 2) and not canvas.resting:
            canvas.resting = True
            self._tasks.spawn(self._rest(canvas))

    async def _rest(self, canvas: Canvas) -> None:
        await self._clock.sleep(min(2 ** min(canvas.failures, 6) / 2, LONGEST_REST))
        canvas.resting = False
        await self._catch_up(canvas)

    async def _answer(self, click: Click, canvas: Canvas, screen: Screen) -> None:
        await click.update(screen)
        if click.message_id == canvas.message_id:
            self._canvases.set_pen(canvas, click.held)

    async def _edit(self, canvas: Canvas, screen: Screen) -> None:
        if pen := self.pen(canvas.table):
            await pen.edit(screen)
        elif canvas.message_id:
            message = self._channel(canvas).get_partial_message(canvas.message_id)
            files = await screen.uploads()
            await message.edit(view=screen, attachments=files, allowed_mentions=NO_MENTIONS)

    async def _post(self, click: Click | None, canvas: Canvas, screen: Screen) -> None:
        old_pen = self.pen(canvas.table)
        pen = await click.post(screen) if click else None
        if pen is None and old_pen:
            pen = await old_pen.token.follow_up(screen, private=False)
        message_id = (pen and pen.message_id) or await self._send(canvas, screen)
        old, canvas.message_id = canvas.message_id, message_id
        canvas.move_down, canvas.chat = False, 0
        self._canvases.set_pen(canvas, pen)
        await self._store.place_table(canvas.table, message_id)
        if old and old != message_id:
            await channels.delete(self._channel(canvas), old, old_pen, self._clock)

    async def _send(self, canvas: Canvas, screen: Screen) -> int:
        # With the same nonce, a second try gets the first try's message, and its older screen.
        nonce = channels.nonce(f"{canvas.table}/{canvas.message_id}")
        files, sent_at = await screen.uploads(), self._clock.now()
        message = await self._channel(canvas).send(
            view=screen, files=files, nonce=nonce, allowed_mentions=NO_MENTIONS
        )
        canvas.in_doubt |= bool(canvas.failures) or message.created_at.timestamp() < sent_at - 0.01
        return message.id

    def _channel(self, canvas: Canvas) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(canvas.channel)
