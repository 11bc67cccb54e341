"""What the cogs work with, and the one place where a failure becomes a reply."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import discord
from cachetools import LRUCache

from bot.clock import Clock, Tasks
from bot.delivery.click import Click
from bot.delivery.click_limit import ClickLimiter
from bot.delivery.updates import UpdateSender
from bot.locales import catalog, spoken
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.game import GameScreens
from bot.storage.engine.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.history import History
from bot.storage.queries.key_values import KeyValues
from bot.storage.queries.preferences import Preferences
from bot.storage.queries.scoreboard import Scoreboard
from bot.storage.queries.servers import Servers, ServerSettings
from bot.tables.service import Tables
from bot.tracebacks import frames
from rules.game import AnyGame

log = logging.getLogger(__name__)

ACKNOWLEDGE_AFTER = 1.5  # of Discord's 3 seconds, leaving the rest to the network
# In a burst the others queue, so that the event loop stays quick enough to acknowledge them.
MOVES_AT_ONCE = 32
ACKNOWLEDGE_QUEUED_AFTER = 0.2  # a shorter wait is not worth a second request
STARTS_HELD = 1000


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    updates: UpdateSender
    scoreboard: Scoreboard
    history: History
    key_values: KeyValues
    clock: Clock
    screens: Mapping[str, GameScreens]
    tasks: Tasks
    click_limiter: ClickLimiter
    database: Database
    servers: Servers
    preferences: Preferences
    games: Mapping[str, AnyGame]
    # Cogs add their own buttons to /elf-admin settings here.
    settings_rows: list[Callable[[Click], Awaitable[parts.Part]]] = field(default_factory=list)
    in_flight: set[asyncio.Task[object]] = field(default_factory=set)
    move_slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOVES_AT_ONCE))
    privacy_url: str | None = None  # the host's own policy
    # Each says why no table may be opened where a click was, if it is keeping that place.
    reservations: list[Callable[[Click], Awaitable[parts.Screen | None]]] = field(
        default_factory=list
    )
    # More parts of /elf-me export, by name. Each is made from a user and their rows.
    exports: dict[str, Callable[[Any, int], Awaitable[object]]] = field(default_factory=dict)
    # Each undoes in Discord what could not be undone once this user's rows are gone.
    before_forgetting: list[Callable[[int], Awaitable[None]]] = field(default_factory=list)
    # How to open the lobby that was asked for where an old table is in the way, by interaction.
    held_starts: LRUCache[int, Callable[[Click], Awaitable[None]]] = field(
        default_factory=lambda: LRUCache(STARTS_HELD)
    )

    @asynccontextmanager
    async def handling(
        self, interaction: discord.Interaction, custom_id: CustomId | None = None
    ) -> AsyncIterator[Click]:
        """Whatever happens inside, the interaction is answered, once, and in time."""
        click = Click(interaction, custom_id, self.clock.monotonic())
        watchdog = self._acknowledge_after(ACKNOWLEDGE_AFTER, click)
        handler = asyncio.current_task()
        assert handler
        self.in_flight.add(handler)
        try:
            try:
                self.updates.token_tables.before(click)
                await self.choose_words(click)
                async with self.updates.holding_for(click):
                    yield click
            except StorageError as error:
                log.warning("The database refused %s: %s", click.custom_id.action, error)
                await self.updates.panels.note(click, parts.note(click.words("refused-storage")))
            except Exception as error:
                log.error("Failed to handle %s\n%s", click.custom_id.action, frames(error))
                await self.updates.panels.note(click, parts.note(click.words("refused-error")))
            await click.finish()
            self.updates.panels.remember(click)
            await self.updates.token_tables.after(click)
        finally:
            watchdog.cancel()
            self.in_flight.discard(handler)

    @asynccontextmanager
    async def move_slot(self, click: Click) -> AsyncIterator[None]:
        watchdog = self._acknowledge_after(ACKNOWLEDGE_QUEUED_AFTER, click)
        async with self.move_slots:
            watchdog.cancel()
            yield

    async def choose_words(self, click: Click) -> None:
        """The player's choice, or else their Discord's language, or else the server's."""
        language = spoken(self.preferences.of(click.user).language, click.interaction.locale)
        if language is None:
            with suppress(StorageError):
                language = click.server_language(await self.settings(click))
        click.words = catalog(language)

    async def settings(self, click: Click) -> ServerSettings:
        """Only a server that has the bot has settings of its own."""
        if click.place.tokens_only:
            return ServerSettings()
        return await self.servers.settings(click.guild)

    def _acknowledge_after(self, seconds: float, click: Click) -> asyncio.TimerHandle:
        loop = asyncio.get_running_loop()
        return loop.call_later(seconds, lambda: self.tasks.spawn(click.acknowledge()))
