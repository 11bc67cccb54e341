"""SQLite. A hop to its thread costs more than a query, so a whole transaction takes one hop.

SQLAlchemy's async engine takes three or more for each statement. The path of a click therefore
has SQLAlchemy compile its statements, once, and hands them to aiosqlite itself.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage.backend import Rows
from bot.storage.errors import Conflict
from bot.storage.writes import Write

Result = TypeVar("Result")

BUSY_SECONDS = 1.5
MIGRATION_WAIT_SECONDS = 600
# The page cache is small, since the system's own holds the file too.
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "cache_size=-256")

_DIALECT = sqlite.dialect(paramstyle="named")


class _Thread(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        result: Result = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Sqlite:
    failures: tuple[type[Exception], ...] = (sqlite3.Error, OSError)

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, str(path)
        self.engine = create_async_engine(
            sa.URL.create("sqlite+aiosqlite", database=self.name),
            connect_args={"timeout": BUSY_SECONDS},
            hide_parameters=True,  # parameters hold hands, and errors are logged
            pool_size=2,
            max_overflow=0,
            pool_reset_on_return=None,  # a read leaves nothing to roll back
        )
        sa.event.listen(self.engine.sync_engine, "connect", _configure)
        self._threads: list[_Thread] = []

    async def connect(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(mode=0o600)
        # Tried directly first: aiosqlite's thread can outlive a failure and print a traceback.
        with closing(self._connection()):
            pass
        # A reader of its own, so that a click need not wait for another's commit to be synced.
        while len(self._threads) < 2:
            self._threads.append(thread := _Thread(self._connection, iter_chunk_size=64))
            await thread

    async def close(self) -> None:
        while self._threads:
            await self._threads.pop().close()

    async def begin(self, connection: AsyncConnection) -> None:
        await connection.exec_driver_sql("BEGIN IMMEDIATE")

    async def begin_migration(self, connection: AsyncConnection) -> None:
        # A batch migration drops and recreates its table, which foreign keys would resist.
        await connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        await connection.exec_driver_sql(f"PRAGMA busy_timeout={MIGRATION_WAIT_SECONDS * 1000}")
        await self.begin(connection)

    async def fetch(self, query: sa.Executable, values: dict[str, Any]) -> Rows:
        sql, fixed = _compiled(query, None)
        return list(await self._thread(0).execute_fetchall(sql, fixed | values))

    async def transact(self, writes: list[Write]) -> None:
        await self._thread(1).run(partial(_transact, writes))

    def _thread(self, number: int) -> _Thread:
        if number >= len(self._threads):
            raise sqlite3.ProgrammingError("the database is closed")
        return self._threads[number]

    def _connection(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS)
        _configure(connection)
        return connection


def _configure(connection: Any, _record: object = None) -> None:
    connection.isolation_level = None  # the driver's own transactions begin too late
    cursor = connection.cursor()
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _transact(writes: list[Write], connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    try:
        for write in writes:
            sql, fixed = _compiled(write.statement, tuple(write.rows[0]))
            changed = connection.executemany(sql, [fixed | row for row in write.rows]).rowcount
            if write.must_match and changed != len(write.rows):
                raise Conflict
        connection.commit()
    except sqlite3.IntegrityError as error:
        raise Conflict from error
    finally:
        if connection.in_transaction:
            connection.rollback()


@lru_cache(maxsize=64)
def _compiled(statement: Any, columns: tuple[str, ...] | None) -> tuple[str, dict[str, Any]]:
    """Its SQL, and the values that are part of it."""
    compiled = statement.compile(dialect=_DIALECT, column_keys=columns)
    expanded = compiled.construct_expanded_state(compiled.params)
    return expanded.statement, dict(expanded.parameters)
