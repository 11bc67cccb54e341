"""The bot, assembled."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable

import discord
from discord.ext import commands

from bot.clock import Clock, Tasks
from bot.cogs.admin import AdminCog
from bot.cogs.base import TableCog
from bot.cogs.card_writing import SuggestionsCog
from bot.cogs.door import ClickLimit, Door
from bot.cogs.elf import ElfCog
from bot.cogs.game import GameButtons
from bot.cogs.imp import ImpCog
from bot.cogs.lobby import LobbyCog
from bot.cogs.me import MeCog
from bot.cogs.naming import Translator
from bot.cogs.packs import PacksCog
from bot.cogs.router import Router
from bot.cogs.services import Services
from bot.cogs.table import TableCommands
from bot.cogs.upkeep import Upkeep
from bot.decks import decks
from bot.delivery import allowance
from bot.delivery.courier import Courier
from bot.delivery.keeper import Keeper
from bot.delivery.postman import Postman
from bot.locales import catalog, languages
from bot.packs.library import Library
from bot.packs.shelf import Shelf
from bot.screens.elf import ElfScreens
from bot.screens.game import GameScreens
from bot.screens.imp import ImpScreens
from bot.shards import UNSHARDED, Shards, all_of
from bot.storage.database import Database, Location
from bot.storage.erasing import Eraser
from bot.storage.history import History
from bot.storage.messages import MessageStore
from bot.storage.notes import Notes
from bot.storage.outbox import Outbox
from bot.storage.packs import PackStore
from bot.storage.piles import Piles
from bot.storage.preferences import Preferences
from bot.storage.scoreboard import Scoreboard
from bot.storage.servers import Servers
from bot.storage.store import TableStore
from bot.tables import janitor
from bot.tables.dealer import Dealer
from bot.tables.historian import Historian
from bot.tables.service import Tables, secret_seed
from rules.elf.game import ELF
from rules.game import AnyGame
from rules.imp.game import IMP

log = logging.getLogger(__name__)

GAMES: list[tuple[AnyGame, GameScreens, type[TableCog]]] = [
    (ELF, ElfScreens(), ElfCog),
    (IMP, ImpScreens(), ImpCog),
]
COGS: list[type[TableCog]] = [
    *(LobbyCog, TableCommands, GameButtons, MeCog, AdminCog, PacksCog, SuggestionsCog),
    *(cog for _, _, cog in GAMES),
]
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)
DRAIN_SECONDS = 5
SYNCED = "commands/"  # and the application's id: the note that stops a start from syncing again


def command_names() -> set[str]:
    groups = (group for cog in COGS for group in cog.__cog_app_commands__)
    return {
        command.qualified_name
        for group in groups
        if isinstance(group, discord.app_commands.Group)
        for command in group.commands
    }


class _Tree(discord.app_commands.CommandTree["ElfBot"]):
    async def interaction_check(self, interaction: discord.Interaction["ElfBot"], /) -> bool:
        return await interaction.client.services.door.admits(interaction)


class ElfBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Location,
        clock: Clock | None = None,
        new_seed: Callable[[], int] = secret_seed,
        click_limit: ClickLimit = ClickLimit(),  # noqa: B008 (frozen)
        shards: Shards | None = UNSHARDED,
        requests_a_second: float | None = None,
    ) -> None:
        """With `shards=None`, it runs as many as Discord recommends."""
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            tree_cls=_Tree,
        )
        self._requests_a_second = requests_a_second
        self.owned = UNSHARDED
        if shards:
            self._own(shards)
        self.database = Database(database)
        clock = clock or Clock()
        tasks = Tasks()
        screens = {game.name: game_screens for game, game_screens, _ in GAMES}
        games = [game for game, _, _ in GAMES]
        servers, library = Servers(self.database), Library(PackStore(self.database))
        dealer = Dealer(Shelf(servers, library).deck, Piles(self.database))
        history, preferences = History(self.database), Preferences(self.database)
        tables = Tables(
            TableStore(self.database), games, dealer, Historian(history), clock, new_seed
        )
        messages, outbox = MessageStore(self.database), Outbox(self.database)
        postman = Postman(self, tables, outbox, messages, screens, clock, tasks, preferences)
        self.services = Services(
            tables=tables,
            courier=Courier(self, messages, postman, screens, clock, tasks, preferences),
            scoreboard=Scoreboard(self.database),
            history=history,
            notes=Notes(self.database),
            clock=clock,
            screens=screens,
            tasks=tasks,
            door=Door(clock, click_limit),
            database=self.database,
            servers=servers,
            preferences=preferences,
            library=library,
            games={game.name: game for game in games},
        )
        self.keeper = Keeper(tables, self.services.courier, self.services.notes, clock, tasks)

    async def login(self, token: str) -> None:
        await self.database.open()  # before Discord, so that a bad path costs no login
        await super().login(token)

    async def setup_hook(self) -> None:
        cogs = [kind(self.services) for kind in COGS]
        for cog in (*cogs, Router(self.services, cogs), Upkeep(self, self.services, self.keeper)):
            await self.add_cog(cog)
        if self.shard_count is None:
            # Asked here, since discord.py would also take the answer's gateway over a proxy's.
            self._own(all_of((await self.http.get_bot_gateway())[0]))
        if self._requests_a_second:
            allowance.pace_requests(self, self._requests_a_second, self.owned)
        if 0 in self.owned.ids:  # one process, however many start together
            await self._sync_commands()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot to a server: %s", invite)
        for language in languages():  # now, so that no click waits for a file to be read
            catalog(language), decks(language)
        services, eraser = self.services, Eraser(self.database) if 0 in self.owned.ids else None
        await services.preferences.refresh()
        services.tasks.spawn(janitor.keep_house(services.clock, services.preferences, eraser))
        await self.keeper.prepare(self.owned)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.owned.are_all:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            await allowance.wait_to_identify(self.services.notes, self.services.clock)

    async def close(self) -> None:
        if self.services.in_flight:
            _, stuck = await asyncio.wait(self.services.in_flight, timeout=DRAIN_SECONDS)
            for handler in stuck:  # or it would go on to use a closed session
                handler.cancel()
            await asyncio.gather(*stuck, return_exceptions=True)
        await self.services.tasks.cancel()
        await super().close()
        await self.database.close()

    def _own(self, shards: Shards) -> None:
        self.owned, self.shard_count, self.shard_ids = shards, shards.count, sorted(shards.ids)

    async def _sync_commands(self) -> None:
        """Only on a change, since Discord allows 200 new commands a day."""
        await self.tree.set_translator(translator := Translator())
        ours = [
            await command.get_translated_payload(self.tree, translator)
            for command in self.tree.get_commands()
        ]
        digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        notes, key = self.services.notes, f"{SYNCED}{self.application_id}"
        if await notes.get(key) != digest:
            await self.tree.sync()
            await notes.put(key, digest)
