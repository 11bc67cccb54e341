"""Subscribes to the table service, and tells Discord what each commit brought.

An update that a click caused waits for that click's handler, so that it can be the response.
Any other is sent at once.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager

import discord

from bot.clock import Clock, Tasks
from bot.delivery.click import Click
from bot.delivery.dm_sender import DmSender
from bot.delivery.panels import Panels
from bot.delivery.pings import Pings
from bot.delivery.table_message import TableMessages
from bot.locales import catalog
from bot.screens import notices, parts
from bot.screens.game import GameScreens
from bot.screens.parts import Screen
from bot.screens.table import table
from bot.storage.errors import StorageError
from bot.storage.queries.messages import MessageStore
from bot.storage.queries.preferences import Nudge, Preferences
from bot.tables.types import Call, Person, Ping, Status
from bot.tables.views import AnyView, Outcome, Refused, Repeated, Update
from bot.tracebacks import frames

log = logging.getLogger(__name__)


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
        self.table_messages = TableMessages(client, store, self._table, clock, tasks)
        self.panels = Panels(clock)
        self.pings = Pings(client, store, clock)
        self._tasks = tasks
        self._owed: dict[int, Update] = {}  # by identity
        self._clicks: set[int] = set()  # whose handlers are running
        self._recovering: set[int] = set()

    def on_update(self, update: Update) -> None:
        if update.request_id is None and update.public.id in self._recovering:
            if update.ping or update.news:  # or it can wait its turn to be redrawn
                self._tasks.spawn(self.deliver_after_outage(update))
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
                await self.deliver(
                    update, click, self.panel(update.own, click) if has_news else None
                )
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
                await self.panels.note(click, notices.refusal(outcome, click.words))
                if outcome.public and outcome.public.status.is_open:
                    # In case it was out of date.
                    await self.table_messages.show(outcome.public, click)
            case Repeated():
                click.disown()
        return None

    async def answer(self, click: Click, outcome: Outcome, reply: Screen | None = None) -> None:
        """Show the table, and give whoever clicked `reply`, or else any news of their own."""
        if not (update := await self.accepted(click, outcome)):
            return
        if reply is None and (click.user in update.news or click.on_private):
            reply = self.panel(update.own, click)
        # The message that was clicked comes first: that is the answer Discord is waiting for.
        if reply and (click.on_private or click.message_id is None):
            # Together, so that tidying old panels, which can be limited, holds up no edit.
            await asyncio.gather(self.panels.show(click, reply), self.deliver(update, click))
        else:
            await self.deliver(update, click, reply)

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
        self._owed.pop(id(update), None)
        view = update.public
        if update.has_letters:
            self.dm_sender.send_owed(view.id)
        try:
            await self.table_messages.show(view, click, move=False)
            if click and reply:
                await self.panels.show(click, reply)
            elif click:
                await click.acknowledge()
            await asyncio.gather(
                *(
                    self.panels.tell(view.channel, user, self.panel(news))
                    for user, news in update.news.items()
                    if click is None or user != click.user
                )
            )
            # Only now, since a follow-up may fail once the message that was clicked is deleted.
            await self.table_messages.move_down(view.id)
            if not view.status.is_open:
                was_answered = click and (click.on_private or click.message_id is None)
                await self._clear_panels(view, but=click.user if click and was_answered else 0)
            await self.pings.clear_answered(view)
            if update.ping:
                await self._ping(update.ping, view)
        except StorageError as error:  # the move itself is committed
            log.warning("Could not keep track of table %d's messages: %s", view.id, error)

    async def show_panel(self, click: Click, view: AnyView, screen: Screen) -> None:
        await self.table_messages.reuse_token(view, click)
        await self.panels.show(click, screen)

    def panel(self, view: AnyView, click: Click | None = None) -> Screen:
        words = click.words if click else catalog(view.own_language)
        if view.status is not Status.PLAYING or view.seat is None:
            return notices.over(words)
        try:
            return self._screens[view.game].panel(view, words)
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
            await self.dm_sender.nudge(view, [user for user in ways if ways[user] is Nudge.DM])
            ping = Ping(ping.call, tuple(user for user in ways if ways[user] is Nudge.PING))
        if ping.users:
            await self.pings.notify(ping, view, self.table_messages.posting_handle(view.id))

    async def _clear_panels(self, view: AnyView, but: int) -> None:
        users = [p.user for p in view.players if isinstance(p, Person) and p.user != but]
        await asyncio.gather(*(self.panels.clear(view.channel, user) for user in users))

    def _table(self, view: AnyView) -> Screen:
        return table(view, self._screens[view.game], catalog(view.language))
