"""Tells those who asked that a sign-up has opened: by a ping, or by DM if they prefer that.

A message is marked as tried before it is sent, and has a nonce. It is sent again only while
Discord still knows that nonce, so nobody gets it twice.
"""

import asyncio
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import channels
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.delivery.pings import mentioning
from bot.locales import catalog
from bot.nights import course
from bot.nights.model import Night
from bot.nights.schedule import messages
from bot.nights.schedule.model import Schedule
from bot.nights.schedule.service import Schedules
from bot.nights.service import Nights
from bot.nights.workers import RETRY_SECONDS
from bot.services import Services
from bot.storage.queries.preferences import Nudge
from bot.storage.queries.schedules import OwedRow

PINGS_A_MESSAGE = 50
BURIED_BY = 10  # pings, which push the sign-up off a phone's screen
DM_SECONDS = 1  # between two, over all the servers of a process
NONCE_SECONDS = 120  # Discord promises "a few minutes"


class Reminders:
    def __init__(
        self, client: discord.Client, services: Services, schedules: Schedules, nights: Nights
    ) -> None:
        self._client = client
        self._preferences = services.preferences
        self._dms = services.updates.dm_sender
        self._clock = services.clock
        self._schedules = schedules
        self._store = schedules.store
        self._nights = nights
        self._last_dm_at = -float(DM_SECONDS)

    async def wanted_by(self, schedule: Schedule, interested: set[int]) -> dict[int, bool]:
        """Whether each gets a DM. Interest in the event does not overrule "Do not remind me"."""
        askers = await self._store.askers(schedule.id)
        ways = {u: (await self._preferences.stored(u)).reminder for u in askers | interested}
        return {
            u: way is Nudge.DM for u, way in ways.items() if u in askers or way is not Nudge.OFF
        }

    async def step(self, schedule: Schedule) -> float | None:
        """Sends one message. Returns in how many seconds there may be another, or None."""
        if schedule.opened is None:
            return None
        night, owed = await self._nights.look(schedule.opened), await self._store.owed(schedule.id)
        if not owed:
            await self._schedules.save(replace(schedule, opened=None))
        elif night is None or not night.can_be_joined:
            await self._store.settle(schedule.id, [row.user_id for row in owed])
        elif needless := [row.user_id for row in owed if self._is_needless(row, night)]:
            await self._store.settle(schedule.id, needless)
        else:
            return await self._send_next(schedule, night, owed)
        return 0

    def _is_needless(self, row: OwedRow, night: Night) -> bool:
        if row.tried_at is None:
            return night.entrant(row.user_id) is not None
        return abs(self._clock.now() - row.tried_at) > NONCE_SECONDS

    async def _send_next(self, schedule: Schedule, night: Night, owed: list[OwedRow]) -> float:
        pings = [row for row in owed if not row.by_dm]
        batch = [row for row in owed if row.tried_at] or pings[:PINGS_A_MESSAGE] or owed[:1]
        users, first = [row.user_id for row in batch], batch[0]
        since = abs(self._clock.now() - (first.tried_at or 0))  # the clock may have stepped back
        if (wait := PATIENCE_SECONDS - since) > 0:
            return wait  # another process may be sending it just now
        if first.by_dm:
            if (wait := self._last_dm_at + DM_SECONDS - self._clock.monotonic()) > 0:
                return wait
            self._last_dm_at = self._clock.monotonic()
        if not first.tried_at:
            await self._store.mark_tried(schedule.id, users, self._clock.now())
        occasion = f"{night.id}/reminder/{first.user_id}"
        if first.by_dm:
            write = partial(messages.reminder_dm, night)
            self._dms.tell(first.user_id, night.language, write, occasion)
        elif not await self._ping(night, users, occasion):
            return RETRY_SECONDS
        elif len(users) > BURIED_BY:
            await self._nights.change(night.id, course.move_board)
        await self._store.settle(schedule.id, users)
        return 0

    async def _ping(self, night: Night, users: list[int], occasion: str) -> bool:
        """False if it is worth trying again."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._client.get_partial_messageable(night.channel).send(
                    messages.reminder_ping(users, catalog(night.language)),
                    allowed_mentions=mentioning(users, []),
                    nonce=channels.nonce(occasion),
                )
        except FAILURES as error:
            return diagnose(error, "send a reminder") is not Fault.PASSING
        return True
