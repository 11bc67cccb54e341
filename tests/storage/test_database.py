import asyncio
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.storage.errors import StorageError
from bot.storage.schema import metadata


async def test_the_migrations_build_the_schema(database):
    async with database.transaction() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )

    assert differences == []


async def test_commits_are_durable_and_keys_are_checked(database):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")

    values = [(await database.read(sa.text(f"PRAGMA {name}")))[0][0] for name in pragmas]

    assert values == ["wal", 2, 1]


async def test_only_its_owner_can_read_the_file(database):
    assert await asyncio.to_thread(lambda: database.path.stat().st_mode & 0o077) == 0


async def test_a_database_from_a_newer_version_is_refused(database):
    with closing(sqlite3.connect(database.path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(StorageError, match="newer version"):
        await database.open()
