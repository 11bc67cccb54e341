"""Opens a night's table: finds it a place, pings its players there, and deals them in.

The table's id was committed beforehand and the ping has a nonce, so any step can be repeated.
"""

from functools import partial

import discord

from bot.delivery.faults import (
    FAILURES,
    LOCKED_THREAD,
    Fault,
    classify,
    diagnose,
)
from bot.nights import course, table_work
from bot.nights.announcer import Announcer
from bot.nights.model import Entrant, Match, Night
from bot.nights.service import Nights
from bot.nights.threads import Threads
from bot.services import Services
from bot.storage import codec
from bot.tables.model import Request
from bot.tables.timing import MINUTE
from rules.game import Level


class Opener:
    def __init__(
        self, announcer: Announcer, services: Services, nights: Nights, threads: Threads
    ) -> None:
        self._announcer = announcer
        self._services = services
        self._tables = services.tables
        self._nights = nights
        self._threads = threads

    async def open(self, night: Night, match: Match) -> None:
        """If that fails, the caller tries again later."""
        seated = [e for e in table_work.entrants_at(night, match) if e.number not in night.out]
        if not seated:
            await self._nights.change(night.id, partial(course.score_as_draw, table=match.table))
            return
        if await self._tables.is_full(night.guild):
            return
        try:
            if channel := await self._gather(night, match, seated):
                await self._deal(night, match, seated, channel)
        except FAILURES as error:
            if diagnose(error, f"open a table of night {night.id}") is not Fault.PASSING:
                await self._nights.change(night.id, course.bar)

    async def _gather(self, night: Night, match: Match, seated: list[Entrant]) -> int | None:
        """Returns where they were pinged: in a thread too, if another game has the channel."""
        is_taken = self._tables.store.open_in
        if not match.number and not await is_taken(night.channel):
            await self._announcer.your_table(night, match, seated, night.channel)
            return night.channel
        number = match.number or 1
        thread = await self._threads.get(night, number)
        if thread and (
            await is_taken(thread) or not await self._takes_ping(night, match, seated, thread)
        ):
            thread = await self._threads.get(night, number, instead_of=thread)
            if thread:
                await self._announcer.your_table(night, match, seated, thread)
        return thread

    async def _takes_ping(
        self, night: Night, match: Match, seated: list[Entrant], thread: int
    ) -> bool:
        """False if the thread has been deleted or locked since the last game."""
        try:
            await self._announcer.your_table(night, match, seated, thread)
        except discord.HTTPException as error:
            if classify(error) is Fault.CHANNEL_GONE or error.code == LOCKED_THREAD:
                return False
            raise
        return True

    async def _deal(self, night: Night, match: Match, seated: list[Entrant], channel: int) -> None:
        game, host = night.round.game, seated[0]
        contest = self._nights.contests[game]
        settings = await self._services.servers.settings(night.guild)
        usual = codec.build(settings.options.get(game, {}), contest.rules.options_type)
        ends_at = self._services.clock.now() + night.round.minutes * MINUTE
        await self._tables.open(
            game,
            night.guild,
            channel,
            Request(match.table, host.user, host.name),
            contest.plain(usual),
            night.plan.pace,
            Level(settings.level),
            night.language,
            then=partial(table_work.seat_and_start, night=night, seated=seated, ends_at=ends_at),
        )
