"""/elf-admin check."""

import math

import discord
from cachetools import LRUCache

from bot.cogs.command_names import say
from bot.cogs.owners import OwnersCog, admin_group
from bot.delivery.channel_check import ChannelCheck
from bot.delivery.click import Click
from bot.screens import parts
from bot.services import Services

REST_SECONDS = 30  # between a server's checks, each of which makes about 20 requests
SERVERS_REMEMBERED = 1000


class CheckCog(OwnersCog):
    admin = admin_group()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._running: set[int] = set()
        self._ended_at: LRUCache[int, float] = LRUCache(SERVERS_REMEMBERED)

    @admin.command(name="check", description=say("command-elf-admin-check"))
    async def check_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self._check_channel)

    async def _check_channel(self, click: Click) -> None:
        guild, clock = click.guild, self.services.clock
        settings = await self.services.servers.settings(guild)
        rested = clock.monotonic() - self._ended_at.get(guild, -math.inf)
        if guild in self._running or rested < REST_SECONDS:
            await click.send_private(parts.note(click.words("check-too-soon", count=REST_SECONDS)))
            return
        self._running.add(guild)
        try:
            chosen = await self.services.preferences.stored(click.user)
            await ChannelCheck(click).run(settings.role, may_dm=chosen.dms)
        finally:
            self._running.discard(guild)
            self._ended_at[guild] = clock.monotonic()
