"""What the cogs work with, and the one place where a failure becomes a reply."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import discord

from bot.clock import Clock, Tasks
from bot.cogs.door import Door
from bot.delivery.click import Click
from bot.delivery.courier import Courier
from bot.locales import catalog, spoken
from bot.packs.library import Library
from bot.screens import parts
from bot.screens.address import Address
from bot.screens.game import GameScreens
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.history import History
from bot.storage.notes import Notes
from bot.storage.preferences import Preferences
from bot.storage.scoreboard import Scoreboard
from bot.storage.servers import Servers
from bot.tables.service import Tables
from rules.game import AnyGame

log = logging.getLogger(__name__)

ACKNOWLEDGE_AFTER = 1.5  # of Discord's 3 seconds, leaving the rest to the network
# In a burst the others queue, so that the event loop stays quick enough to acknowledge them.
MOVES_AT_ONCE = 32


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    courier: Courier
    scoreboard: Scoreboard
    history: History
    notes: Notes
    clock: Clock
    screens: Mapping[str, GameScreens]
    tasks: Tasks
    door: Door
    database: Database
    servers: Servers
    preferences: Preferences
    library: Library
    games: Mapping[str, AnyGame]
    in_flight: set[asyncio.Task[object]] = field(default_factory=set)
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOVES_AT_ONCE))

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, address: Address | None = None
    ) -> AsyncIterator[Click]:
        """Whatever happens inside, the interaction is answered, once, and in time."""
        click, loop = Click(interaction, address), asyncio.get_running_loop()
        watchdog = loop.call_later(ACKNOWLEDGE_AFTER, lambda: self.tasks.spawn(click.acknowledge()))
        handler = asyncio.current_task()
        assert handler
        self.in_flight.add(handler)
        try:
            try:
                await self.choose_words(click)
                yield click
            except StorageError as error:
                log.warning("The database refused %s: %s", click.address.action, error)
                await self.courier.panels.note(click, parts.note(click.words("refused-storage")))
            except Exception:
                log.exception("Failed to handle %s", click.address.action)
                await self.courier.panels.note(click, parts.note(click.words("refused-error")))
            await click.finish()
            self.courier.panels.remember(click)
        finally:
            watchdog.cancel()
            self.in_flight.discard(handler)

    async def choose_words(self, click: Click) -> None:
        """The player's choice, or else their Discord's language, or else the server's."""
        language = spoken(self.preferences.of(click.user).language, click.interaction.locale)
        if language is None:
            with suppress(StorageError):
                language = click.table_language(await self.servers.house(click.guild))
        click.words = catalog(language)
