"""Keeps a schedule's Discord event in line with it.

Discord has no nonce for events. So the wish for one is committed first, and its id is then read
from the server's list, which a process that starts after a crash can do just as well.
"""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

import discord

from bot.clock import Clock
from bot.delivery import places
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, best_effort, diagnose
from bot.locales import Words
from bot.nights.model import Night
from bot.nights.schedule import messages, model
from bot.nights.schedule.model import Event, Schedule
from bot.nights.schedule.service import Schedules
from bot.nights.service import Nights
from bot.screens.parts import link_to
from bot.tables.timing import MINUTE

IN_FLIGHT_SECONDS = 60  # for which a request that got no answer may still make its event
SHORTEST = 60 * MINUTE
PAGE, MOST_INTERESTED = 100, 1000


class Events:
    def __init__(self, schedules: Schedules, nights: Nights, clock: Clock) -> None:
        self._schedules = schedules
        self._nights = nights
        self._clock = clock

    async def step(self, schedule: Schedule, guild: discord.Guild, words: Words) -> float | None:
        """Does one thing. Returns in how many seconds there may be another, or None for never."""
        event, may_create = schedule.event, places.may_create_events(guild)
        is_ahead = not schedule.is_over and schedule.starts_at > self._clock.now() + MINUTE
        try:
            if schedule.old_events:
                return await self._delete_oldest(schedule, guild)
            if event and event.id is None:
                return await self._identify(schedule, event, guild)
            if not (is_ahead and may_create and schedule.wants_event):
                return None
            if event is None:
                return await self._create(schedule, guild, words)
            if (event.starts_at, event.plan) != (schedule.starts_at, schedule.plan):
                return await self._update(schedule, event, guild, words)
            return None
        except FAILURES as error:
            if diagnose(error, f"keep schedule {schedule.id}'s event") is Fault.PASSING:
                return IN_FLIGHT_SECONDS
        await self._give_up(schedule)
        return 0

    async def interested(self, schedule: Schedule, guild: discord.Guild) -> set[int]:
        """Paged here, since discord.py's own paging misses some beyond the first hundred."""
        found: set[int] = set()
        if schedule.event and schedule.event.id:
            async with best_effort("list who is interested in an event"):
                event = await guild.fetch_scheduled_event(schedule.event.id)
                while len(found) < MOST_INTERESTED:
                    after = discord.Object(max(found, default=0))
                    new = {user.id async for user in event.users(limit=PAGE, after=after)} - found
                    found |= new
                    if len(new) < PAGE:
                        break
        return found

    async def _create(self, schedule: Schedule, guild: discord.Guild, words: Words) -> float:
        event = Event(schedule.starts_at, schedule.plan, asked_at=self._clock.now())
        await self._schedules.save(replace(schedule, event=event))
        async with asyncio.timeout(PATIENCE_SECONDS):
            await guild.create_scheduled_event(
                name=words("schedule-event-name"),
                description=messages.event_description(schedule, words),
                start_time=datetime.fromtimestamp(schedule.starts_at, UTC),
                end_time=self._end(schedule),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=link_to(schedule.guild, schedule.channel),
            )
        return 0

    async def _identify(self, schedule: Schedule, event: Event, guild: discord.Guild) -> float:
        async with asyncio.timeout(PATIENCE_SECONDS):
            made = await self._find(schedule, event, guild)
            for extra in made[1:]:  # discord.py repeats a request that a server error answered
                await extra.delete()
        if not made and (wait := self._in_flight_for(event)):
            return wait
        known = replace(event, id=made[0].id) if made else None
        await self._schedules.save(replace(schedule, event=known))
        return 0

    async def _update(
        self, schedule: Schedule, event: Event, guild: discord.Guild, words: Words
    ) -> float:
        async with asyncio.timeout(PATIENCE_SECONDS):
            shown = await guild.fetch_scheduled_event(event.id or 0)
            if shown.status is discord.EventStatus.scheduled:
                await shown.edit(
                    description=messages.event_description(schedule, words),
                    start_time=datetime.fromtimestamp(schedule.starts_at, UTC),
                    end_time=self._end(schedule),
                )
                event = replace(event, starts_at=schedule.starts_at, plan=schedule.plan)
                schedule = replace(schedule, event=event)
            elif shown.status is discord.EventStatus.cancelled:
                schedule = replace(schedule, event=None, wants_event=False)
            else:  # one that has begun cannot be moved
                schedule = model.without_event(schedule)
        await self._schedules.save(schedule)
        return 0

    async def _delete_oldest(self, schedule: Schedule, guild: discord.Guild) -> float:
        event, *others = schedule.old_events
        if places.may_create_events(guild):
            async with asyncio.timeout(PATIENCE_SECONDS):
                made = await self._find(schedule, event, guild)
                for each in made:
                    await each.delete()
            if not (made or event.id) and (wait := self._in_flight_for(event)):
                return wait
        await self._schedules.save(replace(schedule, old_events=tuple(others)))
        return 0

    async def _give_up(self, schedule: Schedule) -> None:
        """Discord has refused, or a moderator has deleted it. The week after gets a new one."""
        if schedule.old_events:
            await self._schedules.save(replace(schedule, old_events=schedule.old_events[1:]))
        elif (latest := await self._schedules.look(schedule.id)) and latest.night == schedule.night:
            await self._schedules.save(replace(model.without_event(latest), wants_event=False))

    async def _find(
        self, schedule: Schedule, event: Event, guild: discord.Guild
    ) -> list[discord.ScheduledEvent]:
        listed = await guild.fetch_scheduled_events(with_counts=False)
        if event.id:
            return [each for each in listed if each.id == event.id]
        wanted = guild.me.id, event.starts_at, link_to(schedule.guild, schedule.channel)
        alike = (
            e for e in listed if (e.creator_id, e.start_time.timestamp(), e.location) == wanted
        )
        taken = await self._schedules.event_ids(guild.id)
        return sorted((each for each in alike if each.id not in taken), key=lambda each: each.id)

    def _in_flight_for(self, event: Event) -> float:
        return max(0, IN_FLIGHT_SECONDS - abs(self._clock.now() - event.asked_at))

    def _end(self, schedule: Schedule) -> datetime:
        night = Night(schedule.night, schedule.guild, schedule.channel, "en", schedule.plan)
        seconds = max(SHORTEST, round(self._nights.estimate(night)))
        return datetime.fromtimestamp(schedule.starts_at + seconds, UTC)
