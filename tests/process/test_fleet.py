"""Several shards and several processes, on SQLite and (make test-postgres) on PostgreSQL."""

import asyncio
import os
import sys
from subprocess import PIPE

import pytest

from bot.storage import schema
from bot.storage.engine.database import Database
from tests.process.commands import url_of
from tests.support import elf_players as players
from tests.support import imp_players
from tests.support.elf_players import is_giving
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until

pytestmark = pytest.mark.slow


async def contents(location, tables=schema.metadata.sorted_tables):
    await (database := Database(location)).open()
    rows = {t.name: sorted(map(tuple, await database.read(t.select())), key=str) for t in tables}
    await database.close()
    return rows


async def versions(location, room):
    rows = (await contents(location, [schema.tables]))["tables"]
    return sum(version for _, guild, _, _, _, version, *_ in rows if guild == room.guild.id)


async def played(location):
    rows = (await contents(location, [schema.scores]))["scores"]
    return sum(statistic == "played" for _, _, statistic, *_ in rows)


async def copy(source, target):
    command = (sys.executable, "-m", "bot", "db", "copy", source)
    env = os.environ | {"DATABASE_URL": url_of(target)}
    process = await asyncio.create_subprocess_exec(*command, env=env, stdout=PIPE, stderr=PIPE)
    return b"".join(await process.communicate()).decode(), process.returncode


async def to_a_computers_move(room):
    """Leaves a table whose clock has something to do within three seconds."""
    await room.begin("elf")
    await until(lambda: is_giving(room.table) or "Take it" in room.table.buttons)
    for person in room.people[1:]:
        await room.slash(person, "table leave")
    while person := players.awaited(room):
        if person is not room.host:
            return
        if is_giving(room.table):
            await players.offer(room, person)
        else:
            await room.tap(person, "Take it")


async def test_one_of_two_processes_is_killed_in_mid_game(fake, tmp_path, new_location):
    location = await new_location()
    rooms = [WireRoom(fake, NAMES[:4], shard=(n, 2)) for n in (0, 1)]
    waiting = WireRoom(fake, NAMES[:4], shard=(1, 2))
    env = {"DATABASE_URL": url_of(location), "SHARD_COUNT": "2"}
    first, second = (BotProcess(fake, tmp_path, env=env | {"SHARD_IDS": n}) for n in "01")
    try:
        await asyncio.gather(first.start(), second.start())
        await until(lambda: fake.gateway.identifies == 2, 30)
        for room in rooms:
            await room.begin("elf")
            await players.offer(room, players.awaited(room))
        await to_a_computers_move(waiting)
        await second.kill()
        left_at, prompt = await versions(location, waiting), waiting.table.prompt

        await asyncio.gather(players.play_out(rooms[0]), asyncio.sleep(3.5))
        assert await versions(location, waiting) == left_at  # not the survivor's to run
        await second.start()
        await players.play_out(rooms[1])
        await until(
            lambda: waiting.table.prompt != prompt or players.awaited(waiting) is waiting.host, 30
        )
    finally:
        await first.kill()
        await second.kill()

    assert await played(location) == 8
    assert [request.method for request in fake.requests].count("PUT") == 1
    uploads = [r.body["name"] for r in fake.requests if r.path.endswith("/emojis") and r.body]
    assert uploads == list(fake.emoji) != []
    assert "Traceback" not in first.log + second.log


async def test_changing_the_number_of_shards_loses_no_game(fake, tmp_path, new_location):
    location = await new_location()
    rooms = [WireRoom(fake, NAMES[:4], shard=(n, 2)) for n in (0, 1)]
    async with BotProcess(fake, tmp_path, env={"DATABASE_URL": url_of(location)}) as bot:
        for room in rooms:
            await room.begin("elf")
        await bot.kill()

        fake.recommended_shards = 2
        await bot.start()
        await until(lambda: fake.gateway.identifies == 3, 30)
        for room in rooms:
            await players.play_out(room)

    assert await played(location) == 8


@pytest.mark.postgres
async def test_a_game_moves_from_sqlite_to_postgres_whole(fake, tmp_path, new_location):
    source, target = tmp_path / "elf.db", await new_location()
    finished, room = WireRoom(fake, NAMES[:4]), WireRoom(fake, NAMES[:4])
    async with BotProcess(fake, tmp_path):
        await finished.begin("elf")
        await players.play_out(finished)
        await finished.begin("imp")
        await finished.tap(imp_players.addressed(finished), "Chant")
        await room.begin("elf")
        assert "a bot is running on it" in (await copy(source, target))[0]

    said, code = await copy(source, target)

    assert (code, "3 tables" in said) == (0, True), said
    assert await contents(target) == await contents(source)
    assert "is not empty" in (await copy(source, target))[0]
    async with BotProcess(fake, tmp_path, env={"DATABASE_URL": target}):
        await players.play_out(room)
    assert await played(target) == 8
