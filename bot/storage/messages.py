"""Which Discord messages belong to a table. None of this is part of a move."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.schema import tables


@dataclass(frozen=True, slots=True)
class Placement:
    message_id: int | None
    ping_id: int | None


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def placement(self, table_id: int) -> Placement:
        query = sa.select(tables.c.message_id, tables.c.ping_id).where(tables.c.id == table_id)
        return Placement(*(await self._database.read(query))[0])

    async def place_table(self, table_id: int, message_id: int) -> None:
        await self._set(table_id, message_id=message_id)

    async def place_ping(self, table_id: int, ping_id: int | None) -> None:
        await self._set(table_id, ping_id=ping_id)

    async def retire(self, table_id: int) -> None:
        await self._set(table_id, retired=True)

    async def _set(self, table_id: int, **values: int | None) -> None:
        await self._database.write(tables.update().where(tables.c.id == table_id).values(values))
