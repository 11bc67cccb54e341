"""Tells Discord what a commit brought: the table, private news, and pings."""

import asyncio
import logging
from collections.abc import Mapping

import discord

from bot.clock import Clock, Tasks
from bot.delivery.click import Click
from bot.delivery.painter import Painter
from bot.delivery.panels import Panels
from bot.delivery.pings import Pings
from bot.delivery.postman import Postman
from bot.locales import catalog
from bot.screens import notices
from bot.screens.game import GameScreens
from bot.screens.parts import Screen
from bot.screens.table import table
from bot.storage.errors import StorageError
from bot.storage.messages import MessageStore
from bot.storage.preferences import Nudge, Preferences
from bot.tables.terms import Call, Person, Ping, Status
from bot.tables.views import AnyView, Outcome, Refused, Repeated, Update

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self,
        client: discord.Client,
        store: MessageStore,
        postman: Postman,
        screens: Mapping[str, GameScreens],
        clock: Clock,
        tasks: Tasks,
        preferences: Preferences,
    ) -> None:
        self._screens = screens
        self._preferences = preferences
        self.postman = postman
        self.painter = Painter(client, store, self._table, clock, tasks)
        self.panels = Panels(clock)
        self.pings = Pings(client, store, clock)

    async def accepted(self, click: Click, outcome: Outcome) -> Update | None:
        """The update, if there is one. Otherwise the click has now had its answer."""
        match outcome:
            case Update():
                return outcome
            case Refused():
                await self.panels.note(click, notices.refusal(outcome, click.words))
                if outcome.public and outcome.public.status.is_open:
                    await self.painter.show(outcome.public, click)  # in case it was out of date
            case Repeated():
                click.disown()
        return None

    async def answer(self, click: Click, outcome: Outcome, reply: Screen | None = None) -> None:
        """Show the table, and give whoever clicked `reply`, or else any news of their own."""
        if not (update := await self.accepted(click, outcome)):
            return
        if reply is None and (click.user in update.news or click.on_whisper):
            reply = self.panel(update.own, click)
        # The message that was clicked comes first: that is the answer Discord is waiting for.
        if reply and (click.on_whisper or click.message_id is None):
            await self.panels.show(click, reply)
            reply = None
        await self.deliver(update, click, reply)

    async def deliver(
        self, update: Update, click: Click | None = None, reply: Screen | None = None
    ) -> None:
        view = update.public
        if update.has_letters:
            self.postman.collect(view.id)
        try:
            await self.painter.show(view, click)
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
            if not view.status.is_open:
                await self._clear_panels(view, but=click.user if click and click.on_whisper else 0)
            await self.pings.clear_answered(view)
            if update.ping:
                await self._call(update.ping, view)
        except StorageError as error:  # the move itself is committed
            log.warning("Could not keep track of table %d's messages: %s", view.id, error)

    async def show_panel(self, click: Click, view: AnyView, screen: Screen) -> None:
        await self.painter.borrow_pen(view, click)
        await self.panels.show(click, screen)

    def panel(self, view: AnyView, click: Click | None = None) -> Screen:
        words = click.words if click else catalog(view.own_language)
        if view.status is not Status.PLAYING or view.seat is None:
            return notices.over(words)
        return self._screens[view.game].panel(view, words)

    async def _call(self, ping: Ping, view: AnyView) -> None:
        """A reminder comes as each player has chosen. Other pings are for everyone."""
        if ping.call is Call.YOUR_MOVE:
            ways = {user: self._preferences.of(user).nudge for user in ping.users}
            await self.postman.nudge(view, [user for user in ways if ways[user] is Nudge.DM])
            ping = Ping(ping.call, tuple(user for user in ways if ways[user] is Nudge.PING))
        if ping.users:
            await self.pings.send(ping, view, self.painter.pen(view.id))

    async def _clear_panels(self, view: AnyView, but: int) -> None:
        users = [p.user for p in view.players if isinstance(p, Person) and p.user != but]
        await asyncio.gather(*(self.panels.clear(view.channel, user) for user in users))

    def _table(self, view: AnyView) -> Screen:
        return table(view, self._screens[view.game], catalog(view.language))
