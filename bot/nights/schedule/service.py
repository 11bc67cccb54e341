"""Every change to a schedule: lock, load, apply, commit."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.nights.lengths import SHORTEST_SIGN_UP
from bot.nights.model import Night
from bot.nights.schedule import model
from bot.nights.schedule.model import MOST_SCHEDULES, Schedule, ScheduleRefusal
from bot.nights.service import TRIES, Nights
from bot.storage import codec
from bot.storage.errors import Conflict, StorageError
from bot.storage.queries.schedules import ScheduleRow, ScheduleStore
from bot.tracebacks import frames

log = logging.getLogger(__name__)

Outcome = Schedule | ScheduleRefusal
Attempt = Callable[[Schedule, float], Outcome]


class Schedules:
    def __init__(self, store: ScheduleStore, nights: Nights, clock: Clock) -> None:
        self.store = store
        self._nights = nights
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def look(self, schedule_id: int) -> Schedule | None:
        row = await self.store.load(schedule_id)
        return _read(row) if row else None

    async def upcoming(self, guild: int) -> list[Schedule]:
        """The soonest first."""
        found = filter(None, map(_read, await self.store.of_server(guild)))
        return sorted((s for s in found if not s.is_over), key=lambda s: (s.starts_at, s.id))

    async def event_ids(self, guild: int) -> set[int]:
        """Those that a schedule knows as its own, even if it is about to delete them."""
        found = filter(None, map(_read, await self.store.of_server(guild)))
        return {e.id for s in found for e in (s.event, *s.old_events) if e and e.id}

    async def add(self, schedule: Schedule) -> Outcome:
        async with self._lock(schedule.guild):
            others = await self.upcoming(schedule.guild)
            if len(others) >= MOST_SCHEDULES:
                return ScheduleRefusal.TOO_MANY
            if _clashes(schedule, others):
                return ScheduleRefusal.SAME_TIME
            return await self._commit(schedule)

    async def edit(self, guild: int, schedule_id: int, attempt: Attempt) -> Outcome:
        """An owner's change, to a schedule of their server that is still to come."""
        async with self._lock(guild):
            for _ in range(TRIES):
                upcoming = {each.id: each for each in await self.upcoming(guild)}
                if (stored := upcoming.pop(schedule_id, None)) is None:
                    return ScheduleRefusal.GONE
                if not isinstance(new := attempt(stored, self._clock.now()), Schedule):
                    return new
                if new.timing != stored.timing and _clashes(new, list(upcoming.values())):
                    return ScheduleRefusal.SAME_TIME
                with suppress(Conflict):  # another process wrote first
                    return await self._commit(new)
        raise StorageError("another process keeps writing to the same schedule")

    async def save(self, schedule: Schedule) -> Schedule:
        """Raises Conflict if it has changed since it was loaded."""
        async with self._lock(schedule.guild):
            return await self._commit(schedule)

    async def open_night(
        self, schedule: Schedule, language: str, owing: Mapping[int, bool]
    ) -> Schedule | None:
        """None if its channel is busy. Raises Conflict if it has changed since it was loaded.

        The night is committed first. After a crash, its id finds it again.
        """
        async with self._lock(schedule.guild):
            if await self.look(schedule.id) != schedule:
                raise Conflict
            now = self._clock.now()
            night = await self._nights.open_scheduled(
                schedule.night,
                schedule.guild,
                schedule.channel,
                language,
                schedule.plan,
                max(schedule.starts_at, now + SHORTEST_SIGN_UP),
                schedule.too_late_at,
            )
            if not isinstance(night, Night):
                return None
            return await self._commit(model.opened(schedule, now), owing)

    async def _commit(
        self, schedule: Schedule, owing: Mapping[int, bool] | None = None
    ) -> Schedule:
        schedule = replace(schedule, version=schedule.version + 1)
        row = ScheduleRow(schedule.id, schedule.guild, schedule.version, codec.dump(schedule))
        await self.store.commit(row, owing or {})
        return schedule

    def _lock(self, guild: int) -> asyncio.Lock:
        return self._locks.setdefault(guild, asyncio.Lock())


def _clashes(schedule: Schedule, others: list[Schedule]) -> bool:
    return any(s.channel == schedule.channel and s.timing.meets(schedule.timing) for s in others)


def _read(row: ScheduleRow) -> Schedule | None:
    try:
        return codec.load(row.snapshot, Schedule)
    except Exception as error:  # damage can take any shape
        log.error("Schedule %d cannot be read, and is left out\n%s", row.id, frames(error))
        return None
