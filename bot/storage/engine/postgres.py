"""PostgreSQL, for a bot on more than one machine."""

from functools import partial
from pathlib import Path
from typing import Any

import asyncpg
import platformdirs
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage.engine.backend import Rows
from bot.storage.engine.migrating import migrate, revision_of
from bot.storage.engine.writer import Write
from bot.storage.errors import Conflict

CONNECTIONS = 5
CONNECT_SECONDS = 10
WAIT_SECONDS = 10  # for a connection or a lock, before a move is refused
MIGRATION_LOCK = 0x454C46
ROWS_AT_ONCE = 2000


class Postgres:
    failures: tuple[type[Exception], ...] = (asyncpg.PostgresError, asyncpg.InterfaceError, OSError)

    def __init__(self, url: str) -> None:
        self.name = sa.make_url(url).set(query={}).render_as_string(hide_password=True)
        self.backups = platformdirs.user_data_path("elf-bot", appauthor=False) / "backups"
        # asyncpg reads the address itself, so libpq's options (sslmode and the rest) work.
        settings = {"lock_timeout": f"{WAIT_SECONDS}s", "application_name": "elf-bot"}
        self.engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=partial(
                asyncpg.connect, url, timeout=CONNECT_SECONDS, server_settings=settings
            ),
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
        )

    async def connect(self) -> None:
        """The pool connects when it is first used."""

    async def close(self) -> None:
        """The pool has the only connections."""

    async def begin(self, connection: AsyncConnection) -> None:
        await connection.execution_options(isolation_level="READ COMMITTED")

    async def begin_migration(self, connection: AsyncConnection) -> None:
        await self.begin(connection)
        await connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")

    async def snapshot(self, target: Path) -> None:
        async with self.engine.connect() as connection:
            await connection.execution_options(isolation_level="REPEATABLE READ")
            await connection.run_sync(_export, target)

    async def verify(self) -> None:
        """The server looks after its own files."""

    async def fetch(self, query: sa.Executable, values: dict[str, Any]) -> Rows:
        async with self.engine.connect() as connection:
            return list(await connection.execute(query, values))

    async def transact(self, writes: list[Write]) -> None:
        async with self.engine.connect() as connection:
            await self.begin(connection)
            for write in writes:
                if not write.must_match:
                    await connection.execute(write.statement, write.rows)
                    continue
                for row in write.rows:  # singly, since asyncpg does not count a batch's rows
                    if (await connection.execute(write.statement, row)).rowcount != 1:
                        raise Conflict
            await connection.commit()


def _export(source: sa.Connection, target: Path) -> None:
    """With the schema that the source has now, which may be older than `schema.py`."""
    address = sa.URL.create("sqlite", database=str(target))
    with sa.create_engine(address, poolclass=sa.NullPool, hide_parameters=True).begin() as copied:
        migrate(copied, revision_of(source) or "base")
        (schema := sa.MetaData()).reflect(copied)
        for table in schema.sorted_tables:
            copied.execute(table.delete())  # what the migrations wrote comes from the source too
            rows = source.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                copied.execute(table.insert(), [dict(row) for row in some])
