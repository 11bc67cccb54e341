"""Lists that an owner has uploaded, from their preview until they are imported."""

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.schema import uploads

UPLOADS_A_SERVER = 5
UPLOAD_DAYS = 1


class UploadStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def keep(self, guild: int, upload_id: int, body: str, now: float) -> None:
        ours = uploads.c.guild_id == guild
        latest = sa.select(uploads.c.id).where(ours).order_by(uploads.c.id.desc())
        pushed_out = uploads.delete().where(
            ours, uploads.c.id.not_in(latest.limit(UPLOADS_A_SERVER))
        )
        row = {"guild_id": guild, "id": upload_id, "body": body, "stored_at": now}
        await self._database.write(Write(upsert(uploads), [row]), Write(pushed_out))

    async def load(self, guild: int, upload_id: int) -> str | None:
        query = sa.select(uploads.c.body).filter_by(guild_id=guild, id=upload_id)
        return next((row.body for row in await self._database.read(query)), None)

    async def remove(self, guild: int, upload_id: int) -> None:
        await self._database.write(Write(uploads.delete().filter_by(guild_id=guild, id=upload_id)))
