import asyncio
import sys
from contextlib import aclosing
from functools import partial
from subprocess import PIPE

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.ops import db_commands
from bot.storage.engine.database import Database
from bot.storage.engine.migrating import migrate, revisions
from bot.storage.engine.writer import Write
from bot.storage.errors import StorageError
from bot.storage.queries.key_values import KeyValues
from bot.storage.schema import metadata, notes
from tests.process.commands import files, query

FIRST, *_, LATEST = revisions()


@pytest.fixture(autouse=True)
def backups(tmp_path, monkeypatch):
    """Where either database's backups go."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "elf-bot" / "backups"


async def make_old(location):
    async with aclosing(Database(location)) as database:
        await database.connect()
        async with database.transaction() as connection:
            await connection.run_sync(migrate, FIRST)
        await KeyValues(database).put("wish", "a sledge")
    return location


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

    pragmas = ("journal_mode", "synchronous", "foreign_keys", "secure_delete", "fullfsync")

    values = [await database._backend._thread(1).run(partial(pragma, name)) for name in pragmas]

    assert values == ["wal", 2, 1, 1, 1]


@pytest.mark.sqlite
async def test_only_its_owner_can_read_the_file(database):
    assert await asyncio.to_thread(lambda: database.path.stat().st_mode & 0o077) == 0


async def test_a_database_from_a_newer_version_is_refused(database):
    await database.write(Write(sa.text("UPDATE alembic_version SET version_num = '9999'")))

    with pytest.raises(StorageError, match="newer version"):
        await database.open()


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
async def test_a_newer_file_keeps_every_byte(tmp_path, journal):
    path = await make_old(tmp_path / "elf.db")
    query(path, "UPDATE alembic_version SET version_num = '9999'")
    query(path, f"PRAGMA journal_mode={journal}")
    before = files(tmp_path)

    async with aclosing(Database(path)) as database:
        with pytest.raises(StorageError, match="newer version"):
            await database.open()

    assert files(tmp_path) == before


async def test_a_file_that_can_only_be_read_is_refused_at_once_in_one_line(tmp_path):
    path = tmp_path / "elf.db"
    async with aclosing(Database(path)) as database:
        await database.open()
    # SQLite only reads a file whose write version is above 2. Permissions would not stop root.
    content = bytearray(path.read_bytes())
    content[18] = 3
    path.write_bytes(content)

    async with aclosing(Database(path)) as database:
        with pytest.raises(StorageError, match=r"read-?only") as refused:
            await database.open()

    assert "\n" not in str(refused.value)


async def test_only_a_migration_is_preceded_by_a_backup(new_location, backups, caplog):
    caplog.set_level("INFO", "bot")
    old = await make_old(await new_location("elf-bot/old"))

    for location in (await new_location("elf-bot/new"), old, old):
        async with aclosing(Database(location)) as database:
            await database.open()
            assert await database.connect() == LATEST

    [backup] = backups.iterdir()
    assert query(backup, "SELECT * FROM alembic_version, notes") == [(FIRST, "wish", "a sledge")]
    assert str(backup) in caplog.text


async def test_a_failed_backup_stops_the_migration(new_location, backups):
    location = await make_old(await new_location("elf-bot/elf"))
    backups.parent.mkdir(exist_ok=True)
    backups.write_text("in the way")

    async with aclosing(Database(location)) as database:
        with pytest.raises(StorageError, match=r"backup to .* failed .* not migrated"):
            await database.open()
        assert await database.connect() == FIRST


async def test_a_failed_migration_leaves_no_trace(new_location, backups, monkeypatch):
    def fail(connection):
        migrate(connection)
        connection.execute(sa.text("SELECT * FROM nowhere"))

    location = await make_old(await new_location("elf-bot/elf"))
    monkeypatch.setattr("bot.storage.engine.database.migrate", fail)

    async with aclosing(Database(location)) as database:
        with pytest.raises(StorageError, match="nowhere"):
            await database.open()
        assert (await database.connect(), files(backups)) == (FIRST, {})


async def test_copying_an_old_file_leaves_it_as_it_is(tmp_path, new_location):
    source = await make_old(tmp_path / "source" / "elf.db")
    before = files(source.parent)

    counts = await db_commands.copy(source, await new_location())

    assert (counts["notes"], files(source.parent)) == (1, before)


@pytest.mark.parametrize("is_old", [False, True])
async def test_processes_that_start_together_migrate_once(new_location, backups, is_old):
    location = await new_location("elf-bot/elf")
    if is_old:
        await make_old(location)
    opening = (
        "import asyncio, pathlib, sys; from bot.storage.database import Database\n"
        "async def main(where):\n"
        "    database = Database(where if '://' in where else pathlib.Path(where))\n"
        "    print(flush=True); input(); await database.open(); await database.close()\n"
        "asyncio.run(main(sys.argv[1]))"
    )
    command = (sys.executable, "-c", opening, str(location))
    processes = [
        await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE) for _ in range(3)
    ]
    for process in processes:
        await process.stdout.readline()

    await asyncio.gather(*(process.communicate(b"\n") for process in processes))

    assert [process.returncode for process in processes] == [0, 0, 0]
    assert len(files(backups)) == is_old


async def test_a_failed_transaction_leaves_nothing(database):
    async def fail():
        async with database.transaction() as connection:
            await connection.execute(notes.insert().values(key="a", value=""))
            await connection.execute(sa.text("SELECT * FROM nowhere"))

    with pytest.raises(StorageError):
        await fail()

    assert await database.read(notes.select()) == []


async def test_only_one_of_two_swaps_wins(database):
    kept = KeyValues(database)

    first = await asyncio.gather(kept.swap("k", None, "a"), kept.swap("k", None, "b"))
    second = await asyncio.gather(kept.swap("k", "a", "c"), kept.swap("k", "a", "d"))

    assert (first, second, await kept.get("k")) == ([True, False], [True, False], "c")
