"""Small values that the process keeps about itself between runs."""

from collections.abc import Mapping

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.errors import Conflict
from bot.storage.schema import notes


class KeyValues:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> str | None:
        rows = await self._database.read(sa.select(notes.c.value).where(notes.c.key == key))
        return rows[0].value if rows else None

    async def starting_with(self, prefix: str) -> dict[str, str]:
        rows = await self._database.read(notes.select().where(notes.c.key.startswith(prefix)))
        return {row.key: row.value for row in rows}

    async def put(self, key: str, value: str) -> None:
        await self.put_all({key: value})

    async def put_all(self, values: Mapping[str, str]) -> None:
        rows = [{"key": key, "value": value} for key, value in values.items()]
        await self._database.write(Write(upsert(notes), rows))

    async def swap(self, key: str, old: str | None, new: str) -> bool:
        """False if the value is no longer `old`, as when another process was quicker."""
        change = notes.update().where(notes.c.key == key, notes.c.value == old)
        statement = notes.insert().values(key=key) if old is None else change
        try:
            await self._database.write(Write(statement.values(value=new), must_match=True))
        except Conflict:
            return False
        return True

    async def keep(self, key: str, first_value: str) -> str:
        """The value, which is `first_value` if there was none."""
        while (value := await self.get(key)) is None:
            await self.swap(key, None, first_value)
        return value
