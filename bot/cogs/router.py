"""Sends every click to its handler by custom id, so that any button works after a restart."""

from collections.abc import Iterable

import discord
from discord.ext import commands

from bot.cogs.base import TableCog
from bot.cogs.services import Services
from bot.screens import parts
from bot.screens.address import Address

ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, services: Services, cogs: Iterable[TableCog]) -> None:
        self._services = services
        self._routes = {action: route for cog in cogs for action, route in cog.routes().items()}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in ROUTED or not await self._services.door.admits(interaction):
            return
        address = Address.parse(interaction.custom_id or "")
        async with self._services.answering(interaction, address) as click:
            if handler := self._routes.get(click.address.action):
                await handler(click)
                await self._services.courier.painter.sweep(click)
            else:
                await click.whisper(parts.note(click.words("refused-unknown")))
