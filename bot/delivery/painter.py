"""Keeps each table's one public message up to date. It is repainted, never queued.

Discord's acknowledgements do not show the order in which it applied two edits, so only a
write that overlapped no other counts as shown. Whoever finishes last paints the latest again.
"""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import LRUCache

from bot.clock import Clock, Tasks
from bot.delivery.click import NO_MENTIONS, Click
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, best_effort, diagnose
from bot.delivery.panels import is_live
from bot.screens.parts import Screen
from bot.storage.messages import MessageStore
from bot.tables.views import AnyView

BURIED_UNDER = 5  # chat messages
LONGEST_REST = 30


@dataclass(slots=True)
class _Canvas:
    latest: AnyView
    message_id: int | None
    shown: AnyView | None = None
    writes: int = 0
    in_doubt: bool = False  # whether the writes under way will prove anything
    pen: Click | None = None  # its token edits the message outside the global rate limit
    chat: int = 0
    move_down: bool = False
    failures: int = 0
    resting: bool = False
    may_attach: bool = True
    shut_out: bool = False  # nothing more is tried until somebody clicks

    @property
    def behind(self) -> bool:
        return self.move_down or self.shown != self.latest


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
        self._canvases: dict[int, _Canvas] = {}
        self._by_channel: dict[int, _Canvas] = {}
        # The database learns of a retirement a moment later, and may have been read before.
        self._retired: LRUCache[int, None] = LRUCache(1000)

    async def show(self, view: AnyView, click: Click | None = None) -> None:
        """Bring the message up to `view`, as the answer to a click on it where there is one."""
        if (canvas := await self._canvas(view, click)) is None:
            return
        on_it = click and click.can_update and click.message_id == canvas.message_id
        if click and on_it and canvas.shown != canvas.latest:
            await self._write(canvas, partial(self._answer, click))
        elif click and canvas.behind:
            await click.acknowledge()
        await self._catch_up(canvas)

    async def show_afresh(self, view: AnyView, click: Click) -> None:
        """Put the table at the bottom of the channel, as the answer to `click`."""
        if canvas := await self._canvas(view, click):
            canvas.move_down = True
            if not canvas.writes:
                await self._write(canvas, partial(self._post, click))
            await self._catch_up(canvas)

    async def sweep(self, click: Click) -> None:
        """A crash in mid-repost can leave a second copy of a table. A click on it removes it."""
        canvas, clicked = self._canvases.get(click.address.table), click.message_id
        if not canvas or not clicked or click.on_whisper or clicked == canvas.message_id:
            return
        recorded = (await self._store.placement(canvas.latest.id)).message_id
        if recorded == canvas.message_id and recorded not in (None, clicked) and not canvas.writes:
            await self._delete(canvas, clicked)

    def notice_chat(self, channel_id: int) -> None:
        if canvas := self._by_channel.get(channel_id):
            canvas.chat += 1

    async def notice_deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        canvas = self._by_channel.get(channel_id)
        if canvas and canvas.message_id in message_ids:
            canvas.move_down = True
            await self._catch_up(canvas)

    def shut_out(self, table_id: int) -> None:
        if canvas := self._canvases.get(table_id):
            canvas.shut_out = True

    async def _canvas(self, view: AnyView, click: Click | None) -> _Canvas | None:
        if view.id not in self._canvases:
            placement = await self._store.placement(view.id)
            if placement.retired or view.id in self._retired:
                return None  # a straggler, which must not paint over the last screen
            self._canvases.setdefault(view.id, _Canvas(view, placement.message_id))
        canvas = self._canvases[view.id]
        if view.version > canvas.latest.version:
            if view.prompt != canvas.latest.prompt and canvas.chat >= BURIED_UNDER:
                canvas.move_down = True
            canvas.latest = view
        if canvas.latest.status.is_open:
            self._by_channel[view.channel] = canvas
        if click:
            canvas.shut_out = False
            canvas.may_attach = click.interaction.app_permissions.attach_files
        return canvas

    async def _catch_up(self, canvas: _Canvas) -> None:
        while canvas.behind and not (canvas.writes or canvas.resting or canvas.shut_out):
            fresh = canvas.move_down or canvas.message_id is None
            await self._write(canvas, partial(self._post, None) if fresh else self._edit)
        if not canvas.latest.status.is_open and (canvas.shut_out or not canvas.behind):
            await self._retire(canvas)

    async def _write(
        self, canvas: _Canvas, send: Callable[[_Canvas, Screen], Awaitable[None]]
    ) -> None:
        view = canvas.latest
        screen = self._render(view) if canvas.may_attach else self._render(view).without_pictures()
        canvas.in_doubt = canvas.writes > 0
        canvas.writes += 1
        canvas.shown = None
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await send(canvas, screen)
        except FAILURES as error:
            fault = diagnose(error, f"paint table {view.id}")
            if fault is Fault.BARRED and screen.files():
                canvas.may_attach = False  # it may be only the picture that is not allowed
            else:
                self._recover(canvas, fault)
        else:
            canvas.failures = 0
            canvas.shown = None if canvas.in_doubt else view
        finally:
            canvas.writes -= 1

    def _recover(self, canvas: _Canvas, fault: Fault) -> None:
        canvas.pen = None
        canvas.failures += 1
        if fault in (Fault.BARRED, Fault.CHANNEL_GONE):
            canvas.shut_out = True
            self.on_shut_out(canvas.latest.id, fault)
            return
        if fault in (Fault.MESSAGE_GONE, Fault.ARCHIVED):
            canvas.move_down = True  # a new message also wakes an archived thread
        if (fault is Fault.PASSING or canvas.failures > 2) and not canvas.resting:
            canvas.resting = True
            self._tasks.spawn(self._rest(canvas))

    async def _rest(self, canvas: _Canvas) -> None:
        await self._clock.sleep(min(2 ** min(canvas.failures, 6) / 2, LONGEST_REST))
        canvas.resting = False
        await self._catch_up(canvas)

    async def _answer(self, click: Click, canvas: _Canvas, screen: Screen) -> None:
        await click.update(screen)
        if click.message_id == canvas.message_id:
            canvas.pen = click

    async def _edit(self, canvas: _Canvas, screen: Screen) -> None:
        pen = canvas.pen
        if pen and is_live(pen.interaction.created_at.timestamp(), self._clock):
            await pen.update(screen)
        elif canvas.message_id:
            message = self._channel(canvas).get_partial_message(canvas.message_id)
            await message.edit(
                view=screen, attachments=screen.files(), allowed_mentions=NO_MENTIONS
            )

    async def _post(self, click: Click | None, canvas: _Canvas, screen: Screen) -> None:
        message_id = await click.post(screen) if click else None
        canvas.pen = click if message_id else None
        if message_id is None:
            message_id = await self._send(canvas, screen)
        old, canvas.message_id = canvas.message_id, message_id
        canvas.move_down, canvas.chat = False, 0
        await self._store.place_table(canvas.latest.id, message_id)
        if old and old != message_id:
            await self._delete(canvas, old)

    async def _send(self, canvas: _Canvas, screen: Screen) -> int:
        # With the same nonce, a second try gets the first try's message, and its older screen.
        replacing = f"{canvas.latest.id}/{canvas.message_id}"
        nonce = hashlib.sha256(replacing.encode()).hexdigest()[:25]
        sent_at = self._clock.now()
        message = await self._channel(canvas).send(
            view=screen, files=screen.files(), nonce=nonce, allowed_mentions=NO_MENTIONS
        )
        canvas.in_doubt |= bool(canvas.failures) or message.created_at.timestamp() < sent_at - 0.01
        return message.id

    async def _delete(self, canvas: _Canvas, message_id: int) -> None:
        async with best_effort("delete an old table message"):
            await self._channel(canvas).get_partial_message(message_id).delete()

    async def _retire(self, canvas: _Canvas) -> None:
        view = canvas.latest
        if self._by_channel.get(view.channel) is canvas:
            del self._by_channel[view.channel]
        if self._canvases.pop(view.id, None):
            self._retired[view.id] = None
            await self._store.retire(view.id)

    def _channel(self, canvas: _Canvas) -> discord.PartialMessageable:
        view = canvas.latest
        return self._client.get_partial_messageable(view.channel, guild_id=view.guild)
