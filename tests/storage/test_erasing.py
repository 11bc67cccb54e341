"""No job that deletes holds the writer for more than a few rows."""

from itertools import pairwise, product

import pytest
import sqlalchemy as sa

from bot.storage import schema
from bot.storage.engine.writer import Write, upsert
from bot.storage.queries import chunks, erasing, scoreboard
from bot.storage.queries.erasing import Eraser

GUILD, OTHER_GUILD, USER, CHUNK = 1, 2, 100, 10
GAMES, USERS = range(1, 16), range(USER, USER + 12)
JOBS = {
    "reset": (lambda eraser: eraser.reset_scoreboard(GUILD), "scores"),
    "server": (lambda eraser: eraser.expire_servers(1), "scores"),
    "games": (lambda eraser: eraser.expire_games(1), "events"),
    "forget": (lambda eraser: eraser.forget(USER, 1), "events"),
}


async def score(database, guild, games, users):
    rows = [
        {"table_id": game, "user_id": user, "statistic": statistic, "guild_id": guild}
        | {"game": "elf", "amount": 1, "with_computers": False, "scored_at": 0.0}
        for game, user, statistic in product(games, users, ("played", "won"))
    ]
    names = [{"guild_id": guild, "user_id": user, "name": "Elf"} for user in users]
    await database.write(
        Write(schema.scores.insert(), rows),
        scoreboard.add_to_totals(rows),
        Write(upsert(schema.members), names),
    )


async def count(database, table, **where):
    query = sa.select(sa.func.count()).select_from(table).filter_by(**where)
    return (await database.read(query))[0][0]


@pytest.fixture(autouse=True)
async def history(database, monkeypatch):
    monkeypatch.setattr(chunks, "ROWS_AT_ONCE", CHUNK)
    monkeypatch.setattr(erasing, "TABLES_AT_ONCE", 3)
    table = {"guild_id": GUILD, "channel_id": 1, "game": "elf", "version": 1, "format": 1}
    table |= {"snapshot": "damaged", "closed_at": 0.0, "retired": True}
    event = {"version": 1, "kind": "Said", "body": "{}"}
    await database.write(
        Write(schema.tables.insert(), [table | {"id": game} for game in GAMES]),
        Write(
            schema.events.insert(),
            [event | {"table_id": g, "position": n} for g, n in product(GAMES, range(12))],
        ),
        Write(
            schema.participants.insert(),
            [{"user_id": USER, "table_id": game, "forget": False} for game in GAMES],
        ),
        Write(schema.servers.insert(), [{"guild_id": GUILD, "settings": "{}", "left_at": 0.0}]),
    )
    await score(database, GUILD, GAMES, USERS)
    await score(database, OTHER_GUILD, [99], [USER + 1])


@pytest.mark.parametrize("job", JOBS)
async def test_a_job_deletes_a_few_rows_at_a_time(database, monkeypatch, job):
    tables = schema.metadata.sorted_tables
    everything = sa.select(
        *(sa.select(sa.func.count()).select_from(t).label(t.name) for t in tables)
    )
    sizes, write = [sum((await database.read(everything))[0])], database.write

    async def measured(*writes):
        await write(*writes)
        sizes.append(sum((await database.read(everything))[0]))

    monkeypatch.setattr(database, "write", measured)
    monkeypatch.delattr(type(database), "transaction")  # which would not queue with the moves
    run, emptied = JOBS[job]

    await run(Eraser(database))

    assert max(before - after for before, after in pairwise(sizes)) == CHUNK
    assert await count(database, schema.metadata.tables[emptied]) == (emptied == "scores") * 2
    assert await count(database, schema.totals, guild_id=OTHER_GUILD) == 4


async def test_a_game_that_finishes_during_a_reset_leaves_no_score_without_its_member(
    database, monkeypatch
):
    write, late = database.write, [*range(200, 245)]

    async def interleaved(*writes):
        if late:
            monkeypatch.setattr(database, "write", write)
            await score(database, GUILD, [late.pop()], [USER])
            monkeypatch.setattr(database, "write", interleaved)
        await write(*writes)

    monkeypatch.setattr(chunks, "ROWS_AT_ONCE", 40)
    monkeypatch.setattr(database, "write", interleaved)

    await Eraser(database).reset_scoreboard(GUILD)

    for table in (schema.scores, schema.totals, schema.members):
        assert await count(database, table, guild_id=GUILD) == 0
