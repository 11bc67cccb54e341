"""Scheduled nights, who has asked to be reminded of each, and who is still to be."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.shards import Shards
from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.queries.tables import owned
from bot.storage.schema import nights, reminders, reminders_owed, schedules


@dataclass(frozen=True, slots=True)
class ScheduleRow:
    id: int
    guild_id: int
    version: int
    snapshot: str


@dataclass(frozen=True, slots=True)
class OwedRow:
    user_id: int
    by_dm: bool
    tried_at: float | None


def _one_of(table: sa.Table) -> sa.ColumnElement[bool]:
    return sa.and_(
        table.c.schedule_id == sa.bindparam("schedule"), table.c.user_id == sa.bindparam("user")
    )


_ADDING = schedules.insert()
_FOLLOWING = schedules.update().where(
    schedules.c.id == sa.bindparam("schedule"), schedules.c.version == sa.bindparam("before")
)
_UNASKING = reminders.delete().where(_one_of(reminders))
_SETTLING = reminders_owed.delete().where(_one_of(reminders_owed))
_TRYING = reminders_owed.update().where(
    _one_of(reminders_owed), reminders_owed.c.tried_at.is_(None)
)


class ScheduleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, schedule_id: int) -> ScheduleRow | None:
        rows = await self._database.read(schedules.select().filter_by(id=schedule_id))
        return ScheduleRow(*rows[0]) if rows else None

    async def of_server(self, guild: int) -> list[ScheduleRow]:
        rows = await self._database.read(schedules.select().filter_by(guild_id=guild))
        return [ScheduleRow(*row) for row in rows]

    async def ids(self, shards: Shards) -> list[int]:
        query = sa.select(schedules.c.id).where(owned(schedules, shards))
        return [row.id for row in await self._database.read(query)]

    async def channels_with_a_night(self, guild: int) -> list[int]:
        query = sa.select(nights.c.channel_id).filter_by(guild_id=guild, closed_at=None)
        rows = await self._database.read(query.where(sa.text("retired = false")))
        return [row.channel_id for row in rows]

    async def commit(self, row: ScheduleRow, owing: Mapping[int, bool]) -> None:
        """Raises Conflict unless it follows the stored version. `owing` says who gets a DM."""
        changes = {"version": row.version, "snapshot": row.snapshot}
        following = {"schedule": row.id, "before": row.version - 1} | changes
        each = {"schedule_id": row.id, "guild_id": row.guild_id, "tried_at": None}
        owed = [each | {"user_id": user, "by_dm": by_dm} for user, by_dm in owing.items()]
        await self._database.write(
            Write(_ADDING, [asdict(row)])
            if row.version == 1
            else Write(_FOLLOWING, [following], must_match=True),
            Write(upsert(reminders_owed), owed),
        )

    async def delete(self, schedule_id: int) -> None:
        await self._database.write(
            Write(reminders.delete().filter_by(schedule_id=schedule_id)),
            Write(reminders_owed.delete().filter_by(schedule_id=schedule_id)),
            Write(schedules.delete().filter_by(id=schedule_id)),
        )

    async def ask(self, schedule_id: int, guild: int, user: int) -> None:
        row = {"schedule_id": schedule_id, "user_id": user, "guild_id": guild}
        await self._database.write(Write(upsert(reminders), [row]))

    async def take_back(self, schedule_id: int, user: int) -> None:
        key = [{"schedule": schedule_id, "user": user}]
        await self._database.write(Write(_UNASKING, key), Write(_SETTLING, key))

    async def askers(self, schedule_id: int) -> set[int]:
        query = sa.select(reminders.c.user_id).filter_by(schedule_id=schedule_id)
        return {row.user_id for row in await self._database.read(query)}

    async def owed(self, schedule_id: int) -> list[OwedRow]:
        """Pings first, since they are quick."""
        columns = reminders_owed.c
        query = sa.select(*columns["user_id", "by_dm", "tried_at"])
        query = query.filter_by(schedule_id=schedule_id).order_by(columns.by_dm, columns.user_id)
        return [OwedRow(*row) for row in await self._database.read(query)]

    async def mark_tried(self, schedule_id: int, users: Sequence[int], now: float) -> None:
        """Raises Conflict if one of them is no longer owed, or another process has taken them."""
        rows = [{"schedule": schedule_id, "user": user, "tried_at": now} for user in users]
        await self._database.write(Write(_TRYING, rows, must_match=True))

    async def settle(self, schedule_id: int, users: Sequence[int]) -> None:
        rows = [{"schedule": schedule_id, "user": user} for user in users]
        await self._database.write(Write(_SETTLING, rows))
