"""Tables: their rows, and everything that is committed together with a move."""

from dataclasses import asdict, dataclass, field, fields
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from bot.shards import DM_SHARD, TIMESTAMP_SHIFT, UNSHARDED, Shards
from bot.storage import schema
from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.queries import discards, packs, round_records, scoreboard
from bot.storage.queries.outbox import DmRow
from bot.storage.schema import tables


@dataclass(frozen=True, slots=True)
class TableRow:
    id: int
    guild_id: int
    channel_id: int
    game: str
    rematch_of: int | None
    version: int
    format: int
    snapshot: str
    due_at: float | None
    closed_at: float | None


@dataclass(frozen=True, slots=True)
class EventRow:
    user_id: int | None
    audience: str | None
    kind: str
    body: str


@dataclass(frozen=True, slots=True)
class ScoreRow:
    user_id: int
    statistic: str
    amount: int
    with_computers: bool


@dataclass(frozen=True, slots=True)
class PlaceRow:
    guild_id: int
    user_id: int | None
    played_at: float


@dataclass(frozen=True, slots=True)
class Commit:
    table: TableRow
    events: list[EventRow] = field(default_factory=list)
    scores: list[ScoreRow] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)
    letters: list[DmRow] = field(default_factory=list)
    draws: tuple[discards.Draw, ...] = ()
    newcomers: frozenset[int] = frozenset()  # users whom the table names for the first time
    catches: tuple[tuple[str, bool], ...] = ()
    departed: frozenset[int] = frozenset()  # users whom it no longer names
    outdates_records: bool = False
    place: PlaceRow | None = None


_THIS = tables.c.id == sa.bindparam("table")
_ROWS = sa.select(*(tables.c[column.name] for column in fields(TableRow)))
_ROW = _ROWS.where(_THIS)
_FOLLOWING = tables.update().where(_THIS, tables.c.version == sa.bindparam("before"))
_OPENING, _EVENTS, _SCORES = tables.insert(), schema.events.insert(), schema.scores.insert()
_NAMING = sa.text("INSERT INTO participants VALUES (:user, :table, false) ON CONFLICT DO NOTHING")
_UNNAMING = sa.text("DELETE FROM participants WHERE user_id = :user AND table_id = :table")
_OPEN = tables.c.closed_at.is_(None)
_ON_SCREEN = sa.text("retired = false")  # spelt as in its index, or SQLite would not use that
_ENDED = ("finished", "stopped", "closed")
_IDS = sa.select(tables.c.id)
_OPEN_IN = _IDS.where(_OPEN, tables.c.channel_id == sa.bindparam("channel"))
_OPEN_ON = _IDS.where(_ON_SCREEN, _OPEN, tables.c.guild_id == sa.bindparam("guild"))
_REMATCH = _IDS.where(tables.c.rematch_of == sa.bindparam("table"))


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int) -> TableRow | None:
        rows = await self._database.fetch(_ROW, table=table_id)
        return TableRow(*rows[0]) if rows else None

    async def open_in(self, channel_id: int) -> int | None:
        return next(iter(await self._ids(_OPEN_IN, channel=channel_id)), None)

    async def open_on(self, guild_id: int) -> list[int]:
        return await self._ids(_OPEN_ON, guild=guild_id)

    async def set_aside(self, table_id: int, now: float) -> None:
        """Free the channel and stop the clock, leaving the snapshot as it is."""
        update = tables.update().where(tables.c.id == table_id)
        await self._database.write(Write(update.values(closed_at=now, due_at=None, retired=True)))

    async def rematch_of(self, table_id: int) -> int | None:
        return next(iter(await self._ids(_REMATCH, table=table_id)), None)

    async def on_screen(self, shards: Shards = UNSHARDED) -> list[int]:
        """Open tables, and closed ones whose last screen is not known to be up: urgent first."""
        urgency = sa.func.coalesce(tables.c.due_at, 0)
        query = _IDS.where(_ON_SCREEN, owned(tables, shards)).order_by(urgency)
        return [row.id for row in await self._database.read(query)]

    async def with_records_owed(self, shards: Shards) -> list[int]:
        """Tables, gone or not, with the record of a round that is to be edited or deleted."""
        records = schema.round_records
        query = sa.select(records.c.table_id).where(round_records.OWED, owned(records, shards))
        return [*{row.table_id for row in await self._database.read(query)}]

    async def count_open(self, shards: Shards) -> int:
        query = sa.select(sa.func.count()).select_from(tables).where(_OPEN, owned(tables, shards))
        return int((await self._database.read(query))[0][0])

    async def due(self, now: float, shards: Shards = UNSHARDED) -> list[int]:
        return await self._ids(_due(shards), now=now)

    async def next_due(self, shards: Shards = UNSHARDED, after: float = 0) -> float | None:
        rows = await self._database.fetch(_next_due(shards), after=after)
        return next((row[0] for row in rows), None)

    async def maybe_unfinished(self) -> list[TableRow]:
        """Open tables, and closed ones whose snapshot does not say so."""
        ended = (tables.c.snapshot.contains(f'"status":"{status}"') for status in _ENDED)
        query = _ROWS.where(_OPEN | ~sa.or_(*ended)).order_by(tables.c.id)
        return [TableRow(*row) for row in await self._database.read(query)]

    async def put_back(self, row: TableRow) -> None:
        """Undo `set_aside`, with the row's next version. A Conflict if its channel is taken."""
        await self._database.write(
            Write(_FOLLOWING, [_changes(row)], must_match=True),
            Write(tables.update().where(tables.c.id == row.id).values(retired=False)),
        )

    async def commit(self, commit: Commit) -> None:
        """Write all of it or none. Raises Conflict unless it follows the stored version."""
        row, scores = commit.table, _scores(commit)
        await self._database.write(
            Write(_OPENING, [asdict(row)])
            if row.version == 1
            else Write(_FOLLOWING, [_changes(row)], must_match=True),
            Write(_EVENTS, _events(commit)),
            Write(_SCORES, scores),
            scoreboard.add_to_totals(scores),
            Write(upsert(schema.members), _members(commit)),
            Write(upsert(schema.places), [asdict(commit.place)] if commit.place else []),
            Write(upsert(schema.letters), [*map(asdict, commit.letters)]),
            Write(_NAMING, [{"user": user, "table": row.id} for user in commit.newcomers]),
            Write(_UNNAMING, [{"user": user, "table": row.id} for user in commit.departed]),
            round_records.outdating(*[row.id] * commit.outdates_records),
            packs.counting(row.guild_id, commit.catches),
            *(write for draw in commit.draws for write in discards.writes(row.guild_id, draw)),
        )

    async def amend(self, row: TableRow) -> None:
        """Only the snapshot of a closed table, whose last screen and records are owed again."""
        kept = ("due_at", "closed_at")
        changes = {name: value for name, value in _changes(row).items() if name not in kept}
        await self._database.write(
            Write(_FOLLOWING, [changes | {"retired": False}], must_match=True),
            round_records.outdating(row.id),
        )

    async def _ids(self, query: sa.Executable, **values: object) -> list[int]:
        return [row[0] for row in await self._database.fetch(query, **values)]


