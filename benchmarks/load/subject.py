"""A process on trial, with its own fake Discord and its own crowd."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import sqlalchemy as sa

from benchmarks.load.crowd import Crowd
from bot.storage.engine.database import Database, Location
from tests.wire import BotProcess, FakeDiscord

# For when the fake enforces none: the crowd plays far faster than a small bot may send.
UNLIMITED = {"DISCORD_RATE_LIMIT": "100000"}
GLANCE_SECONDS = 0.2


@dataclass(frozen=True)
class Subject:
    crowd: Crowd
    process: Any
    database: str | None = None  # its address in PostgreSQL, if it is there

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads."""
        times = psutil.Process(self.process.process.pid).cpu_times()
        return times.user + times.system

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.process.process.pid).memory_info().rss / 1e6

    @property
    def location(self) -> Location:
        return self.database or Path(self.process.directory) / "elf.db"

    async def seconds_until_idle(self) -> float:
        """An acknowledged click may still have its move to make."""
        began = time.monotonic()
        while True:
            cpu, now = self.cpu_seconds, time.monotonic()
            await asyncio.sleep(GLANCE_SECONDS)
            if self.cpu_seconds - cpu < GLANCE_SECONDS / 2:
                return now - began

    async def moves(self) -> int:
        """Commits so far: by people, computers and the clock."""
        return await self.count("SELECT coalesce(sum(version), 0) FROM tables")

    async def count(self, query: str) -> int:
        async with aclosing(Database(self.location, read_only=True)) as database:
            await database.connect()
            return int((await database.read(sa.text(query)))[0][0])


@asynccontextmanager
async def running(
    folder: Path,
    channels: int,
    first_server: int = 0,
    *,
    database: str | None = None,
    limits: bool = False,
    **how: Any,
) -> AsyncIterator[Subject]:
    """`database` is a PostgreSQL server, where it gets a schema named after `folder`."""
    await asyncio.to_thread(folder.mkdir, exist_ok=True)
    database = database and await _new_schema(database, folder.name)
    env = ({} if limits else UNLIMITED) | ({"DATABASE_URL": database} if database else {})
    async with FakeDiscord(record_requests=False) as fake:
        fake.limits.enforced = limits
        crowd = Crowd(fake, channels)
        crowd.rooms[0].guild.id = first_server or crowd.rooms[0].guild.id
        async with BotProcess(fake, folder, env=env, **how) as process:
            try:
                yield Subject(crowd, process, database)
            finally:
                await crowd.go_home()
            if "Traceback" in process.log:
                raise RuntimeError(f"the process failed:\n{process.log[:4000]}")


async def _new_schema(server: str, name: str) -> str:
    async with aclosing(Database(server)) as database, database.transaction() as connection:
        await connection.execute(sa.schema.CreateSchema(name))
    return f"{server}?search_path={name}"
