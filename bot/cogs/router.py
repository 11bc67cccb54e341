"""Sends every click to its handler by custom id, so that any button works after a restart."""

from collections.abc import Iterable

import discord
from discord.ext import commands

from bot.cogs.base import TableCog
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.services import Services

ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, services: Services, cogs: Iterable[TableCog]) -> None:
        self._services = services
        self._routes = {action: route for cog in cogs for action, route in cog.routes().items()}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in ROUTED or not await self._services.click_limiter.admits(
            interaction
        ):
            return
        custom_id = CustomId.parse(interaction.custom_id or "")
        async with self._services.handling(interaction, custom_id) as click:
            if handler := self._routes.get(click.custom_id.action):
                await handler(click)
                await self._services.updates.table_messages.after_click(click)
            else:
                await click.send_private(parts.note(click.words("refused-unknown")))
