"""Keeps each night's tables in line with what is committed, and collects their results.

It looks at how things are, not at what has just happened, so after a crash it simply looks again.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord

from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, best_effort, diagnose
from bot.nights import course, table_work, unsaved
from bot.nights.announcer import Announcer
from bot.nights.board_message import BoardMessages
from bot.nights.model import Ending, Match, Night, Stage
from bot.nights.opener import Opener
from bot.nights.service import Nights
from bot.nights.threads import Threads
from bot.nights.workers import RETRY_SECONDS, Workers
from bot.services import Services
from bot.shards import Shards
from bot.storage.queries.messages import MessageStore
from bot.tables import pausing
from bot.tables.types import Hold
from bot.tables.views import AnyView, Update

LOOK_SECONDS = 30  # for what no commit tells of, such as a player who is forgotten
CONNECTING_SECONDS = 1
SEARCH_SECONDS = 5  # by which a start may be held up
ARCHIVE_SECONDS = 60  # after the end, for goodbyes
LAST_SCREEN_SECONDS = 600  # to wait for a table's ending, which would reopen its thread


class Runner:
    def __init__(
        self,
        client: discord.Client,
        services: Services,
        nights: Nights,
        serving: Callable[[], Shards],
    ) -> None:
        # For a night that is over. Each is called again, after a crash too, until it returns True.
        self.on_over: list[Callable[[Night], Awaitable[bool]]] = []
        self.boards = BoardMessages(client, services, nights)
        self._client = client
        self._tables = services.tables
        self._messages = MessageStore(services.database)
        self._clock = services.clock
        self._nights = nights
        self._serving = serving
        self._threads = Threads(client, nights, services.tables.store)
        self._announcer = Announcer(client)
        self._opener = Opener(self._announcer, services, nights, self._threads)
        self._workers = Workers(self._see_to, services.clock, services.tasks)
        nights.subscribers += [lambda night: self.wake(night.id)]
        services.tables.subscribe(self._hear)

    async def start(self, shards: Shards) -> None:
        """Before the bot connects, when tables that have no message are posted."""
        night_ids = await self._nights.store.on_screen(shards)
        async with best_effort("look for the messages of a night's tables", SEARCH_SECONDS):
            await asyncio.gather(*map(self._find_tables, night_ids))
        self.boards.in_doubt.update(night_ids)
        for night_id in night_ids:
            self.wake(night_id)

    def wake(self, night_id: int) -> None:
        self.boards.refresh(night_id)
        self._workers.wake(night_id)

    async def _find_tables(self, night_id: int) -> None:
        night = await self._nights.look(night_id)
        matches = night.round.matches if night and night.rounds else ()
        await asyncio.gather(*(self._find_table(match.table) for match in matches))

    async def _find_table(self, table: int) -> None:
        placement = await self._messages.placement(table)
        if placement.message_id or placement.retired:
            return
        async with best_effort("look for a table's message"):
            row = await self._tables.store.load(table)
            if row and (found := await unsaved.find(self._client, row.channel_id, table)):
                await self._messages.place_table(table, found)

    def _hear(self, update: Update) -> None:
        view = update.public
        is_short = not view.has_stand_ins and len(view.players) - len(view.away) < min(view.sizes)
        if view.part_of and (is_short or not view.status.is_open):
            self._workers.wake(view.part_of)

    async def _see_to(self, night_id: int) -> float | None:
        if (night := await self._nights.look(night_id)) is None or night.is_retired:
            return None
        guild = self._client.get_guild(night.guild)
        is_known = not guild.unavailable if guild else self._client.is_ready()
        if not (is_known and self._serving().own(night.guild)):
            return CONNECTING_SECONDS
        is_gone = guild is None or guild.get_channel(night.channel) is None
        latest = await self._nights.change(
            night_id,
            partial(course.close, ending=Ending.ABANDONED)
            if is_gone
            else partial(course.tick, contests=self._nights.contests),
        )
        if not isinstance(latest, Night):
            return None
        self.boards.refresh(night_id)
        if latest.stage is Stage.OVER:
            return await self._wind_up(latest)
        waits = [
            LOOK_SECONDS,
            *([due - self._clock.now()] if (due := latest.deadline) else []),
        ]
        if latest.stage is Stage.PLAYING:
            await self._see_to_tables(latest)
            waits += [RETRY_SECONDS for match in latest.round.unfinished if not match.channel]
        return max(0, min(waits)) + 0.001  # so that rounding never wakes it early

    async def _see_to_tables(self, night: Night) -> None:
        """All of them to the end, even if one fails, so that none is ever seen to twice at once."""
        work = (self._see_to_table(night, match) for match in night.round.unfinished)
        for outcome in await asyncio.gather(*work, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome

    async def _see_to_table(self, night: Night, match: Match) -> None:
        change = partial(self._nights.change, night.id)
        if not match.channel:
            await self._open(night, match)
        elif (view := await self._tables.look(match.table)) is None or view.hold is Hold.FAULT:
            await change(partial(course.score_as_draw, table=match.table))
            await self._tables.change(match.table, pausing.abandon)  # or it would keep its place
        elif view.status.is_open:
            await self._tables.change(
                match.table, partial(table_work.steer, night=night, match=match)
            )
            if match.leaving:
                await change(partial(course.have_left, table=match.table, numbers=match.leaving))
        else:
            await self._score(night, match, view)

    async def _open(self, night: Night, match: Match) -> None:
        if not night.paused_at and not await self._tables.store.load(match.table):
            await self._opener.open(night, match)
        if row := await self._tables.store.load(match.table):
            if night.round.is_final:
                await self._announcer.final(night, row.channel_id)
            opened = partial(course.opened, table=match.table, channel=row.channel_id)
            await self._nights.change(night.id, opened)

    async def _score(self, night: Night, match: Match, view: AnyView) -> None:
        points, absent = table_work.result(view, night, match, self._nights.contests[view.game])
        await self._announcer.result(night, match, points, absent)
        scoring = partial(course.score, table=match.table, points=points, absent=absent)
        await self._nights.change(night.id, scoring)

    async def _wind_up(self, night: Night) -> float | None:
        for match in night.round.unfinished if night.rounds else ():
            await self._tables.change(match.table, pausing.abandon)
        done = [await listener(night) for listener in self.on_over]
        since = abs(self._clock.now() - (night.closed_at or 0))  # the clock may have stepped back
        if night.threads and since < ARCHIVE_SECONDS:
            return ARCHIVE_SECONDS - since + 0.001
        is_shown = since > LAST_SCREEN_SECONDS or await self._endings_are_up(night)
        if not (is_shown and await self._archive(night) and all(done)):
            return RETRY_SECONDS
        if not self.boards.is_up_to_date(night):
            return RETRY_SECONDS
        await self._nights.change(night.id, lambda night, _: replace(night, is_retired=True))
        return None

    async def _endings_are_up(self, night: Night) -> bool:
        tables = [m.table for m in night.round.matches if m.channel] if night.threads else []
        return all([(await self._messages.placement(table)).retired for table in tables])

    async def _archive(self, night: Night) -> bool:
        """False if it is worth trying again."""
        for thread in await self._threads.to_archive(night):
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await thread.edit(archived=True)
            except FAILURES as error:
                if diagnose(error, "archive a thread") is Fault.PASSING:
                    return False
        return True
