"""The one way to either database: opening it, reading, and writes that cannot lose an update."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.backend import Backend, Rows
from bot.storage.errors import Conflict, StorageError
from bot.storage.migrating import migrate
from bot.storage.sqlite import Sqlite
from bot.storage.writer import Writer
from bot.storage.writes import Write, upsert

__all__ = ["Database", "Location", "upsert"]

Location = Path | str  # a SQLite file, or a postgresql:// address


class Database:
    def __init__(self, path: Location) -> None:
        self.path = path
        self._backend = Sqlite(path) if isinstance(path, Path) else _postgres(path)
        self._engine = self._backend.engine
        self._writer = Writer(self._transact)

    @property
    def name(self) -> str:
        return self._backend.name

    async def open(self) -> None:
        """Create it if need be, and bring its schema up to date."""
        with self._translated():
            await self._backend.connect()
            try:
                async with self._engine.connect() as connection:
                    await self._backend.begin_migration(connection)
                    await connection.run_sync(migrate)
                    await connection.commit()
            finally:
                await self._engine.dispose()  # that connection was set up for migrating

    async def close(self) -> None:
        await self._writer.drain()
        await self._backend.close()
        await self._engine.dispose()

    async def read(self, query: sa.Executable, **values: object) -> list[sa.Row[*tuple[Any, ...]]]:
        with self._translated():
            async with self._engine.connect() as connection:
                return list(await connection.execute(query, values))

    async def fetch(self, query: sa.Executable, **values: object) -> Rows:
        """For the path of a click: a quick query, kept as a constant. A boolean may be 0 or 1."""
        with self._translated():
            return await self._backend.fetch(query, values)

    async def write(self, *writes: Write) -> None:
        await self._writer.write(writes)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        with self._translated():
            async with self._engine.connect() as connection:
                await self._backend.begin(connection)
                try:
                    yield connection
                    await connection.commit()
                finally:
                    await connection.rollback()

    async def _transact(self, writes: list[Write]) -> None:
        with self._translated():
            await self._backend.transact(writes)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        """Only an error's first line is kept, since PostgreSQL's others quote the row."""
        failures: tuple[type[Exception], ...] = (DBAPIError, *self._backend.failures)
        try:
            yield
        except IntegrityError:
            raise Conflict from None
        except sa.exc.TimeoutError:
            raise StorageError("no connection came free") from None
        except failures as error:
            cause = getattr(error, "strerror", None) or str(getattr(error, "orig", error))
            raise StorageError(cause.partition("\n")[0] or type(error).__name__) from None


def _postgres(url: str) -> Backend:
    try:
        from bot.storage.postgres import Postgres
    except ModuleNotFoundError:
        raise StorageError("PostgreSQL needs its driver, so install elf-bot[postgres]") from None
    return Postgres(url)
