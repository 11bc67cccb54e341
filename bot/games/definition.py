"""What a game gives the bot."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from bot.cogs.base import TableCog
from bot.cogs.game import GameCog
from bot.games.contest import Contest
from bot.screens.game import GameScreens
from bot.storage.engine.database import Database
from bot.storage.queries.servers import Servers
from bot.tables.dealer import Deck, DeckSource
from bot.tables.model import Table
from rules.game import AnyGame


@dataclass(frozen=True, slots=True)
class BotGame:
    cog: type[GameCog]
    screens: GameScreens
    # For a language, its decks by name. It is called at start-up, so it can fill a cache.
    decks: Callable[[str], Mapping[str, Deck]] = lambda _: {}
    # For a game whose decks differ from server to server.
    server_decks: Callable[[Servers, Database], DeckSource] | None = None
    other_cogs: tuple[type[TableCog], ...] = ()
    contest: Contest | None = None  # for a game night. None: any size of table, winners first

    @property
    def rules(self) -> AnyGame:
        return self.cog.game

    async def built_in_deck(self, table: Table, name: str) -> tuple[str, Deck]:
        return f"{self.rules.name}/{table.language}/{name}", self.decks(table.language)[name]


def deck_source(games: Iterable[BotGame], servers: Servers, database: Database) -> DeckSource:
    """Each table draws from its own game's decks."""
    sources = {
        game.rules.name: (
            game.server_decks(servers, database) if game.server_decks else game.built_in_deck
        )
        for game in games
    }
    return lambda table, name: sources[table.game.name](table, name)
