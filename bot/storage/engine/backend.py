"""What differs between SQLite and PostgreSQL."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage.engine.writer import Write

Rows = Sequence[Sequence[Any]]


class Backend(Protocol):
    name: str  # fit to be shown: no password
    backups: Path  # the folder for those that are given no name
    engine: AsyncEngine  # each statement commits itself, unless `begin` has been called
    failures: tuple[type[Exception], ...]  # what its driver raises past SQLAlchemy

    async def connect(self) -> None: ...

    async def close(self) -> None: ...

    async def begin(self, connection: AsyncConnection) -> None:
        """Start a transaction that cannot lose an update."""

    async def begin_migration(self, connection: AsyncConnection) -> None:
        """Start a transaction, once no other process is migrating."""

    async def snapshot(self, target: Path) -> None:
        """Fill an empty SQLite file with the data of one moment, and hold up no writer."""

    async def verify(self) -> None:
        """Look for damage."""

    async def fetch(self, query: sa.Executable, values: dict[str, Any]) -> Rows: ...

    async def transact(self, writes: list[Write]) -> None:
        """All or none, and on disk when it returns."""
