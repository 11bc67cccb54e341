"""SQLite. A hop to its thread costs more than a query, so a whole transaction takes one hop.

SQLAlchemy's async engine takes three or more for each statement. The path of a click therefore
has SQLAlchemy compile its statements, once, and hands them to aiosqlite itself.
"""

import asyncio
import sqlite3
from contextlib import closing
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage.backup import files
from bot.storage.engine import migrating
from bot.storage.engine.aiosqlite_internals import ConnectionThread
from bot.storage.engine.backend import Rows
from bot.storage.engine.writer import Write
from bot.storage.errors import Conflict

BUSY_SECONDS = 1.5
PATIENT_SECONDS = 60
MIGRATION_WAIT_SECONDS = 600
SET_UP_TRIES = 5
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # without it, a commit on macOS does not survive a power cut
    "foreign_keys=ON",
    "cache_size=-256",  # small, since the system's own cache holds the file too
    "secure_delete=ON",  # or erased personal data would linger in free pages
)

_DIALECT = sqlite.dialect(paramstyle="named")


class _Connection(sqlite3.Connection):
    """Reads damaged text as best it can. The driver would fail the query, and quote the text."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.text_factory = partial(str, encoding="utf-8", errors="replace")


class Sqlite:
    failures: tuple[type[Exception], ...] = (sqlite3.Error, OSError)

    def __init__(self, path: Path, read_only: bool = False, patient: bool = False) -> None:
        self.path, self.name, self.backups = path, str(path), backups_of(path)
        self._read_only = read_only
        self._wait = PATIENT_SECONDS if patient else BUSY_SECONDS
        self.engine = create_async_engine(
            sa.URL.create("sqlite+aiosqlite", database=self.name),
            connect_args={"timeout": self._wait, "factory": _Connection},
            hide_parameters=True,  # parameters hold hands, and errors are logged
            pool_size=2,
            max_overflow=0,
            pool_reset_on_return=None,  # a read leaves nothing to roll back
        )
        if read_only:
            sa.event.listen(self.engine.sync_engine, "do_connect", self._only_look)
        else:
            sa.event.listen(self.engine.sync_engine, "connect", _configure)
        self._threads: list[ConnectionThread] = []

    async def connect(self) -> None:
        if self.path.exists():  # before the pragmas, which write
            with closing(_look(self.path)) as connection:
                _refuse_newer(connection)
        elif self._read_only:
            raise sqlite3.OperationalError("there is no such file")
        if self._read_only:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(mode=0o600)
        # Tried directly first: aiosqlite's thread can outlive a failure and print a traceback.
        await self._set_up()
        # A reader of its own, so that a click need not wait for another's commit to be synced.
        while len(self._threads) < 2:
            self._threads.append(thread := ConnectionThread(self._connection, iter_chunk_size=64))
            await thread

    async def close(self) -> None:
        while self._threads:
            await self._threads.pop().close()

    async def begin(self, connection: AsyncConnection) -> None:
        await connection.exec_driver_sql("BEGIN" if self._read_only else "BEGIN IMMEDIATE")

    async def begin_migration(self, connection: AsyncConnection) -> None:
        # A batch migration drops and recreates its table, which foreign keys would resist.
        await connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        await connection.exec_driver_sql(f"PRAGMA busy_timeout={MIGRATION_WAIT_SECONDS * 1000}")
        await self.begin(connection)

    async def snapshot(self, target: Path) -> None:
        def copy() -> None:
            with closing(_look(self.path)) as source, closing(sqlite3.connect(target)) as copied:
                source.backup(copied)  # in one step, since a write would restart a second

        await asyncio.to_thread(copy)

    async def verify(self) -> None:
        with closing(_look(self.path)) as connection:
            files.verify(connection)

    async def fetch(self, query: sa.Executable, values: dict[str, Any]) -> Rows:
        sql, fixed = _compiled(query, None)
        return await self._thread(0).run(partial(_fetch, sql, fixed | values))

    async def transact(self, writes: list[Write]) -> None:
        await self._thread(1).run(partial(_transact, writes))

    async def _set_up(self) -> None:
        """Of two processes that switch a file to WAL together, one is refused without a wait."""
        for tries_left in reversed(range(SET_UP_TRIES)):
            try:
                self._connection().close()
                return
            except sqlite3.OperationalError as error:
                if not (tries_left and is_busy(error)):
                    raise
            await asyncio.sleep(0.1)

    def _thread(self, number: int) -> ConnectionThread:
        if number >= len(self._threads):
            raise sqlite3.ProgrammingError("the database is closed")
        return self._threads[number]

    def _connection(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=self._wait, factory=_Connection)
        try:
            _configure(connection)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _only_look(self, _dialect: Any, _record: Any, address: list[str], options: Any) -> None:
        address[0] = _looking_address(self.path)
        options.update(uri=True, isolation_level=None)


def backups_of(path: Path) -> Path:
    return path.parent / "backups"


def is_busy(error: sqlite3.Error) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_BUSY")


def _look(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(_looking_address(path), timeout=BUSY_SECONDS, uri=True)


def _looking_address(path: Path) -> str:
    """Leaves the files as they are: `rw` would fold a log in, and `ro` would leave a new one."""
    path = path.resolve()
    return f"{path.as_uri()}?mode={'ro' if Path(f'{path}-wal').exists() else 'rw'}"


def _refuse_newer(connection: sqlite3.Connection) -> None:
    if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall():
        for (revision,) in connection.execute("SELECT version_num FROM alembic_version").fetchall():
            migrating.known(revision)


def _configure(connection: Any, _record: object = None) -> None:
    connection.isolation_level = None  # the driver's own transactions begin too late
    cursor = connection.cursor()
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _fetch(sql: str, values: dict[str, Any], connection: sqlite3.Connection) -> Rows:
    # A cursor that failed and stayed open would show every later read the same old data.
    with closing(connection.cursor()) as cursor:
        return cursor.execute(sql, values).fetchall()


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
