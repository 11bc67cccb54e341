"""The messages that finished rounds leave in the channel, and which of them are out of date."""

from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.schema import round_records, tables


@dataclass(frozen=True, slots=True)
class RecordRow:
    table_id: int
    round: int
    guild_id: int
    channel_id: int
    message_id: int
    digest: str | None = None
    changes: int = 1
    erased: bool = False


ENDING = 0  # in place of a round: the last message of a table that has been erased
OWED = sa.text("changes > 0")  # spelt as in its index, or SQLite would not use that

_c = round_records.c
_OF_TABLE = _c.table_id == sa.bindparam("table")
_THIS = _OF_TABLE, _c.round == sa.bindparam("number")
_ROWS = sa.select(*(_c[each.name] for each in fields(RecordRow))).where(_OF_TABLE)
_OUTDATE = round_records.update().where(_OF_TABLE).values(changes=_c.changes + 1)
_ERASE = _OUTDATE.values(erased=True)
_SETTLE = (
    round_records.update()
    .where(*_THIS)
    .values(digest=sa.bindparam("shown"), changes=_c.changes - sa.bindparam("seen"))
)
_DROP = round_records.delete().where(*_THIS)
_EXPIRE = round_records.delete().where(_OF_TABLE, ~_c.erased)
_MOVE = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table"))
    .values(message_id=sa.bindparam("below"), rounds_above=sa.bindparam("number"))
)


def outdating(*table_ids: int) -> Write:
    return Write(_OUTDATE, [{"table": table_id} for table_id in table_ids])


def erasing(*table_ids: int) -> Write:
    """Each row stays until its message has been deleted."""
    return Write(_ERASE, [{"table": table_id} for table_id in table_ids])


def adding(*rows: RecordRow) -> Write:
    return Write(upsert(round_records), [*map(asdict, rows)])


def expiring(*table_ids: int) -> Write:
    """The messages stay in the channel."""
    return Write(_EXPIRE, [{"table": table_id} for table_id in table_ids])


class RecordStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table_id: int) -> list[RecordRow]:
        return [RecordRow(*row) for row in await self._database.fetch(_ROWS, table=table_id)]

    async def includes(self, table_id: int, message_id: int) -> bool:
        return any(row.message_id == message_id for row in await self.of(table_id))

    async def add(self, row: RecordRow, table_message: int) -> None:
        """In one transaction, the table's message becomes a record and another takes its place."""
        moved = {"table": row.table_id, "below": table_message, "number": row.round}
        await self._database.write(adding(row), Write(_MOVE, [moved]))

    async def settle(self, row: RecordRow, digest: str | None) -> None:
        """A change that came after `row` was read is still owed."""
        values = _key(row) | {"shown": digest, "seen": row.changes}
        await self._database.write(Write(_SETTLE, [values]))

    async def drop(self, row: RecordRow) -> None:
        await self._database.write(Write(_DROP, [_key(row)]))


def _key(row: RecordRow) -> dict[str, object]:
    return {"table": row.table_id, "number": row.round}
