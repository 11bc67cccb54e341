"""Which Discord messages belong to a table. None of this is part of a move."""

import logging
from dataclasses import dataclass
from functools import cache

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write
from bot.storage.errors import StorageError
from bot.storage.queries.round_records import RecordStore
from bot.storage.schema import tables

log = logging.getLogger(__name__)

_THIS = tables.c.id == sa.bindparam("table")
_PLACEMENT = sa.select(*tables.c["message_id", "ping_id", "retired", "rounds_above"]).where(_THIS)


@dataclass(frozen=True, slots=True)
class Placement:
    message_id: int | None
    ping_id: int | None
    retired: bool
    rounds_above: int | None = None


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.records = RecordStore(database)

    async def placement(self, table_id: int) -> Placement:
        rows = await self._database.fetch(_PLACEMENT, table=table_id)
        if not rows:  # it was erased
            return Placement(None, None, retired=True)
        message_id, ping_id, retired, rounds_above = rows[0]
        return Placement(message_id, ping_id, bool(retired), rounds_above)

    async def place_table(
        self, table_id: int, message_id: int, rounds_above: int | None = None
    ) -> bool:
        return await self._set(table_id, message_id=message_id, rounds_above=rounds_above)

    async def place_ping(self, table_id: int, ping_id: int | None) -> None:
        await self._set(table_id, ping_id=ping_id)

    async def retire(self, table_id: int) -> None:
        await self._set(table_id, retired=True, rounds_above=None)

    async def _set(self, table_id: int, **values: int | None) -> bool:
        """Whether it was saved. It never raises, since the message is up in any case."""
        try:
            await self._database.write(Write(_setting(*values), [{"table": table_id, **values}]))
        except StorageError as error:
            log.warning("Could not record a message of table %d: %s", table_id, error)
            return False
        return True


@cache
def _setting(*columns: str) -> sa.Executable:
    return tables.update().where(_THIS).values({name: sa.bindparam(name) for name in columns})
