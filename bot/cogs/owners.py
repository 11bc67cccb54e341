"""What every cog for a server's owners shares: Manage Server is checked on every click."""

from functools import partial

import discord

from bot.cogs.base import Handler, TableCog
from bot.delivery.click import Click
from bot.packs.cards import PackError
from bot.screens import packs, parts


class OwnersCog(TableCog):
    def routes(self) -> dict[str, Handler]:
        return {action: partial(self._guarded, route) for action, route in super().routes().items()}

    async def run(self, interaction: discord.Interaction, handler: Handler) -> None:
        await super().run(interaction, partial(self._guarded, handler))

    async def _guarded(self, handler: Handler, click: Click) -> None:
        # A server can open the command to anyone, and a role can be lost with a panel still open.
        if not click.interaction.permissions.manage_guild:
            await self.courier.panels.note(click, parts.note(click.words("admin-refused")))
            return
        await self.services.servers.house(click.guild)  # so that its data is found at its removal
        try:
            await handler(click)
        except PackError as error:
            await self.courier.panels.note(click, parts.note(packs.cause(error, click.words)))
