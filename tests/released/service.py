"""A fixture's database behind the table service, for the generator and the tests."""

import json
from contextlib import asynccontextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from itertools import count, product
from random import Random

from bot.clock import Clock
from bot.games import installed
from bot.games.imp.deck_source import ServerDecks
from bot.games.imp.packs.files.writing import as_pack
from bot.games.imp.packs.pack_service import PackService
from bot.storage import codec
from bot.storage.engine.database import Database
from bot.storage.queries.discards import Discards
from bot.storage.queries.history import History
from bot.storage.queries.packs import PackStore
from bot.storage.queries.preferences import Preferences
from bot.storage.queries.scoreboard import Board, Scoreboard
from bot.storage.queries.servers import Servers
from bot.storage.queries.tables import TableStore
from bot.tables import snapshots, timing
from bot.tables.dealer import Dealer
from bot.tables.game_log import GameLog
from bot.tables.model import Request
from bot.tables.service import Tables
from bot.tables.views import Update

RULES = {game.rules.name: game.rules for game in installed()}
SCREENS = {game.rules.name: game.screens for game in installed()}
GUILD = 900_000_000_000_000_001
MONTH = datetime(2026, 12, 1, tzinfo=UTC).timestamp()  # in which the fixtures are set
NAMES = ("Holly", "Noël", "Ivy 🎄", "O'Rudolph", "Carol", "Nick", "Joy", "Robin", "Eve", "Star")
USERS = {800_000_000_000_000_000 + n: name for n, name in enumerate(NAMES)}


class Room(Clock):
    """A table service, its stopped clock, and the people who click."""

    moment = MONTH

    def __init__(self, database, seed, first_id):
        self.database, self.chance, self._ids = database, Random(seed), count(first_id)
        self.servers, self.library = Servers(database), PackService(PackStore(database))
        self.tables = Tables(
            TableStore(database),
            RULES.values(),
            Dealer(ServerDecks(self.servers, self.library).deck, Discards(database)),
            GameLog(History(database)),
            self,
            new_seed=lambda: self.chance.getrandbits(128),
        )

    def now(self):
        return self.moment

    def by(self, user):
        return Request(next(self._ids), user, USERS[user])

    async def load(self, table_id):
        return snapshots.load(await self.tables.store.load(table_id), RULES)

    async def act(self, table, user, operation, **arguments):
        outcome = await self.tables.act(table.id, self.by(user), partial(operation, **arguments))
        assert isinstance(outcome, Update), (table.id, outcome)
        return await self.load(table.id)

    async def tick(self, table):
        self.moment = max(self.moment, timing.due_at(table))
        outcome = await self.tables.tick(table.id)
        assert isinstance(outcome, Update), (table.id, outcome)
        return await self.load(table.id)

    async def standings(self):
        """Every scoreboard, as plain data."""
        shown, scoreboard = {}, Scoreboard(self.database)
        for game, computers, since in product(RULES, (False, True), (0, MONTH)):
            board = Board(GUILD, game, computers, since)
            page = await scoreboard.page(board, SCREENS[game].statistics, 1)
            name = f"{game}, {'computers' if computers else 'people'}, "
            shown[name + ("month" if since else "all time")] = [*map(asdict, page.standings)]
        return shown

    async def choices(self):
        """What the server's owner and its players have chosen, as plain data."""
        packs, preferences = await self.library.packs(GUILD), Preferences(self.database)
        await preferences.refresh()
        chosen = {
            "settings": await self.servers.settings(GUILD),
            "packs": [*packs.values()],
            "pack files": [as_pack(pack.name, pack.cards).decode() for pack in packs.values()],
            "suggestions": await self.library.suggestions(GUILD),
            "catches": await self.library.store.catches(GUILD),
            "preferences": [*map(preferences.of, USERS)],
        }
        return json.loads(codec.dump(chosen))


@asynccontextmanager
async def opened(path, seed, first_id):
    database = Database(path)
    await database.open()
    try:
        yield Room(database, seed, first_id)
    finally:
        await database.close()