def owned(table: sa.Table, shards: Shards) -> sa.ColumnElement[bool]:
    if shards.are_all:
        return sa.true()
    moment = table.c.guild_id.bitwise_rshift(sa.literal_column(str(TIMESTAMP_SHIFT)))
    shard = sa.case((table.c.guild_id < 0, DM_SHARD), else_=moment % shards.count)
    return shard.in_(sorted(shards.ids))


@lru_cache(maxsize=8)
def _due(shards: Shards) -> sa.Executable:
    return _IDS.where(tables.c.due_at <= sa.bindparam("now"), owned(tables, shards))


@lru_cache(maxsize=8)
def _next_due(shards: Shards) -> sa.Executable:
    timed = sa.select(tables.c.due_at).where(
        tables.c.due_at > sa.bindparam("after"), owned(tables, shards)
    )
    return timed.order_by(tables.c.due_at).limit(1)


def _changes(row: TableRow) -> dict[str, Any]:
    changing = ("version", "format", "snapshot", "due_at", "closed_at")
    return {"table": row.id, "before": row.version - 1} | {n: getattr(row, n) for n in changing}


def _events(commit: Commit) -> list[dict[str, Any]]:
    row = commit.table
    return [
        {
            "table_id": row.id,
            "version": row.version,
            "position": position,
            "user_id": event.user_id,
            "audience": event.audience,
            "kind": event.kind,
            "body": event.body,
        }
        for position, event in enumerate(commit.events)
    ]


def _scores(commit: Commit) -> list[dict[str, Any]]:
    row = commit.table
    game = {"table_id": row.id, "guild_id": row.guild_id, "game": row.game}
    return [{**game, "scored_at": row.closed_at, **asdict(score)} for score in commit.scores]


def _members(commit: Commit) -> list[dict[str, Any]]:
    """PostgreSQL's text cannot hold a NUL."""
    return [
        {"guild_id": commit.table.guild_id, "user_id": user, "name": name.replace("\0", "")}
        for user, name in commit.names.items()
    ]
