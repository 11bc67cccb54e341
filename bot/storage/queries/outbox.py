"""DMs that are owed. A row holds no secret: the DM is written from the table when sent."""

from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.schema import dm_channels, letters

_OWED = (
    letters.select()
    .where(letters.c.table_id == sa.bindparam("table"))
    .order_by(letters.c.version, letters.c.position)
)
_DM = sa.select(dm_channels.c.channel_id).where(dm_channels.c.user_id == sa.bindparam("user"))
_SENT = letters.delete().where(*(column == sa.bindparam(column.name) for column in letters.c))


@dataclass(frozen=True, slots=True)
class DmRow:
    table_id: int
    user_id: int
    kind: str
    version: int  # of the commit that owed it
    position: int


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def owed(self, table_id: int) -> list[DmRow]:
        return [DmRow(*row) for row in await self._database.fetch(_OWED, table=table_id)]

    async def owe(self, rows: list[DmRow]) -> None:
        await self._database.write(Write(upsert(letters), [*map(asdict, rows)]))

    async def mark_sent(self, dm: DmRow) -> None:
        await self._database.write(Write(_SENT, [asdict(dm)]))

    async def dm_channel(self, user_id: int) -> int | None:
        return next((row[0] for row in await self._database.fetch(_DM, user=user_id)), None)

    async def keep_dm_channel(self, user_id: int, channel_id: int) -> None:
        row = {"user_id": user_id, "channel_id": channel_id}
        await self._database.write(Write(upsert(dm_channels), [row]))
