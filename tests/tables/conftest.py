from itertools import count

import pytest

from bot.clock import Clock
from bot.games import installed
from bot.games.imp.decks import decks
from bot.storage.engine.database import Database
from bot.storage.queries.discards import Discards
from bot.storage.queries.history import History
from bot.storage.queries.tables import TableStore
from bot.tables.dealer import Dealer
from bot.tables.game_log import GameLog
from bot.tables.model import Request
from bot.tables.service import Tables

_interaction_ids = count(1)


def by(user, **facts):
    return Request(next(_interaction_ids), user, f"Elf{user}", **facts)


class StoppedClock(Clock):
    moment = 1e9

    def now(self):
        return self.moment


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
async def process(new_location, clock):
    """Makes a table service with its own connections, as a separate process would have."""
    databases, location = [], await new_location()

    async def process(**options):
        databases.append(database := Database(location))
        await database.open()
        dealer = Dealer(decks(), Discards(database))
        return Tables(
            TableStore(database),
            [game.rules for game in installed()],
            dealer,
            GameLog(History(database)),
            clock,
            **options,
        )

    yield process
    for database in databases:
        await database.close()
