import asyncio
import sys
from functools import partial
from subprocess import PIPE

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.storage.errors import StorageError
from bot.storage.notes import Notes
from bot.storage.schema import metadata, notes
from bot.storage.writes import Write


async def test_the_migrations_build_the_schema(database):
    async with database.transaction() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )

    assert differences == []


@pytest.mark.sqlite
async def test_commits_are_durable_and_keys_are_checked(database):
    def pragma(name, writer):
        return writer.execute(f"PRAGMA {name}").fetchone()[0]

    pragmas = ("journal_mode", "synchronous", "foreign_keys")

    values = [await database._backend._thread(1).run(partial(pragma, name)) for name in pragmas]

    assert values == ["wal", 2, 1]


@pytest.mark.sqlite
async def test_only_its_owner_can_read_the_file(database):
    assert await asyncio.to_thread(lambda: database.path.stat().st_mode & 0o077) == 0


async def test_a_database_from_a_newer_version_is_refused(database):
    await database.write(Write(sa.text("UPDATE alembic_version SET version_num = '9999'")))

    with pytest.raises(StorageError, match="newer version"):
        await database.open()


async def test_processes_that_start_together_migrate_once(new_location):
    opening = (
        "import asyncio, pathlib, sys; from bot.storage.database import Database\n"
        "async def main(where):\n"
        "    database = Database(where if '://' in where else pathlib.Path(where))\n"
        "    print(flush=True); input(); await database.open(); await database.close()\n"
        "asyncio.run(main(sys.argv[1]))"
    )
    command = (sys.executable, "-c", opening, str(await new_location()))
    processes = [
        await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE) for _ in range(3)
    ]
    for process in processes:
        await process.stdout.readline()

    await asyncio.gather(*(process.communicate(b"\n") for process in processes))

    assert [process.returncode for process in processes] == [0, 0, 0]


async def test_a_failed_transaction_leaves_nothing(database):
    async def fail():
        async with database.transaction() as connection:
            await connection.execute(notes.insert().values(key="a", value=""))
            await connection.execute(sa.text("SELECT * FROM nowhere"))

    with pytest.raises(StorageError):
        await fail()

    assert await database.read(notes.select()) == []


async def test_only_one_of_two_swaps_wins(database):
    kept = Notes(database)

    first = await asyncio.gather(kept.swap("k", None, "a"), kept.swap("k", None, "b"))
    second = await asyncio.gather(kept.swap("k", "a", "c"), kept.swap("k", "a", "d"))

    assert (first, second, await kept.get("k")) == ([True, False], [True, False], "c")
