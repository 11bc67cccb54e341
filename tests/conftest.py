import asyncio
import gc
import logging
import os
import shutil
from contextlib import asynccontextmanager
from uuid import uuid4

import asyncpg
import pytest
import simcord

from bot.demo.simulation import simulate
from bot.screens import emoji
from bot.storage.engine import sqlite
from bot.storage.engine.database import Database
from bot.tables import snapshots
from bot.tables.recent import RecentTables
from tests.support.payloads import limit_breaches, load_openapi
from tests.support.rooms import NAMES, SimRoom

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
MOST_WORKERS = 4

# Or each worker and each start of the bot compiles the same modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# SimCord notices that a task has gone to sleep only when it next looks, by default after 50 ms.
# It has no public setting for how often it looks during a click or `advance_time`.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.003


def _settle_patiently(env, timeout=None, _settle=simcord.Env._settle_internal, **options):
    """SimCord gives a start five seconds whatever it is told, which a busy machine can miss."""
    return _settle(env, timeout=timeout and max(timeout, env.settle_timeout), **options)


simcord.Env._settle_internal = _settle_patiently


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since one of them is usually waiting for a real process."""
    return min((yield) + 1, MOST_WORKERS)


def pytest_collection_modifyitems(items):
    """Tests in real time go first, so that their waits overlap with the other workers' work."""
    items.sort(key=lambda item: "fake" not in item.fixturenames)


def pytest_collection_finish():
    """With its defaults, the garbage collector takes a tenth of a simulated game's time."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("sqlite" if POSTGRES else "postgres"):
        pytest.skip("about SQLite" if POSTGRES else "needs a server: make test-postgres")


@pytest.fixture(autouse=True)
def unsynced_commits(monkeypatch):
    """Waiting for the disk can double a game's time. A real process still waits for it."""
    monkeypatch.setattr(sqlite, "PRAGMAS", (*sqlite.PRAGMAS, "synchronous=OFF"))


@pytest.fixture(autouse=True)
def kept_tables_match_their_rows(monkeypatch):
    """Or a table that cannot be read back would go unnoticed until a restart."""
    keep, unlike = RecentTables.keep, []

    def checked(recent, row, table):
        if snapshots.load(row, {row.game: table.game}) != table:
            unlike.append(row)
        keep(recent, row, table)

    monkeypatch.setattr(RecentTables, "keep", checked)
    yield
    assert not unlike


@pytest.fixture(autouse=True)
def no_emoji_left_over():
    """A simulated bot leaves its emoji in use for the whole process."""
    yield
    emoji.use({})


@pytest.fixture
def new_location(tmp_path):
    """Where to keep a database: a file, or under `make test-postgres` a schema on that server."""

    async def new_location(name="elf"):
        if not POSTGRES:
            return tmp_path / f"{name}.db"
        connection, schema = await asyncpg.connect(POSTGRES), f"test_{uuid4().hex}"
        await connection.execute(f"CREATE SCHEMA {schema}")
        await connection.close()
        return f"{POSTGRES}?search_path={schema}"

    return new_location


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A SQLite file to copy, which is quicker than running the migrations for each test."""
    path = tmp_path_factory.mktemp("empty") / "elf.db"

    async def migrate():
        await (database := Database(path)).open()
        await database.close()

    asyncio.run(migrate())
    return path


@pytest.fixture
def simulated(new_location, empty_database, caplog):
    """Opens a simulated Discord, and afterwards checks every request that the bot sent."""

    @asynccontextmanager
    async def opened(name="elf", seed=1):
        location = await new_location(name)
        if not POSTGRES and not location.exists():
            shutil.copy(empty_database, location)
        async with simulate(location, seed) as simulation:
            yield simulation
        simulation.env.raise_errors()
        assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        checks = [limit_breaches]
        if os.environ.get("DISCORD_OPENAPI"):  # tests/support/test_payloads.py reports the skip
            checks.append(load_openapi().errors)
        for request in simulation.env.http_requests:
            for check in checks:
                assert not check(request.method, request.path, request.json), request

    return opened


@pytest.fixture
async def simulation(simulated):
    async with simulated() as simulation:
        yield simulation


@pytest.fixture
async def room_for(simulation):
    async def room_for(people, guild=None):
        room = SimRoom(simulation, NAMES[:people] if isinstance(people, int) else people, guild)
        await simulation.env.settle()
        return room

    return room_for


@pytest.fixture
async def room(room_for):
    """Four people to play, and a fifth to watch."""
    return await room_for(5)


@pytest.fixture
async def owner(room):
    """Somebody with Manage Server, who is not one of the room's people."""
    return await room.add_owner()
