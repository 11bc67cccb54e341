"""What every cog for a server's owners shares: Manage Server is checked on every click."""

from functools import partial

import discord
from discord import app_commands

from bot.cogs.base import Handler, TableCog
from bot.cogs.command_names import command_group
from bot.delivery.click import Click
from bot.screens import parts


def admin_group() -> app_commands.Group:
    """Several cogs may each declare one. The bot joins them into one command."""
    return command_group("elf-admin", discord.Permissions(manage_guild=True))


class OwnersCog(TableCog):
    def routes(self) -> dict[str, Handler]:
        return {action: partial(self._guarded, route) for action, route in super().routes().items()}

    async def run(self, interaction: discord.Interaction, handler: Handler) -> None:
        await super().run(interaction, partial(self._guarded, handler))

    async def _guarded(self, handler: Handler, click: Click) -> None:
        # A server can open the command to anyone, and a role can be lost with a panel still open.
        if not click.interaction.permissions.manage_guild:
            await self.updates.panels.note(click, parts.note(click.words("admin-refused")))
            return
        if click.place.tokens_only:
            await self.updates.panels.note(click, parts.note(click.words("refused-not-in-server")))
            return
        await self.services.settings(click)  # so that its data is found at its removal
        await handler(click)
