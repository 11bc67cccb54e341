from itertools import count

from bot.storage import schema
from bot.storage.scoreboard import Board, Scoreboard


async def test_playing_more_is_not_enough_to_lead_and_nor_is_one_lucky_win(database):
    careers = {"busy": (750, 1000), "sharp": (19, 20), "lucky": (1, 1), "poor": (10, 20)}
    tables = count(1)
    async with database.transaction() as connection:
        for user, (name, (won, played)) in enumerate(careers.items()):
            await connection.execute(schema.members.insert().values((1, user, name)))
            # At a table of four, three in four win.
            for statistic, amount in (("won", won), ("played", played), ("par", 750 * played)):
                row = (next(tables), user, statistic, 1, "elf", amount, False, 0)
                await connection.execute(schema.scores.insert().values(row))

    page = await Scoreboard(database).page(Board(1, "elf"), ["won"], 1)

    ratings = [(standing.name, standing.rating) for standing in page.standings]
    assert ratings == [("sharp", 16), ("lucky", 4), ("busy", 0), ("poor", -20)]
