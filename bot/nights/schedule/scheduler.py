"""Opens each scheduled night when it falls due, or says why it cannot.

As the runner does, it looks at how things are, so after a crash it simply looks again.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import places, welcomes
from bot.delivery.faults import best_effort
from bot.delivery.tokens import NO_MENTIONS
from bot.locales import Words, catalog, spoken
from bot.nights.schedule import messages, model, obstacles
from bot.nights.schedule.events import Events
from bot.nights.schedule.model import Schedule, Trouble
from bot.nights.schedule.reminders import Reminders
from bot.nights.schedule.service import Schedules
from bot.nights.screens import pings
from bot.nights.service import Nights
from bot.nights.workers import RETRY_SECONDS, Workers
from bot.services import Services
from bot.shards import Shards
from bot.storage.errors import Conflict
from bot.storage.queries.schedules import ScheduleStore
from bot.storage.queries.servers import ServerSettings
from bot.tables.timing import MINUTE

LOOK_SECONDS = 10 * MINUTE  # for a new permission, a deleted channel, or a clock that has stepped
HELD_UP_SECONDS = 30


class Scheduler:
    def __init__(
        self,
        client: discord.Client,
        services: Services,
        nights: Nights,
        serving: Callable[[], Shards],
    ) -> None:
        self.schedules = Schedules(ScheduleStore(services.database), nights, services.clock)
        self.nights = nights
        self.wake = Workers(self._see_to, services.clock, services.tasks).wake
        self._client = client
        self._servers = services.servers
        self._pings = services.updates.pings
        self._clock = services.clock
        self._serving = serving
        self._events = Events(self.schedules, nights, services.clock)
        self._reminders = Reminders(client, services, self.schedules, nights)

    async def start(self, shards: Shards) -> None:
        for schedule_id in await self.schedules.store.ids(shards):
            self.wake(schedule_id)

    async def _see_to(self, schedule_id: int) -> float | None:
        while schedule := await self.schedules.look(schedule_id):
            try:
                wait = await self._step(schedule)
            except Conflict:  # an owner or another process has changed it meanwhile
                continue
            if wait:
                return wait + 0.001  # so that rounding never wakes it early
        return None

    async def _step(self, schedule: Schedule) -> float:
        """Does at most one thing that changes the schedule. Returns how long to wait after it."""
        guild = self._client.get_guild(schedule.guild)
        is_known = not guild.unavailable if guild else self._client.is_ready()
        if not (is_known and self._serving().own(schedule.guild)):
            return RETRY_SECONDS
        if guild is None:  # it is kept as long as the server's settings, in case the bot returns
            return LOOK_SECONDS
        settings = await self._servers.settings(guild.id)
        words = catalog(spoken(settings.language, guild.preferred_locale))
        waits = []
        for step in (
            partial(self._open_if_due, schedule, guild, settings, words),
            partial(self._reminders.step, schedule),
            partial(self._events.step, schedule, guild, words),
        ):
            if (wait := await step()) == 0:
                return 0
            waits += [wait] if wait else []
        if not waits:
            await self.schedules.store.delete(schedule.id)
        return min(waits, default=0)

    async def _open_if_due(
        self, schedule: Schedule, guild: discord.Guild, settings: ServerSettings, words: Words
    ) -> float | None:
        if schedule.is_over:
            return None
        now, trouble = self._clock.now(), obstacles.trouble(guild, schedule.channel, settings)
        if trouble is Trouble.NO_CHANNEL:
            await self.schedules.save(model.cancelled(schedule, now))
            await self._tell(guild, schedule, settings, messages.no_channel(schedule, words))
            return 0
        if now < schedule.opens_at:
            return min(schedule.opens_at - now, LOOK_SECONDS)
        if await self.nights.look(schedule.night):  # a crash came between it and the schedule
            trouble = None
        elif now > schedule.too_late_at:
            trouble = schedule.trouble or Trouble.OFFLINE
            await self.schedules.save(model.skipped(schedule, now, trouble))
            text = messages.skipped(schedule.starts_at, trouble, words)
            await self._tell(guild, schedule, settings, text)
            return 0
        elif not trouble and await self.nights.store.open_in(schedule.channel):
            trouble = Trouble.BUSY
        if not trouble:
            is_open = await self._open(schedule, guild, settings, words)
            return 0 if is_open else HELD_UP_SECONDS
        if trouble is schedule.trouble:
            return HELD_UP_SECONDS
        await self.schedules.save(replace(schedule, trouble=trouble))
        missing = obstacles.missing_permissions(guild, schedule.channel)
        text = messages.held_up(schedule, trouble, missing, words)
        await self._tell(guild, schedule, settings, text)
        return 0

    async def _open(
        self, schedule: Schedule, guild: discord.Guild, settings: ServerSettings, words: Words
    ) -> bool:
        interested = await self._events.interested(schedule, guild)
        owing = await self._reminders.wanted_by(schedule, interested)
        if not await self.schedules.open_night(schedule, words.language, owing):
            return False
        night = await self.nights.look(schedule.night)
        role = places.without_the_deleted(settings, guild).role
        if role and night and night.can_be_joined:
            await self._pings.ping_role(schedule.channel, role, pings.sign_up_is_open(role, words))
        return True

    async def _tell(
        self, guild: discord.Guild, schedule: Schedule, settings: ServerSettings, text: str
    ) -> None:
        """Where people are waiting for the night, or else where the moderators will see it."""
        preferred = (guild.get_channel(each or 0) for each in (schedule.channel, settings.reports))
        writable = (channel for channel in preferred if channel and places.may_post(channel))
        if channel := next(writable, None) or welcomes.first_writable(guild):
            async with best_effort("say what became of a scheduled night"):
                place = self._client.get_partial_messageable(channel.id)
                await place.send(text, allowed_mentions=NO_MENTIONS)
