"""A process on trial, with its own fake Discord and its own crowd."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.load.crowd import Crowd
from tests.wire import BotProcess, FakeDiscord

# The fake enforces none, and the crowd plays far faster than the limit of a small bot allows.
UNLIMITED = {"DISCORD_RATE_LIMIT": "100000"}


@dataclass(frozen=True)
class Subject:
    crowd: Crowd
    process: Any

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads."""
        times = psutil.Process(self.process.process.pid).cpu_times()
        return times.user + times.system

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.process.process.pid).memory_info().rss / 1e6

    @property
    def database(self) -> Path:
        return Path(self.process.directory) / "elf.db"

    @property
    def moves(self) -> int:
        """Commits so far: by people, computers and the clock."""
        return self.count("SELECT coalesce(sum(version), 0) FROM tables")

    def count(self, query: str) -> int:
        with closing(sqlite3.connect(self.database)) as connection:
            return int(connection.execute(query).fetchone()[0])


@asynccontextmanager
async def running(
    folder: Path, channels: int, first_server: int = 0, **how: Any
) -> AsyncIterator[Subject]:
    await asyncio.to_thread(folder.mkdir, exist_ok=True)
    async with FakeDiscord(record_requests=False) as fake:
        crowd = Crowd(fake, channels)
        crowd.rooms[0].guild.id = first_server or crowd.rooms[0].guild.id
        async with BotProcess(fake, folder, env=UNLIMITED, **how) as process:
            try:
                yield Subject(crowd, process)
            finally:
                await crowd.go_home()
            if "Traceback" in process.log:
                raise RuntimeError(f"the process failed:\n{process.log[:4000]}")
