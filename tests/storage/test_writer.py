import asyncio
from unittest.mock import AsyncMock

from bot.storage.engine.writer import Write
from bot.storage.errors import Conflict
from bot.storage.schema import notes

INSERT = notes.insert()


def note(key):
    return Write(INSERT, [{"key": key, "value": ""}])


async def keys(database):
    return {row.key for row in await database.read(notes.select())}


async def test_waiting_writes_share_one_commit(database, monkeypatch):
    commits = AsyncMock(wraps=database._backend.transact)
    monkeypatch.setattr(database._backend, "transact", commits)

    await asyncio.gather(*(database.write(note(str(n))) for n in range(50)))

    assert (len(await keys(database)), commits.await_count) == (50, 1)


async def test_a_conflict_undoes_its_own_job_whole_and_no_other(database):
    await database.write(note("taken"))
    missing = Write(notes.update().where(notes.c.key == "?").values(value=""), must_match=True)
    jobs = [[note("a")], [note("b"), note("taken")], [note("c"), missing], [note("d")]]

    results = await asyncio.gather(*(database.write(*job) for job in jobs), return_exceptions=True)

    assert [isinstance(result, Conflict) for result in results] == [False, True, True, False]
    assert await keys(database) == {"taken", "a", "d"}


async def test_each_job_keeps_its_own_order(database):
    await database.write(note("old"))
    clear = Write(notes.delete().where(notes.c.key.in_(["old", "new"])))

    await asyncio.gather(database.write(note("a")), database.write(clear, note("new")))

    assert await keys(database) == {"a", "new"}
