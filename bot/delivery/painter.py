"""Keeps each table's one public message up to date. It is repainted, never queued.

Discord's acknowledgements do not show the order in which it applied two edits, so only a
write that overlapped no other counts as shown. Whoever finishes last paints the latest again.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.clock import Clock, Tasks
from bot.delivery.click import NO_MENTIONS, Click
from bot.delivery.faults import FAILURES, Fault, best_effort, diagnose
from bot.delivery.panels import is_live
from bot.screens.parts import Screen
from bot.storage.database import StorageError
from bot.storage.messages import MessageStore
from bot.tables.views import AnyView

log = logging.getLogger(__name__)

BURIED_UNDER = 5  # chat messages
LONGEST_REST = 60


@dataclass(slots=True)
class _Canvas:
    latest: AnyView
    message_id: int | None
    shown: AnyView | None = None
    writes: int = 0
    crossed: bool = False
    pen: Click | None = None  # its token edits the message outside the global rate limit
    chat: int = 0
    move_down: bool = False
    failures: int = 0
    resting: bool = False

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
        self._client = client
        self._store = store
        self._render = render
        self._clock = clock
        self._tasks = tasks
        self._canvases: dict[int, _Canvas] = {}
        self._by_channel: dict[int, _Canvas] = {}

    async def show(self, view: AnyView, click: Click | None = None) -> None:
        """Bring the message up to `view`, as the answer to a click on it where there is one."""
        canvas = await self._canvas(view)
        if click and click.message_id == canvas.message_id and canvas.shown != canvas.latest:
            await self._write(canvas, partial(self._answer, click))
        elif click and canvas.behind:
            await click.acknowledge()
        await self._catch_up(canvas)

    async def show_afresh(self, view: AnyView, click: Click) -> None:
        """Put the table at the bottom of the channel, as the answer to `click`."""
        canvas = await self._canvas(view)
        canvas.move_down = True
        if not canvas.writes:
            await self._write(canvas, partial(self._post, click))
        await self._catch_up(canvas)

    def notice_chat(self, channel_id: int) -> None:
        if canvas := self._by_channel.get(channel_id):
            canvas.chat += 1

    async def _canvas(self, view: AnyView) -> _Canvas:
        if view.id not in self._canvases:
            placement = await self._store.placement(view.id)
            self._canvases.setdefault(view.id, _Canvas(view, placement.message_id))
        canvas = self._canvases[view.id]
        if view.version > canvas.latest.version:
            if view.prompt != canvas.latest.prompt and canvas.chat >= BURIED_UNDER:
                canvas.move_down = True
            canvas.latest = view
        if canvas.latest.status.is_open:
            self._by_channel[view.channel] = canvas
        return canvas

    async def _catch_up(self, canvas: _Canvas) -> None:
        while canvas.behind and not canvas.writes and not canvas.resting:
            fresh = canvas.move_down or canvas.message_id is None
            await self._write(canvas, partial(self._post, None) if fresh else self._edit)
        if not canvas.behind and not canvas.latest.status.is_open:
            await self._retire(canvas)

    async def _write(
        self, canvas: _Canvas, send: Callable[[_Canvas, Screen], Awaitable[None]]
    ) -> None:
        view = canvas.latest
        screen = self._render(view)
        canvas.crossed = canvas.writes > 0
        canvas.writes += 1
        canvas.shown = None
        try:
            await send(canvas, screen)
        except FAILURES as error:
            self._recover(canvas, diagnose(error, f"paint table {view.id}"))
        else:
            canvas.failures = 0
            canvas.shown = None if canvas.crossed else view
        finally:
            canvas.writes -= 1

    def _recover(self, canvas: _Canvas, fault: Fault) -> None:
        canvas.pen = None
        canvas.failures += 1
        if fault in (Fault.MESSAGE_GONE, Fault.ARCHIVED):
            canvas.move_down = True  # a new message also wakes an archived thread
        if (fault is Fault.PASSING or canvas.failures > 2) and not canvas.resting:
            canvas.resting = True
            self._tasks.spawn(self._rest(canvas))

    async def _rest(self, canvas: _Canvas) -> None:
        await self._clock.sleep(min(2 ** min(canvas.failures - 1, 6), LONGEST_REST))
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
            await message.edit(view=screen, allowed_mentions=NO_MENTIONS)

    async def _post(self, click: Click | None, canvas: _Canvas, screen: Screen) -> None:
        channel = self._channel(canvas)
        message_id = await click.post(screen) if click else None
        canvas.pen = click if message_id else None
        if message_id is None:
            message_id = (await channel.send(view=screen, allowed_mentions=NO_MENTIONS)).id
        old, canvas.message_id = canvas.message_id, message_id
        canvas.move_down, canvas.chat = False, 0
        try:
            await self._store.place_table(canvas.latest.id, message_id)
        except StorageError as error:
            log.warning("Could not record table %d's message: %s", canvas.latest.id, error)
        if old:
            with best_effort("delete an old table message"):
                await channel.get_partial_message(old).delete()

    async def _retire(self, canvas: _Canvas) -> None:
        view = canvas.latest
        if self._by_channel.get(view.channel) is canvas:
            del self._by_channel[view.channel]
        if self._canvases.pop(view.id, None):
            await self._store.retire(view.id)

    def _channel(self, canvas: _Canvas) -> discord.PartialMessageable:
        view = canvas.latest
        return self._client.get_partial_messageable(view.channel, guild_id=view.guild)
