"""Posts the welcome in a channel: once on a new server, and when somebody mentions the bot."""

import logging
from collections.abc import Mapping

import discord
from cachetools import TTLCache

from bot.clock import Clock
from bot.delivery import channels, places
from bot.delivery.faults import best_effort
from bot.delivery.gateway_filter import Mention
from bot.delivery.tokens import NO_MENTIONS
from bot.locales import catalog, spoken
from bot.screens.game import GameScreens
from bot.screens.welcome import welcome
from bot.storage.errors import StorageError
from bot.storage.queries.servers import Servers

NEW_FOR_SECONDS = 24 * 60 * 60  # long enough for a server that added the bot while it was down
QUIET_SECONDS, MENTIONS_REMEMBERED = 60, 2000

log = logging.getLogger(__name__)


class Welcomes:
    def __init__(
        self,
        client: discord.Client,
        servers: Servers,
        screens: Mapping[str, GameScreens],
        clock: Clock,
    ) -> None:
        self._client = client
        self._servers = servers
        self._screens = screens
        self._clock = clock
        # The ids of the channels and the people that have just had an answer.
        self._answered: TTLCache[int, None] = TTLCache(
            MENTIONS_REMEMBERED, QUIET_SECONDS, timer=clock.monotonic
        )

    async def greet_if_new(self, guild: discord.Guild) -> None:
        """The server is recorded first, so a crash can lose its welcome but never repeat it."""
        joined_at = guild.me and guild.me.joined_at
        if not joined_at or self._clock.now() - joined_at.timestamp() > NEW_FOR_SECONDS:
            return
        try:
            is_new = await self._servers.add(guild.id)
        except StorageError as error:
            log.warning("Could not record a new server: %s", error)
            return
        if is_new and (channel := first_writable(guild)):
            await self._post(channel.id, spoken(guild.preferred_locale), f"welcome/{guild.id}")

    async def answer(self, mention: Mention) -> bool:
        """Whether it did. It keeps out of channels that a server has kept free of games."""
        guild = self._client.get_guild(mention.guild)
        channel = guild and guild.get_channel_or_thread(mention.channel)
        if not (channel and places.may_post(channel)):
            return False
        try:
            settings = await self._servers.settings(mention.guild)
        except StorageError as error:
            log.warning("Could not answer a mention: %s", error)
            return False
        if not places.is_for_games(
            channel.id, channel, places.without_the_deleted(settings, guild)
        ):
            return False
        if channel.id in self._answered or mention.user in self._answered:
            return False
        self._answered[channel.id] = self._answered[mention.user] = None
        language = spoken(settings.language, channel.guild.preferred_locale)
        await self._post(channel.id, language, f"mention/{mention.message}")
        return True

    async def _post(self, channel: int, language: str | None, occasion: str) -> None:
        async with best_effort("post a welcome"):
            await self._client.get_partial_messageable(channel).send(
                view=welcome(self._screens, catalog(language)),
                nonce=channels.nonce(occasion),
                allowed_mentions=NO_MENTIONS,
            )


def first_writable(guild: discord.Guild) -> discord.TextChannel | None:
    """Where Discord greets new members, or else the topmost channel that is for chat."""
    writable = [c for c in guild.text_channels if not c.is_news() and places.may_post(c)]
    for_chat = [c for c in writable if c.permissions_for(guild.default_role).send_messages]
    if guild.system_channel in writable:
        return guild.system_channel
    return next(iter(for_chat or writable), None)
