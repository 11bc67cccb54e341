"""Which Discord messages belong to a table. None of this is part of a move."""

import logging
from dataclasses import dataclass
from functools import cache

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write
from bot.storage.errors import StorageError
from bot.storage.schema import tables

log = logging.getLogger(__name__)

_THIS = tables.c.id == sa.bindparam("table")
_PLACEMENT = sa.select(*tables.c["message_id", "ping_id", "retired"]).where(_THIS)


@dataclass(frozen=True, slots=True)
class Placement:
    message_id: int | None
    ping_id: int | None
    retired: bool


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def placement(self, table_id: int) -> Placement:
        rows = await self._database.fetch(_PLACEMENT, table=table_id)
        message_id, ping_id, retired = rows[0] if rows else (None, None, True)  # it was erased
        return Placement(message_id, ping_id, bool(retired))

    async def place_table(self, table_id: int, message_id: int) -> bool:
        return await self._set(table_id, message_id=message_id)

    async def place_ping(self, table_id: int, ping_id: int | None) -> None:
        await self._set(table_id, ping_id=ping_id)

    async def retire(self, table_id: int) -> None:
        await self._set(table_id, retired=True)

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
