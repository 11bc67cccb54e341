"""Released names that the bot no longer uses, each a thin wrapper over what it uses now."""

from collections.abc import Mapping
from typing import Any

import aiohttp
from discord import Attachment, ButtonStyle, app_commands
from discord.ext import commands

from bot import app, games, services
from bot.clock import Clock, Tasks
from bot.cogs.base import TableCog
from bot.delivery.click import Click
from bot.delivery.recovery import Recovery
from bot.delivery.timers import Timers
from bot.delivery.updates import UpdateSender
from bot.discord_internals import trace_requests
from bot.games.imp.packs.pack_service import PackService
from bot.games.imp.packs.screens import settings_row
from bot.games.imp.packs.uploads.cog import UploadsCog
from bot.locales import Words
from bot.ops import monitor
from bot.screens import parts, server_settings
from bot.screens.parts import Screen
from bot.storage.queries.key_values import KeyValues
from bot.storage.queries.packs import PackStore
from bot.storage.queries.servers import ServerSettings
from bot.tables import timing
from bot.tables.model import Table
from bot.tables.service import Tables
from bot.tables.views import AnyView
from rules.elf.views import Stage

DETAILS = ("samples", "count", "letters", "words", "who")
GAMES = [(game.rules, game.screens, game.cog) for game in games.installed()]
COGS = app.cogs_of(games.installed())


class Keeper(Recovery):
    def __init__(
        self, tables: Tables, courier: UpdateSender, notes: KeyValues, clock: Clock, tasks: Tasks
    ) -> None:
        tables.subscribe(courier.on_update)
        super().__init__(tables, courier, notes, clock, tasks)


class Deadlines(Timers):
    def __init__(self, tables: Tables, courier: UpdateSender, clock: Clock, tasks: Tasks) -> None:
        tables.subscribe(courier.on_update)
        super().__init__(tables, clock, tasks)


class Monitor(monitor.Monitor):
    def __init__(self, bot: app.ElfBot) -> None:
        trace_requests(bot, trace := aiohttp.TraceConfig())
        super().__init__(bot, trace)


class Services(services.Services):
    library: PackService = None  # type: ignore[assignment]  # hides the inherited alias

    def __init__(
        self,
        tables: Any,
        courier: Any,
        scoreboard: Any,
        history: Any,
        notes: Any,
        clock: Any,
        screens: Any,
        tasks: Any,
        door: Any,
        database: Any,
        servers: Any,
        preferences: Any,
        library: PackService,
        games: Any,
        in_flight: Any = None,
        turns: Any = None,
    ) -> None:
        optional = {"in_flight": in_flight, "move_slots": turns}
        super().__init__(
            *(tables, courier, scoreboard, history, notes, clock, screens, tasks, door),
            *(database, servers, preferences, games),
            **{name: value for name, value in optional.items() if value is not None},
        )
        object.__setattr__(self, "library", library)  # it is frozen
        tables.subscribe(courier.on_update)


def overview(
    house: ServerSettings,
    games: Mapping[str, server_settings.Defaults],
    warnings: list[str],
    waiting: int,
    words: Words,
) -> Screen:
    return server_settings.overview(house, games, warnings, [settings_row(waiting, words)], words)


def offer_button(view: AnyView, words: Words) -> parts.Part:
    offer, is_giving = parts.answering(view, "elf.offer"), view.play.stage is Stage.GIVING
    return parts.button(words("elf-button-offer"), offer, ButtonStyle.primary, live=is_giving)


def _subcommand(name: str) -> property:
    """The command of that name in the cog's group."""

    def find(cog: commands.Cog) -> object:
        (group,) = cog.get_app_commands()
        return group.get_command(name) if isinstance(group, app_commands.Group) else None

    return property(find)


library = property(lambda self: PackService(PackStore(self.database)))
rules_command, scores_command, practice_command = map(_subcommand, ("rules", "scores", "practice"))


async def upload(
    self: TableCog, click: Click, file: Attachment, name: str | None, replacing: bool
) -> None:
    await UploadsCog(self.services).upload(click, file, name, replacing)


packs_command, upload_command, suggestions_command = map(
    _subcommand, ("packs", "upload", "suggestions")
)


def give_back(table: Table, outages: list[tuple[float, float]]) -> Table:
    return timing.shift(table, timing.time_lost(outages, table.changed_at))
