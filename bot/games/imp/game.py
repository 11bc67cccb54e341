"""Weird Little Elf, as the bot's list of games has it."""

from bot.games.definition import BotGame
from bot.games.imp.cog import ImpCog
from bot.games.imp.contest import CONTEST
from bot.games.imp.deck_source import ServerDecks
from bot.games.imp.decks import decks
from bot.games.imp.packs.card_cog import CardCog
from bot.games.imp.packs.card_writing import SuggestionsCog
from bot.games.imp.packs.cog import PacksCog
from bot.games.imp.packs.pack_service import PackService
from bot.games.imp.packs.uploads.cog import UploadsCog
from bot.games.imp.screens import ImpScreens
from bot.storage.engine.database import Database
from bot.storage.queries.packs import PackStore
from bot.storage.queries.servers import Servers
from bot.tables.dealer import DeckSource


def _server_decks(servers: Servers, database: Database) -> DeckSource:
    return ServerDecks(servers, PackService(PackStore(database))).deck


GAME = BotGame(
    ImpCog,
    ImpScreens(),
    decks,
    _server_decks,
    (PacksCog, CardCog, UploadsCog, SuggestionsCog),
    CONTEST,
)
