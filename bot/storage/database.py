"""The connection: opening, migrating, and transactions that cannot lose an update."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage.errors import Conflict, StorageError
from bot.storage.writer import Write, Writer

BUSY_SECONDS = 1.5


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_async_engine(
            sa.URL.create("sqlite+aiosqlite", database=str(path)),
            connect_args={"timeout": BUSY_SECONDS},
            hide_parameters=True,  # parameters hold hands, and errors are logged
            max_overflow=0,
            pool_reset_on_return=None,  # a read leaves nothing to roll back
        )
        sa.event.listen(self._engine.sync_engine, "connect", _configure)
        self._writer = Writer(self.transaction)

    async def open(self) -> None:
        """Create the file if need be, and bring its schema up to date."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            # Tried directly first: aiosqlite's thread can outlive a failure and print a traceback.
            sqlite3.connect(self.path).close()
            with _translated():
                async with self._engine.connect() as connection:
                    await connection.run_sync(_migrate)
        except OSError as error:
            raise StorageError(error.strerror) from error
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error
        except CommandError as error:
            raise StorageError("it was written by a newer version of elf-bot") from error

    async def close(self) -> None:
        await self._writer.drain()
        await self._engine.dispose()

    async def read(self, query: sa.Executable, **values: object) -> list[sa.Row[*tuple[Any, ...]]]:
        with _translated():
            async with self._engine.connect() as connection:
                return list(await connection.execute(query, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        with _translated():
            async with self._engine.begin() as connection:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection

    async def write(self, *writes: Write) -> None:
        await self._writer.write(writes)


@cache
def upsert(table: sa.Table) -> sa.Executable:
    statement = insert(table)
    return statement.on_conflict_do_update(
        index_elements=list(table.primary_key),
        set_={c.name: statement.excluded[c.name] for c in table.c if not c.primary_key},
    )


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict from error
    except DBAPIError as error:
        raise StorageError(str(error.orig)) from error
    except sa.exc.TimeoutError as error:
        raise StorageError("no connection came free") from error


def _configure(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # the driver's own transactions begin too late
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    # A batch migration drops and recreates its table, which foreign keys would resist.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, "head")
    connection.commit()
    connection.exec_driver_sql("PRAGMA foreign_keys=ON")
