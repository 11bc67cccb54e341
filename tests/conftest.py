import logging
import os
from contextlib import asynccontextmanager
from uuid import uuid4

import asyncpg
import pytest

from bot.demo.simulation import simulate
from tests.support.payloads import limit_breaches, load_openapi
from tests.support.rooms import NAMES, SimRoom

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def pytest_runtest_setup(item):
    if item.get_closest_marker("sqlite" if POSTGRES else "postgres"):
        pytest.skip("about SQLite" if POSTGRES else "needs a server: make test-postgres")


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


@pytest.fixture
def simulated(new_location, caplog):
    """Opens a simulated Discord, and afterwards checks every request that the bot sent."""

    @asynccontextmanager
    async def opened(name="elf", seed=1):
        async with simulate(await new_location(name), seed) as simulation:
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
