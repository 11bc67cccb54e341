"""Small values that the process keeps about itself between runs."""

import sqlalchemy as sa

from bot.storage.database import Database, upsert
from bot.storage.schema import notes
from bot.storage.writer import Write


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> str | None:
        rows = await self._database.read(sa.select(notes.c.value).where(notes.c.key == key))
        return rows[0].value if rows else None

    async def put(self, key: str, value: str) -> None:
        await self._database.write(Write(upsert(notes), [{"key": key, "value": value}]))

    async def keep(self, key: str, first_value: str) -> str:
        """The value, which is `first_value` if there was none."""
        if (value := await self.get(key)) is None:
            await self.put(key, value := first_value)
        return value
