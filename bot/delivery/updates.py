"""Subscribes to the table service, and tells Discord what each commit brought.

An update that a click caused waits for that click's handler, so that it can be the response.
Any other is sent at once.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from functools import partial

import discord

from bot.clock import Clock, Tasks
from bot.delivery import pages
from bot.delivery.click import Click
from bot.delivery.dm_sender import DmSender
from bot.delivery.pages import Draw, Lasts, Live, Page
from bot.delivery.panels import Panels
from bot.delivery.pings import Pings
from bot.delivery.round_records import RoundRecords
from bot.delivery.table_message import TableMessages
from bot.delivery.token_tables import TokenTables
from bot.locales import Words, catalog
from bot.screens import notices, panel, parts
from bot.screens.game import GameScreens
from bot.screens.parts import Screen
from bot.screens.table import rounds_over, table
from bot.storage.errors import StorageError
from bot.storage.queries.messages import MessageStore
from bot.storage.queries.preferences import Nudge, Preferences
from bot.tables.types import Call, Happening, Person, Ping, Place, Status
from bot.tables.views import AnyView, Outcome, Refused, Repeated, Update
from bot.tracebacks import frames

log = logging.getLogger(__name__)

RENEW_SECONDS = 4 * 60  # a tap on the table replaces a panel that has less to live

Reply = Callable[[], Awaitable[None]]


class UpdateSender:
    def __init__(
        self,
        client: discord.Client,
        store: MessageStore,
        dm_sender: DmSender,
        screens: Mapping[str, GameScreens],
        clock: Clock,
        tasks: Tasks,
        preferences: Preferences,
    ) -> None:
        self._screens = screens
        self._preferences = preferences
        self.dm_sender = dm_sender
        self.records = RoundRecords(client, store.records, screens, clock, tasks)
        self.table_messages = TableMessages(
            client,
            store,
            self._table,
            clock,
            tasks,
            lambda view: rounds_over(view, screens[view.game]),
        )
        self.table_messages.on_left = self.records.write
        self.panels = Panels(clock, tasks, self._private)
        self.token_tables = TokenTables(self.table_messages, self.panels, store, clock, tasks)
        self.pings = Pings(client, store, clock)
        self._tasks = tasks
        self._owed: dict[int, Update] = {}  # by identity
        self._clicks: set[int] = set()  # whose handlers are running
        self._recovering: set[int] = set()

    def on_update(self, update: Update) -> None:
        self.panels.hear(update)
        if update.request_id is None and update.public.id in self._recovering:
            if update.ping or update.news:  # or it can wait its turn to be redrawn
                self._tasks.spawn(self.deliver_after_outage(update))
            else:
                self._tasks.spawn(self.panels.redraw(update))
            return
        self._owed[id(update)] = update
        if update.request_id not in self._clicks:
            self._tasks.spawn(self._deliver_if_owed(update))

    @asynccontextmanager
    async def holding_for(self, click: Click) -> AsyncIterator[None]:
        """Around a handler. Whatever it commits is delivered, even if it then fails."""
        self._clicks.add(click.interaction.id)
        try:
            yield
            for update in self._owed_to(click):
                has_news = click.user in update.news
                reply = partial(self.panels.show, click, Live(update.own)) if has_news else None
                await self._deliver(update, click, reply)
        finally:
            self._clicks.discard(click.interaction.id)
            for update in self._owed_to(click):
                self._tasks.spawn(self._deliver_if_owed(update))

    @contextmanager
    def recovering(self, table_ids: Collection[int]) -> Iterator[None]:
        """These tables are about to be redrawn a few at a time, so their timers need not do it."""
        self._recovering.update(table_ids)
        try:
            yield
        finally:
            self._recovering.difference_update(table_ids)

    async def accepted(self, click: Click, outcome: Outcome) -> Update | None:
        """The update, if there is one. Otherwise the click has now had its answer."""
        match outcome:
            case Update():
                return outcome
            case Refused():
                await self._refuse(click, outcome)
                if outcome.public and outcome.public.status.is_open:
                    # In case it was out of date.
                    await self.table_messages.show(outcome.public, click)
            case Repeated():
                click.disown()
        return None

    async def answer(
        self,
        click: Click,
        outcome: Outcome,
        reply: Screen | None = None,
        *,
        with_panel: bool = False,
    ) -> None:
        """Show the table, and give whoever clicked `reply` as a note, or else their panel."""
        if not (update := await self.accepted(click, outcome)):
            return
        self.panels.moved(click, update.public.id)
        private: Reply | None = None
        if reply:
            private = self._confirmation(click, update, reply)
        elif with_panel or self._needs_panel(click, update):
            private = partial(self.panels.show, click, Live(update.own))
        await self._deliver(update, click, private)

    async def post_lobby(self, click: Click, update: Update) -> None:
        """Answer with a new table's first message."""
        self._owed.pop(id(update), None)
        await self.table_messages.repost(update.public, click)

    async def deliver_after_outage(self, update: Update) -> None:
        try:
            await self.pings.adopt_left_over(update.public)
        except StorageError as error:
            log.warning("Could not find table %d's last ping: %s", update.public.id, error)
        await self.deliver(update)

    async def deliver(
        self, update: Update, click: Click | None = None, reply: Screen | None = None
    ) -> None:
        private = self._confirmation(click, update, reply) if click and reply else None
        await self._deliver(update, click, private)

    async def show_panel(self, click: Click, view: AnyView, screen: Screen | None = None) -> None:
        """Their panel, or `screen` in its place for as long as the table asks the same."""
        live = Live(view) if screen is None else pages.page(view, lambda *_: screen)
        await self._show_live(click, live)

    async def show_page(
        self, click: Click, view: AnyView, draw: Draw, lasts: Lasts | None = None
    ) -> None:
        """In place of their panel, until their next move or until it no longer `lasts`."""
        await self._show_live(click, pages.page(view, draw, lasts))

    async def show_note(
        self,
        click: Click,
        view: AnyView,
        draw: Draw,
        lasts: Lasts | None = None,
        *,
        in_place: bool = False,
    ) -> None:
        """As `show_page`, but in a message of its own."""
        await self.panels.note(click, pages.page(view, draw, lasts), in_place=in_place)

    def panel(self, view: AnyView, click: Click | None = None) -> Screen:
        return self._private(view, None, click.words if click else catalog(view.own_language))

    async def _deliver(self, update: Update, click: Click | None, reply: Reply | None) -> None:
        self._owed.pop(id(update), None)
        view, tables = update.public, self.table_messages
        if update.has_takedown:
            self.records.refresh_soon(view.id)
        if not (is_new := tables.leaves_record(view)) and update.has_letters:
            self.dm_sender.send_owed(view.id)
        try:
            position = await self._show_table(view, click, reply, is_new=is_new)
            if is_new:
                if update.has_letters:  # only now, since each links to the table
                    self.dm_sender.send_owed(view.id)
                # Before the edits, which would be wasted on panels that are about to be replaced.
                await self._repost_panels(update, position, is_new=True)
            await self.panels.redraw(update)
            if not is_new:
                # After the edits, which must not wait for a post, and before any panel.
                await self._repost_panels(update, await tables.move_down(view.id) or position)
            await self.pings.clear_answered(view)
            if update.ping:
                await self._ping(update.ping, view)
        except StorageError as error:  # the move itself is committed
            log.warning("Could not keep track of table %d's messages: %s", view.id, error)

    async def _show_table(
        self, view: AnyView, click: Click | None, reply: Reply | None, *, is_new: bool
    ) -> int | None:
        """And answer the click. Returns the id of the table's message."""
        show = partial(self.table_messages.show, view, click, move=False)
        if click and reply and self._can_spare_response(click, view, is_new=is_new):
            return (await asyncio.gather(reply(), show(answer=False)))[1]
        position = await show()
        if click:
            await (reply or click.acknowledge)()
        return position

    def _can_spare_response(self, click: Click, view: AnyView, *, is_new: bool) -> bool:
        """A follow-up is scarce, so a private reply is the response unless the table needs that."""
        is_on_table = click.custom_id.table == view.id and click.on_table
        needs_token = click.keeps_message or not self.table_messages.edit_handle(view.id)
        return not (is_on_table and (is_new or needs_token))

    def _needs_panel(self, click: Click, update: Update) -> bool:
        view = update.own
        if click.on_private or (click.message_id is None and click.user in update.news):
            return True
        is_playing = view.status is Status.PLAYING and view.seat is not None
        position = self.table_messages.message_id(view.id)
        return (is_playing or click.user in update.news) and not self.panels.has_panel(
            view, click.user, position, for_seconds=RENEW_SECONDS
        )

    async def _repost_panels(
        self, update: Update, position: int | None, *, is_new: bool = False
    ) -> None:
        """For those with something to read or to do, whose panel is gone or above the table."""
        view, view_of = update.public, update.view_of
        people = {s: p.user for s, p in enumerate(view.players) if isinstance(p, Person)}
        if view.status is Status.CLOSED:
            await asyncio.gather(*(self.panels.clear(view.channel, u) for u in people.values()))
        elif view_of:
            seats = (
                frozenset(people) if view.status is Status.FINISHED else view.awaited - view.away
            )
            if view.notice and view.notice.happening is Happening.ABSENT:
                seats |= view.away & {view.notice.seat}
            tell = partial(self.panels.tell, under=position, for_new_table=is_new)
            await asyncio.gather(
                *(
                    tell(view.channel, user, Live(view_of(user)))
                    for seat, user in people.items()
                    if (seat in seats or user in update.news)
                    and not self.panels.has_panel(view, user, position)
                )
            )

    def _confirmation(self, click: Click, update: Update, screen: Screen) -> Reply:
        live = pages.message(update.own, lambda *_: screen)
        return partial(self.panels.note, click, live, in_place=True)

    async def _refuse(self, click: Click, refused: Refused) -> None:
        """On the panel if that was tapped, so that the hand stays in view. Otherwise a note."""
        note, view = notices.refusal(refused, click.words), refused.own
        if view is None:
            await self.panels.note(click, note)
        elif click.on_private and view.seat is not None and not self.panels.is_on_note(click):
            why = notices.reason(refused, click.words)

            def draw(view: AnyView, words: Words) -> Screen:
                return panel.with_refusal(why, self._private(view, None, words), words)

            says_why = view.seat in view.away or not view.status.is_open
            live = Live(view) if says_why else pages.message(view, draw, refused.reason)
            await self.panels.show(click, live)
        else:
            await self.panels.note(click, pages.message(view, lambda *_: note, refused.reason))

    async def _show_live(self, click: Click, live: Live) -> None:
        await self.table_messages.reuse_token(live.view, click)
        await self.panels.show(click, live)

    def _private(self, view: AnyView, page: Page | None, words: Words) -> Screen:
        try:
            if page:
                return page.draw(view, words)
            return panel.panel(view, self._screens[view.game], words)
        except Exception as error:  # or the others would not hear of the move
            log.error("Could not draw a panel of table %d\n%s", view.id, frames(error))
            return parts.note(words("refused-error"))

    def _owed_to(self, click: Click) -> list[Update]:
        return [each for each in self._owed.values() if each.request_id == click.interaction.id]

    async def _deliver_if_owed(self, update: Update) -> None:
        if id(update) in self._owed:
            await self.deliver(update)

    async def _ping(self, ping: Ping, view: AnyView) -> None:
        """A reminder comes as each player has chosen. Other pings are for everyone."""
        if ping.call is Call.YOUR_MOVE:
            ways = {user: self._preferences.of(user).reminder for user in ping.users}
            if view.place is Place.OWN_DM:  # where a ping is a DM
                ways = {user: Nudge.PING if way is Nudge.DM else way for user, way in ways.items()}
            await self.dm_sender.nudge(view, [user for user in ways if ways[user] is Nudge.DM])
            ping = Ping(ping.call, tuple(user for user in ways if ways[user] is Nudge.PING))
        if ping.users:
            await self.pings.notify(ping, view, self.table_messages.posting_handle(view.id))
        if ping.call is Call.BEGUN:
            self._tasks.spawn(self.pings.clear_start(view))

    def _table(self, view: AnyView) -> Screen:
        return table(view, self._screens[view.game], catalog(view.language))
