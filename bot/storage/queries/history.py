"""Reading the past: a table's log, and what one person has done."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import sqlalchemy as sa

from bot import long_work
from bot.storage.engine.database import Database
from bot.storage.queries.tables import EventRow
from bot.storage.schema import events, participants, scores, tables

_LOG = (
    sa.select(*events.c["user_id", "audience", "kind", "body"])
    .where(events.c.table_id == sa.bindparam("table"))
    .order_by(events.c.version, events.c.position)
)
_SNAPSHOT = sa.select(*tables.c["snapshot", "format"]).filter_by(id=sa.bindparam("table"))
_TO_FORGET = sa.select(participants.c.user_id).filter_by(
    table_id=sa.bindparam("table"), forget=True
)
_HAS_PLAYED = (
    sa.select(scores.c.user_id)
    .filter_by(
        guild_id=sa.bindparam("guild"), game=sa.bindparam("game"), user_id=sa.bindparam("user")
    )
    .limit(1)
)
# A game that was open when somebody asked to be forgotten has their scores until it is erased.
_SCORES_AT = sa.select(*scores.c["table_id", "user_id", "statistic"]).where(
    scores.c.table_id.in_(sa.bindparam("tables", expanding=True)),
    scores.c.statistic.in_(sa.bindparam("statistics", expanding=True)),
    ~sa.exists().where(
        participants.c.user_id == scores.c.user_id,
        participants.c.table_id == scores.c.table_id,
        participants.c.forget,
    ),
)


@dataclass(frozen=True, slots=True)
class GameScore:
    table: int
    user: int
    statistic: str


@dataclass(frozen=True, slots=True)
class Result:
    """One person's scores from one finished game."""

    with_computers: bool
    amounts: dict[str, int]


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def log(self, table_id: int) -> list[EventRow]:
        rows = await self._database.read(_LOG, table=table_id)  # clicks would queue behind a fetch
        return await long_work.over(rows, lambda: [EventRow(*row) for row in rows])

    async def latest_game(
        self, channel_id: int, games: list[str], before: int | None = None
    ) -> int | None:
        """A channel's newest table of one of these games that got past its lobby."""
        begun = sa.exists().where(events.c.table_id == tables.c.id)
        rows = await self._database.read(
            sa.select(tables.c.id)
            .where(tables.c.channel_id == channel_id, tables.c.game.in_(games), begun)
            .where(tables.c.id < before if before else sa.true())
            .order_by(tables.c.id.desc())
            .limit(1)
        )
        return rows[0].id if rows else None

    async def snapshot(self, table_id: int) -> tuple[str, int] | None:
        """With its format."""
        rows = await self._database.fetch(_SNAPSHOT, table=table_id)
        return (rows[0][0], rows[0][1]) if rows else None

    async def to_forget(self, table_id: int) -> set[int]:
        """Those at this table who have asked to be forgotten."""
        return {row[0] for row in await self._database.fetch(_TO_FORGET, table=table_id)}

    async def scores_at(self, ids: Sequence[int], statistics: Sequence[str]) -> list[GameScore]:
        """At these tables, without those of anyone who has asked to be forgotten."""
        if not ids:
            return []
        rows = await self._database.read(_SCORES_AT, tables=ids, statistics=statistics)
        return [GameScore(*row) for row in rows]

    async def who_has_played(self, guild_id: int, game: str, users: set[int]) -> set[int]:
        return {
            user
            for user in users
            if await self._database.fetch(_HAS_PLAYED, guild=guild_id, game=game, user=user)
        }

    async def results(self, guild_id: int, game: str, user_id: int) -> list[Result]:
        """Oldest first."""
        rows = await self._database.read(
            sa.select(*scores.c["table_id", "with_computers", "statistic", "amount"])
            .filter_by(guild_id=guild_id, game=game, user_id=user_id)
            .order_by(scores.c.scored_at, scores.c.table_id)
        )
        return [
            Result(with_computers, {row.statistic: row.amount for row in group})
            for (_, with_computers), group in groupby(rows, lambda row: (row[0], row[1]))
        ]
