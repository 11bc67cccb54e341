"""The one way to either database: opening it, reading, and writes that cannot lose an update."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.backup.files import BackupFailed, dated, draft_of
from bot.storage.engine.backend import Backend, Rows
from bot.storage.engine.migrating import migrate, revision_of, revisions
from bot.storage.engine.sqlite import Sqlite
from bot.storage.engine.writer import Write, Writer, upsert
from bot.storage.errors import Conflict, StorageError

__all__ = ["Database", "Location", "upsert"]

log = logging.getLogger(__name__)

_PROVE_WRITABLE = "UPDATE alembic_version SET version_num = version_num"

Location = Path | str  # a SQLite file, or a postgresql:// address


class Database:
    def __init__(self, path: Location, *, read_only: bool = False, patient: bool = False) -> None:
        """With `read_only`, a SQLite file is neither created nor set up, but only read.

        A `patient` one waits longer than a click could, since a busy bot seldom leaves it unlocked.
        """
        self.path = path
        self._backend = (
            Sqlite(path, read_only, patient) if isinstance(path, Path) else _postgres(path)
        )
        self._engine = self._backend.engine
        self._writer = Writer(self._transact)

    @property
    def name(self) -> str:
        return self._backend.name

    @property
    def backups(self) -> Path:
        return self._backend.backups

    async def connect(self) -> str | None:
        """Take the schema as it is, unless it is newer. Returns its revision, if it has one."""
        with self._translated():
            await self._backend.connect()
            async with self._engine.connect() as connection:
                return await connection.run_sync(revision_of)

    async def open(self) -> None:
        """Create it if need be, and bring its schema up to date."""
        with self._translated():
            await self._backend.connect()
            try:
                async with self._engine.connect() as connection:
                    await self._backend.begin_migration(connection)
                    await self._migrate(connection)
                    await connection.exec_driver_sql(_PROVE_WRITABLE)
                    await connection.commit()
            finally:
                await self._engine.dispose()  # that connection was set up for migrating

    async def close(self) -> None:
        await self._writer.drain()
        await self._backend.close()
        await self._engine.dispose()

    aclose = close  # for contextlib.aclosing

    async def back_up(self, target: Path | None = None) -> Path:
        with self._translated():
            target = target or dated(self.backups, "backup")
            with draft_of(target) as draft:
                await self._backend.snapshot(draft)
        return target

    async def verify(self) -> None:
        with self._translated():
            await self._backend.verify()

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

    async def _migrate(self, connection: AsyncConnection) -> None:
        """Under the migration's lock, so that of several processes only the first backs up."""
        revision, latest = await connection.run_sync(revision_of), revisions()[-1]
        if revision in (None, latest):
            await connection.run_sync(migrate)
            return
        try:
            backup = await self.back_up(dated(self.backups, f"before-{latest}"))
        except StorageError as error:
            failure = f"the backup to {self.backups} failed ({error}), so it was not migrated"
            raise BackupFailed(failure) from None
        try:
            await connection.run_sync(migrate)
        except Exception:
            backup.unlink()  # all is rolled back, and a copy at each restart would fill the disk
            raise
        log.info("Migrating from %s to %s. The backup from before is %s", revision, latest, backup)

    async def _transact(self, writes: list[Write]) -> None:
        with self._translated():
            await self._backend.transact(writes)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        """Only an error's first line is kept, since PostgreSQL's others quote the row."""
        failures: tuple[type[Exception], ...] = (DBAPIError, sqlite3.Error, *self._backend.failures)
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
        from bot.storage.engine.postgres import Postgres
    except ModuleNotFoundError:
        raise StorageError("PostgreSQL needs its driver, so install elf-bot[postgres]") from None
    return Postgres(url)
