"""Every change to a night: lock, load, apply, commit, publish."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple, replace
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.nights import course, entries, lengths, standings
from bot.nights.lengths import Contests
from bot.nights.model import Entrant, Night, NightRefusal, Plan, Stage
from bot.storage import codec
from bot.storage.errors import Conflict, StorageError
from bot.storage.queries.nights import Crowning, NightRow, NightStore, PlayerRow
from bot.tables.model import Request
from bot.tables.outages import Outages
from bot.tracebacks import frames
from rules.game import Refusal

log = logging.getLogger(__name__)

FORMAT = 1
TRIES = 5

Attempt = Callable[[Night, float], Night | Refusal]


class Nights:
    def __init__(
        self, store: NightStore, contests: Contests, outages: Outages, clock: Clock
    ) -> None:
        self.store = store
        self.contests = contests
        # Each hears of every commit, under the night's lock: slow work needs a task.
        self.subscribers: list[Callable[[Night], object]] = []
        self._outages = outages
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(
        self, guild: int, channel: int, language: str, plan: Plan, organiser: Request
    ) -> Night | Refusal:
        night = Night(organiser.id, guild, channel, language, plan, organiser=0)
        joined = entries.join(night, organiser, self._clock.now())
        return joined if isinstance(joined, Refusal) else await self._create(joined)

    async def open_scheduled(
        self,
        night_id: int,
        guild: int,
        channel: int,
        language: str,
        plan: Plan,
        starts_at: float,
        too_late_at: float,
    ) -> Night | Refusal:
        """It has no organiser, and starts by itself. The same id opens no second night."""
        night = Night(night_id, guild, channel, language, plan, is_scheduled=True, due_at=starts_at)
        return await self._create(replace(night, too_late_at=too_late_at))

    async def look(self, night_id: int | None) -> Night | None:
        night = await self._load(night_id)
        return night and self._after_outages(night)

    async def change(self, night_id: int | None, attempt: Attempt) -> Night | Refusal:
        async with self._locks.setdefault(night_id or 0, asyncio.Lock()):
            for _ in range(TRIES):
                if (stored := await self._load(night_id)) is None:
                    return NightRefusal.NO_NIGHT
                night = attempt(self._after_outages(stored), self._clock.now())
                if isinstance(night, Refusal) or night == stored:
                    return night
                with suppress(Conflict):  # another process wrote first
                    return await self._commit(night, stored)
        raise StorageError("another process keeps writing to the same night")

    def estimate(self, night: Night) -> float:
        return lengths.estimate(night, self.contests)

    async def _create(self, night: Night) -> Night | Refusal:
        try:
            return await self._commit(night, replace(night, entrants=()))
        except Conflict:
            return await self.look(night.id) or NightRefusal.CHANNEL_BUSY

    async def _commit(self, night: Night, before: Night) -> Night:
        night = replace(night, version=night.version + 1, changed_at=self._clock.now())
        row = NightRow(
            id=night.id,
            guild_id=night.guild,
            channel_id=night.channel,
            version=night.version,
            format=FORMAT,
            snapshot=codec.dump(replace(night, entrants=())),
            closed_at=night.closed_at,
            retired=night.is_retired,
        )
        winner = standings.champion(night) if before.stage is not Stage.OVER else None
        await self.store.commit(
            row,
            joined=[PlayerRow(*astuple(e)) for e in set(night.entrants) - set(before.entrants)],
            left=[PlayerRow(*astuple(e)) for e in set(before.entrants) - set(night.entrants)],
            crowning=Crowning(winner.user, len(standings.ranked(night))) if winner else None,
        )
        for subscriber in self.subscribers:
            subscriber(night)
        return night

    async def _load(self, night_id: int | None) -> Night | None:
        if (found := await self.store.load(night_id) if night_id else None) is None:
            return None
        row, players = found
        try:
            if row.format != FORMAT:
                raise ValueError(f"unknown format {row.format}")
            night = codec.load(row.snapshot, Night)
        except Exception as error:  # damage can take any shape
            if not row.retired:
                log.error("Night %d cannot be read, and is closed\n%s", row.id, frames(error))
                await self.store.set_aside(row.id, self._clock.now())
            return None
        if row.closed_at and night.stage is not Stage.OVER:  # it was set aside
            return None
        entrants = (Entrant(p.number, p.user_id, p.name, p.language) for p in players)
        in_order = tuple(sorted(entrants, key=lambda entrant: entrant.number))
        return replace(night, version=row.version, entrants=in_order)

    def _after_outages(self, night: Night) -> Night:
        now = self._clock.now()
        return course.after_outage(
            night, now, self._outages.lost(night.guild, night.changed_at, now)
        )
