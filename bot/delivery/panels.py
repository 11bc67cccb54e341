"""Keeps the private messages under each table true for as long as their tokens live."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import replace

from cachetools import TTLCache

from bot.clock import Clock, Tasks
from bot.delivery.click import Click
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.delivery.follow_ups import FollowUps
from bot.delivery.pages import Live, Page
from bot.delivery.private_messages import PrivateMessage, Reader, is_same
from bot.delivery.tokens import TOKEN_SECONDS, EditHandle
from bot.locales import Words
from bot.screens import panel
from bot.screens.parts import Screen
from bot.tables.views import AnyView, Update

PLAYERS_REMEMBERED = 5000
FOLLOW_UP_SECONDS = 3  # one that takes longer is given up, if the old panel can be edited
READING_SECONDS = 5
RETRY_SECONDS = (1, 5, 20)
SWEEP_SECONDS = 30
EXPIRE_SECONDS = TOKEN_SECONDS - 2 * SWEEP_SECONDS
EXPIRING_AT_ONCE = 32  # each holds a screen and a request, and thousands can fall due together
UPDATES_REMEMBERED = 200

Render = Callable[[AnyView, Page | None, Words], Screen]


class Panels:
    def __init__(
        self, clock: Clock, tasks: Tasks | None = None, render: Render | None = None
    ) -> None:
        """Without `render`, it can show only ready-made screens."""
        self._clock = clock
        self._tasks = tasks or Tasks()
        self._render = render
        self._readers: dict[int, dict[int, Reader]] = {}  # by channel, then user
        self._follow_ups = FollowUps(clock)
        self._sweeper: asyncio.Task[None] | None = None
        # For a click that read its table just before somebody else's move.
        self._latest: TTLCache[int, Update] = TTLCache(
            UPDATES_REMEMBERED, PATIENCE_SECONDS, timer=clock.monotonic
        )

    def hear(self, update: Update) -> None:
        self._latest[update.public.id] = update

    def remember(self, click: Click) -> None:
        if click.can_follow_up:
            self._reader(click)

    def is_on_note(self, click: Click) -> bool:
        return is_same(self._reader(click).note, click.message_id)

    def has_panel(
        self, view: AnyView, user: int, table_message: int | None, for_seconds: float = 0
    ) -> bool:
        """One that is under the table's message, and can be edited for that long yet."""
        reader = self._readers.get(view.channel, {}).get(user)
        if not (reader and reader.panel and reader.panel.table == view.id):
            return False
        handle = reader.panel.handle
        is_buried = (handle.message_id or 0) < (table_message or 0)
        return not is_buried and handle.token.age(self._clock) + for_seconds < TOKEN_SECONDS

    def moved(self, click: Click, table_id: int) -> None:
        """A player's own move closes their page and their note, at the next redraw."""
        reader = self._reader(click)
        for message in reader.messages:
            message.page = None
        if reader.note:
            reader.note.table = table_id

    async def show(self, click: Click, screen: Screen | Live) -> None:
        """The private message that was clicked becomes the panel, or else a new one does."""
        reader = self._reader(click)
        async with reader.lock:
            if click.needs_follow_up:
                await click.acknowledge()  # in case that is still on its way
                reader.answered = click.token
                await self._repost(reader, screen, is_optional=False)
                return
            drawn, live = self._draw(reader, screen)
            if handle := await click.show_private(drawn):
                await self._replace_panel(reader, _sent(handle, drawn, live))
            elif reader.panel:
                reader.panel.shown = None

    async def note(self, click: Click, screen: Screen | Live, *, in_place: bool = False) -> None:
        """It leaves the panel alone: a double click must not wipe what the first brought."""
        reader = self._reader(click)
        async with reader.lock:
            drawn, live = self._draw(reader, screen)
            in_place = in_place and not is_same(reader.panel, click.message_id)
            if click.needs_follow_up:
                self._follow_ups.count(click.channel)
            if handle := await (click.show_private if in_place else click.send_private)(drawn):
                old, reader.note = reader.note, _sent(handle, drawn, live)
                if not is_same(old, handle.message_id):
                    await reader.delete(old, self._clock)

    async def tell(
        self,
        channel: int,
        user: int,
        screen: Screen | Live,
        *,
        under: int | None = None,
        for_new_table: bool = False,
    ) -> None:
        """A new panel for someone who did not click. Without a live token, a button has it.

        `under` is the table's message: an earlier update may just be putting their panel there.
        """
        if reader := self._readers.get(channel, {}).get(user):
            async with reader.lock:
                if under and isinstance(screen, Live) and self.has_panel(screen.view, user, under):
                    return
                screen = _on_open_page(screen, reader.panel)
                await self._repost(reader, screen, is_optional=True, for_new_table=for_new_table)

    async def dismiss(self, click: Click) -> None:
        """The note that was clicked has served its purpose."""
        reader = self._reader(click)
        async with reader.lock:
            if is_same(reader.note, click.message_id):
                await reader.delete(reader.note, self._clock)

    async def clear(self, channel: int, user: int) -> None:
        if reader := self._readers.get(channel, {}).get(user):
            async with reader.lock:
                await reader.delete(reader.panel, self._clock)

    async def redraw(self, update: Update) -> None:
        """Edit each private message of this table whose content has changed."""
        table, view_of = update.public, update.view_of
        await asyncio.gather(
            *(
                self._redraw(reader, view_of(reader.user))
                for reader in self._readers.get(table.channel, {}).values()
                if view_of
                and (reader.lock.locked() or any(m.table == table.id for m in reader.messages))
            )
        )

    async def expire_all(self) -> None:
        """Before the process ends, since the next will not have their tokens."""
        await asyncio.gather(*(self._expire(reader, 0) for reader in self._everyone()))

    def _reader(self, click: Click) -> Reader:
        readers = self._readers.setdefault(click.channel, {})
        if (reader := readers.get(click.user)) is None:
            reader = Reader(click.channel, click.user, click.token, click.words)
        reader.token, reader.words = click.token, click.words
        if click.can_follow_up:
            reader.answered = click.token
        readers[click.user] = reader
        if self._sweeper is None or self._sweeper.done():
            self._sweeper = self._tasks.spawn(self._sweep())
        return reader

    def _everyone(self) -> list[Reader]:
        return [reader for readers in self._readers.values() for reader in readers.values()]

    def _newest(self, view: AnyView, user: int) -> AnyView:
        latest = self._latest.get(view.id)
        if latest and latest.view_of and latest.public.version > view.version:
            return latest.view_of(user)
        return view

    def _draw(self, reader: Reader, screen: Screen | Live) -> tuple[Screen, Live | None]:
        if not isinstance(screen, Live):
            return screen, None
        assert self._render
        view = self._newest(screen.view, reader.user)
        if view is not screen.view:
            if screen.page and not screen.page.lasts(view):
                # Shown as it was asked for, and then put right like any other.
                self._tasks.spawn(self._redraw(reader, view))
            else:
                screen = replace(screen, view=view)
        return self._render(screen.view, screen.page, reader.words), screen

    async def _redraw(self, reader: Reader, view: AnyView, tries: int = 0) -> None:
        async with reader.lock:
            view = self._newest(view, reader.user)
            for message in reader.messages:
                if message.table != view.id or message.version > view.version:
                    continue
                if message.page and not message.page.lasts(view):
                    message.page = None
                if message is reader.note and not message.page:
                    await reader.delete(message, self._clock)
                    continue
                assert self._render
                message.version, message.is_over = view.version, not view.status.is_open
                screen = self._render(view, message.page, reader.words)
                await self._edit(reader, message, screen, view, tries)

    async def _edit(
        self, reader: Reader, message: PrivateMessage, screen: Screen, view: AnyView, tries: int
    ) -> None:
        is_live = message.handle.token.is_live(self._clock)
        fault = await message.edit(screen) if is_live else Fault.TOKEN_DEAD
        if fault is Fault.PASSING and tries < len(RETRY_SECONDS):
            self._tasks.spawn(self._retry(reader, message, view, tries))
        elif fault and fault is not Fault.PASSING:  # dismissed, most likely
            reader.forget(message)

    async def _retry(
        self, reader: Reader, message: PrivateMessage, view: AnyView, tries: int
    ) -> None:
        await self._clock.sleep(RETRY_SECONDS[tries])
        message.shown = None  # the edit that was given up may have landed after a later one
        await self._redraw(reader, view, tries + 1)

    async def _repost(
        self,
        reader: Reader,
        screen: Screen | Live,
        *,
        is_optional: bool,
        for_new_table: bool = False,
    ) -> None:
        """By follow-up, or failing that, in place of their last panel."""
        drawn, live = self._draw(reader, screen)
        old, channel, new = reader.panel, reader.channel, None
        old = old if old and old.handle.token.is_live(self._clock) else None
        can_spare = self._follow_ups.can_spare(channel, for_new_table=for_new_table)
        can_send = can_spare or not (old or is_optional)
        if can_send and reader.answered and reader.answered.can_follow_up(self._clock):
            self._follow_ups.count(channel)
            try:
                async with asyncio.timeout(FOLLOW_UP_SECONDS if old else PATIENCE_SECONDS):
                    new = await reader.answered.follow_up(drawn, private=True)
            except FAILURES as error:
                if diagnose(error, "send a private message") is Fault.PASSING and old:
                    self._follow_ups.use_up(channel)
        if new:
            sent = _sent(new, drawn, live)
            # A result may come a moment after they have tapped something on the ending.
            is_unread = reader.note and reader.note.handle.token.age(self._clock) < READING_SECONDS
            keep_note = bool(is_optional and sent.is_over and is_unread)
            await self._replace_panel(reader, sent, keep_note=keep_note)
        elif old:
            reader.panel = replace(_sent(old.handle, drawn, live), shown=old.shown)
            if await reader.panel.edit(drawn) not in (None, Fault.PASSING):
                reader.panel = None

    async def _replace_panel(
        self, reader: Reader, new: PrivateMessage, *, keep_note: bool = False
    ) -> None:
        kept = reader.note if keep_note else None
        outdated = [message for message in reader.messages if message is not kept]
        reader.panel, reader.note = new, kept
        for old in outdated:
            is_result = old.is_over and old.table != new.table  # it stays under its own table
            if not is_same(old, new.handle.message_id) and not is_result:
                await reader.delete(old, self._clock)

    async def _sweep(self) -> None:
        while self._readers:
            await self._clock.sleep(SWEEP_SECONDS)
            due = self._due()
            queue = iter(due)
            for _ in due[:EXPIRING_AT_ONCE]:
                self._tasks.spawn(self._expire_each(queue))

    def _due(self) -> list[tuple[Reader, float]]:
        """Each with the age at which their messages expire, the longest silent first."""
        latest_first = sorted(self._everyone(), key=lambda r: r.token.age(self._clock))
        due: list[tuple[Reader, float]] = []
        for place, reader in enumerate(latest_first):
            after = EXPIRE_SECONDS if place < PLAYERS_REMEMBERED else 0
            tokens = (reader.token, *(m.handle.token for m in reader.messages))
            if any(token.age(self._clock) >= after for token in tokens):
                due.append((reader, after))
        return due[::-1]

    async def _expire_each(self, queue: Iterator[tuple[Reader, float]]) -> None:
        for reader, after in queue:
            await self._expire(reader, after)

    async def _expire(self, reader: Reader, after: float) -> None:
        """A panel that will soon be out of reach says how to get another. A note just goes."""
        async with reader.lock:
            for message in reader.messages:
                if message.handle.token.age(self._clock) < after:
                    continue
                if message.table is None or message.is_over:
                    reader.forget(message)
                elif message is reader.note:
                    await reader.delete(message, self._clock)
                else:
                    fault = await message.edit(panel.expired(message.table, reader.words))
                    if fault is not Fault.PASSING or not message.handle.token.is_live(self._clock):
                        reader.forget(message)
            readers = self._readers.get(reader.channel, {})
            if not reader.messages and reader.token.age(self._clock) >= after:
                readers.pop(reader.user, None)
                if not readers:
                    self._readers.pop(reader.channel, None)


def _on_open_page(screen: Screen | Live, old: PrivateMessage | None) -> Screen | Live:
    """A panel that only moves keeps the step that its reader is in the middle of."""
    if isinstance(screen, Live) and old and old.page and old.table == screen.view.id:
        return replace(screen, page=old.page) if old.page.lasts(screen.view) else screen
    return screen


def _sent(handle: EditHandle, screen: Screen, live: Live | None) -> PrivateMessage:
    if live is None:
        return PrivateMessage(handle, screen.fingerprint)
    view, is_over = live.view, not live.view.status.is_open
    return PrivateMessage(handle, screen.fingerprint, view.id, view.version, live.page, is_over)
