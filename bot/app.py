"""The bot, assembled."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable, Sequence

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot import installs
from bot.clock import Clock, Tasks
from bot.cogs.admin import AdminCog
from bot.cogs.base import TableCog
from bot.cogs.check import CheckCog
from bot.cogs.command_names import Translator
from bot.cogs.game import GameButtons
from bot.cogs.gateway_events import GatewayEvents
from bot.cogs.help import HelpCog
from bot.cogs.lobby import LobbyCog
from bot.cogs.me import MeCog
from bot.cogs.moderation import ModerationCog
from bot.cogs.router import Router
from bot.cogs.table import TableCommands
from bot.delivery import rate_limit, set_aside
from bot.delivery.click_limit import ClickLimit, ClickLimiter
from bot.delivery.dm_sender import DmSender
from bot.delivery.emoji_upload import EmojiUpload
from bot.delivery.faults import best_effort
from bot.delivery.recovery import Recovery
from bot.delivery.updates import UpdateSender
from bot.discord_internals import (
    command_payloads,
    declared_commands,
    entry_points,
    overwrite_commands,
    recommended_shards,
)
from bot.games import installed
from bot.games.contest import Contest
from bot.games.definition import BotGame, deck_source
from bot.locales import catalog, languages
from bot.nights.base_cog import NightsCog
from bot.nights.champions.cogs import ChampionRoleCog, ChampionsCog
from bot.nights.champions.role import ChampionRole
from bot.nights.cog import NightCog
from bot.nights.organiser_cog import OrganiserCog
from bot.nights.runner import Runner
from bot.nights.schedule.admin_cog import ScheduleAdminCog
from bot.nights.schedule.cog import ScheduleCog
from bot.nights.schedule.scheduler import Scheduler
from bot.nights.service import Nights
from bot.services import Services
from bot.shards import UNSHARDED, Shards, all_of
from bot.storage.engine.database import Database, Location
from bot.storage.queries.discards import Discards
from bot.storage.queries.erasing import Eraser
from bot.storage.queries.history import History
from bot.storage.queries.key_values import KeyValues
from bot.storage.queries.messages import MessageStore
from bot.storage.queries.nights import NightStore
from bot.storage.queries.outbox import Outbox
from bot.storage.queries.preferences import Preferences
from bot.storage.queries.scoreboard import Scoreboard
from bot.storage.queries.servers import Servers
from bot.storage.queries.tables import TableStore
from bot.tables import retention
from bot.tables.dealer import Dealer
from bot.tables.game_log import GameLog
from bot.tables.service import Tables, secret_seed

log = logging.getLogger(__name__)

SHARED_COGS: tuple[type[TableCog], ...] = (
    LobbyCog,
    TableCommands,
    GameButtons,
    MeCog,
    AdminCog,
    CheckCog,
    ModerationCog,
    HelpCog,
)
NIGHT_COGS: tuple[type[NightsCog], ...] = (NightCog, OrganiserCog, ChampionsCog)
SCHEDULE_COGS = (ScheduleCog, ScheduleAdminCog)
DRAIN_SECONDS = 5
SYNCED = "commands/"  # and the application's id: the key that stops a start from syncing again


def cogs_of(games: Sequence[BotGame]) -> list[type[TableCog]]:
    return [*SHARED_COGS, *(cog for game in games for cog in (game.cog, *game.other_cogs))]


def command_names() -> set[str]:
    cogs: list[type[TableCog]] = [
        *cogs_of(installed()),
        *NIGHT_COGS,
        *SCHEDULE_COGS,
        ChampionRoleCog,
    ]
    declared = (each for cog in cogs for each in declared_commands(cog))
    return {
        command.qualified_name
        for each in declared
        for command in (each.commands if isinstance(each, app_commands.Group) else [each])
    }


class _Tree(app_commands.CommandTree["ElfBot"]):
    async def interaction_check(self, interaction: discord.Interaction["ElfBot"], /) -> bool:
        return await interaction.client.services.click_limiter.admits(interaction)


class ElfBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Location,
        clock: Clock | None = None,
        new_seed: Callable[[], int] = secret_seed,
        click_limit: ClickLimit = ClickLimit(),  # noqa: B008 (frozen)
        shards: Shards | None = UNSHARDED,
        requests_a_second: float | None = None,
        *,
        games: Sequence[BotGame] | None = None,
        connector: aiohttp.BaseConnector | None = None,
        http_trace: aiohttp.TraceConfig | None = None,
        privacy_url: str | None = None,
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
            connector=connector,
            http_trace=http_trace,  # type: ignore[arg-type]  # None is its default
        )
        self._requests_a_second = requests_a_second
        self._privacy_url = privacy_url
        self.owned = UNSHARDED
        if shards:
            self._own(shards)
        self.database = Database(database)
        self.games = installed() if games is None else games
        self.services = services = self._build_services(clock or Clock(), new_seed, click_limit)
        self.recovery = Recovery(
            services.tables,
            services.updates,
            services.key_values,
            services.clock,
            services.tasks,
            self,
        )
        self.nights = Nights(
            NightStore(self.database),
            {g.rules.name: g.contest or Contest(g.rules, g.rules.players) for g in self.games},
            services.tables.outages,
            services.clock,
        )
        self.night_runner = Runner(self, services, self.nights, lambda: self.recovery.serving)
        self.scheduler = Scheduler(self, services, self.nights, lambda: self.recovery.serving)
        self.champion_role = ChampionRole(self, services)
        self.night_runner.on_over.append(self.champion_role.pass_on)

    async def login(self, token: str) -> None:
        await self.database.open()  # before Discord, so that a bad path costs no login
        await super().login(token)

    async def setup_hook(self) -> None:
        services = self.services
        cogs = [kind(services) for kind in cogs_of(self.games)]
        cogs += [kind(services, self.nights, self.night_runner) for kind in NIGHT_COGS]
        cogs += [kind(services, self.scheduler) for kind in SCHEDULE_COGS]
        cogs.append(ChampionRoleCog(services, self.champion_role))
        for cog in (*cogs, Router(services, cogs), GatewayEvents(self, services, self.recovery)):
            self._join_groups(cog)
            await self.add_cog(cog)
        if self.shard_count is None:
            # Asked here, since discord.py would also take the answer's gateway over a proxy's.
            self._own(all_of(await recommended_shards(self)))
        if self._requests_a_second:
            rate_limit.pace_requests(self, self._requests_a_second, self.owned)
        if 0 in self.owned.ids:  # one process, however many start together
            await self._sync_commands()
        await EmojiUpload(self, services.clock, uploads=0 in self.owned.ids).start(services.tasks)
        application_id = self.application_id or 0
        log.info(installs.server_advice(application_id))
        log.info(installs.account_advice(application_id, user_install=self._has_user_install))
        for language in languages():  # now, so that no click waits for a file to be read
            catalog(language)
            for game in self.games:
                game.decks(language)
        eraser = Eraser(self.database) if 0 in self.owned.ids else None
        await services.preferences.refresh()
        services.tasks.spawn(retention.run_forever(services.clock, services.preferences, eraser))
        await self.recovery.prepare(self.owned)
        await self.night_runner.start(self.owned)
        await self.scheduler.start(self.owned)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.owned.are_all:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            await rate_limit.wait_to_identify(self.services.key_values, self.services.clock)

    async def close(self) -> None:
        if self.services.in_flight:
            _, stuck = await asyncio.wait(self.services.in_flight, timeout=DRAIN_SECONDS)
            for handler in stuck:  # or it would go on to use a closed session
                handler.cancel()
            await asyncio.gather(*stuck, return_exceptions=True)
        async with best_effort("say which messages will no longer be updated", DRAIN_SECONDS):
            updates = self.services.updates
            await updates.token_tables.pause_all()
            await updates.panels.expire_all()
        await self.services.tasks.cancel()
        await super().close()
        await self.database.close()

    def _build_services(
        self, clock: Clock, new_seed: Callable[[], int], limit: ClickLimit
    ) -> Services:
        database, tasks = self.database, Tasks()
        rules = {game.rules.name: game.rules for game in self.games}
        screens = {game.rules.name: game.screens for game in self.games}
        servers, history, preferences = Servers(database), History(database), Preferences(database)
        dealer = Dealer(deck_source(self.games, servers, database), Discards(database))
        tables = Tables(
            TableStore(database), rules.values(), dealer, GameLog(history), clock, new_seed
        )
        messages, outbox = MessageStore(database), Outbox(database)
        dm_sender = DmSender(self, tables, outbox, messages, screens, clock, tasks, preferences)
        updates = UpdateSender(self, messages, dm_sender, screens, clock, tasks, preferences)
        tables.subscribe(updates.on_update)
        tables.on_set_aside = lambda row: tasks.spawn(set_aside.tell_channel(self, servers, row))
        return Services(
            tables=tables,
            updates=updates,
            scoreboard=Scoreboard(database),
            history=history,
            key_values=KeyValues(database),
            clock=clock,
            screens=screens,
            tasks=tasks,
            click_limiter=ClickLimiter(clock, limit),
            database=database,
            servers=servers,
            preferences=preferences,
            games=rules,
            privacy_url=self._privacy_url,
        )

    def _join_groups(self, cog: commands.Cog) -> None:
        """A game may add subcommands to a group that an earlier cog has, such as /elf-admin."""
        for group in cog.get_app_commands():
            earlier = self.tree.remove_command(group.name)
            if isinstance(earlier, app_commands.Group) and isinstance(group, app_commands.Group):
                for command in earlier.commands:
                    group.add_command(command)

    def _own(self, shards: Shards) -> None:
        self.owned, self.shard_count, self.shard_ids = shards, shards.count, sorted(shards.ids)

    @property
    def _has_user_install(self) -> bool:
        """Whether User Install was on in the Developer Portal when the bot logged in."""
        return self.application is not None and self.application.user_integration_config is not None

    async def _sync_commands(self) -> None:
        """Only on a change, since Discord allows 200 new commands a day."""
        await self.tree.set_translator(translator := Translator())
        ours = await command_payloads(self.tree, translator)
        if not self._has_user_install:
            ours = [installs.without_user_install(command) for command in ours]
        digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        key_values, key = self.services.key_values, f"{SYNCED}{self.application_id}"
        if await key_values.get(key) != digest:
            await overwrite_commands(self, [*ours, *await entry_points(self)])
            await key_values.put(key, digest)
