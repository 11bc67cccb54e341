"""Each server's settings, and whether the bot is still on it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa
from cachetools import TTLCache

from bot.shards import Shards
from bot.storage import codec
from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.queries.tables import owned
from bot.storage.schema import servers

SERVERS_REMEMBERED, REMEMBERED_SECONDS = 500, 600

_THIS = servers.c.guild_id == sa.bindparam("guild")
_SETTINGS = sa.select(servers.c.settings).where(_THIS)
_LEAVING = servers.update().where(_THIS).values(left_at=sa.bindparam("left_at"))


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """A server's settings. They are stored as JSON, so a new field needs a default."""

    language: str | None = None  # None: as Discord says of the server
    pace: str = "relaxed"
    level: str = "normal"
    options: dict[str, Any] = field(default_factory=dict)  # by game, each as its JSON
    channels: tuple[int, ...] = ()  # none: all
    threads: bool = False
    role: int | None = None
    seasonal: bool = True
    built_in: bool = True  # whether the bot's own cards are dealt beside the server's
    reports: int | None = None  # the channel that players' reports go to


class Servers:
    """Only the process that has a server's shard changes its settings, so it may keep a copy."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._settings: TTLCache[int, ServerSettings] = TTLCache(
            SERVERS_REMEMBERED, REMEMBERED_SECONDS
        )
        self._lock = asyncio.Lock()

    async def settings(self, guild: int) -> ServerSettings:
        if (settings := self._settings.get(guild)) is None:
            settings = await self.change(guild, lambda settings: settings)
        return settings

    async def change(
        self, guild: int, edit: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        """The first sight of a server also makes its row, by which its data is found later."""
        async with self._lock:
            rows = await self._database.fetch(_SETTINGS, guild=guild)
            old = codec.load(rows[0][0], ServerSettings) if rows else None
            if (settings := edit(old or ServerSettings())) != old:
                await self._store(guild, settings)
            self._settings[guild] = settings
            return settings

    async def add(self, guild: int) -> bool:
        """Make a server's row. False if it had one."""
        async with self._lock:
            if await self._database.fetch(_SETTINGS, guild=guild):
                return False
            await self._store(guild, ServerSettings())
            return True

    async def mark(self, guild: int, left_at: float | None) -> None:
        await self._database.write(Write(_LEAVING, [{"guild": guild, "left_at": left_at}]))

    async def sync_presence(self, shards: Shards, present: set[int], now: float) -> None:
        """Catch up with the servers that were left or rejoined while the bot was offline."""
        known = sa.select(*servers.c["guild_id", "left_at"]).where(owned(servers, shards))
        rows = await self._database.read(known)
        changes = [
            {"guild": guild, "left_at": None if guild in present else now}
            for guild, left_at in rows
            if (guild in present) != (left_at is None)
        ]
        await self._database.write(Write(_LEAVING, changes))

    async def _store(self, guild: int, settings: ServerSettings) -> None:
        row = {"guild_id": guild, "settings": codec.dump(settings), "left_at": None}
        await self._database.write(Write(upsert(servers), [row]))
