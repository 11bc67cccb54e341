from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from bot.storage import schema
from bot.storage.engine.database import Database
from bot.storage.queries import scoreboard
from bot.storage.queries.scoreboard import Board, Scoreboard

MARCH, APRIL = (datetime(2026, month, 1, tzinfo=UTC).timestamp() for month in (3, 4))


def scores(user, won, played, at=0):
    # At a table of four, three in four win.
    amounts = {"won": won, "played": played, "par": 750 * played}
    game = {"table_id": int(at), "guild_id": 1, "game": "elf", "with_computers": False}
    return [
        game | {"user_id": user, "statistic": statistic, "amount": amount, "scored_at": at}
        for statistic, amount in amounts.items()
    ]


async def wins(database, since):
    page = await Scoreboard(database).page(Board(1, "elf", since=since), ["won"], 1)
    return [standing.totals["won"] for standing in page.standings]


async def test_playing_more_is_not_enough_to_lead_and_nor_is_one_lucky_win(database):
    careers = {"busy": (750, 1000), "sharp": (19, 20), "lucky": (1, 1), "poor": (10, 20)}
    for user, (name, (won, played)) in enumerate(careers.items()):
        async with database.transaction() as connection:
            await connection.execute(schema.members.insert().values((1, user, name)))
        await database.write(scoreboard.add_to_totals(scores(user, won, played)))

    page = await Scoreboard(database).page(Board(1, "elf"), ["won"], 1)

    ratings = [(standing.name, standing.rating) for standing in page.standings]
    assert ratings == [("sharp", 16), ("lucky", 4), ("busy", 0), ("poor", -20)]


@pytest.mark.sqlite
async def test_scores_from_before_running_totals_are_added_up_and_then_added_to(tmp_path):
    engine = sa.create_engine(f"sqlite:///{tmp_path}/old.db")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "migrations:")
        command.upgrade(config, "0002")
        connection.execute(schema.members.insert().values((1, 7, "Elf")))
        for won, at in ((1, MARCH), (2, APRIL - 1), (4, APRIL)):
            connection.execute(schema.scores.insert(), scores(7, won, 5, at))
    engine.dispose()
    database = Database(tmp_path / "old.db")

    await database.open()
    await database.write(scoreboard.add_to_totals(scores(7, 8, 8, APRIL + 60)))

    assert (await wins(database, 0), await wins(database, APRIL)) == ([15], [12])
    await database.close()
