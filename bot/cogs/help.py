"""/help."""

import discord
from discord import app_commands

from bot.cogs.base import TableCog
from bot.cogs.command_names import say
from bot.delivery import places
from bot.delivery.click import Click
from bot.screens.welcome import welcome


class HelpCog(TableCog):
    @app_commands.command(name="help", description=say("command-help"))
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.allowed_installs(guilds=True, users=True)
    async def help_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show)

    async def show(self, click: Click) -> None:
        settings = await self.services.settings(click)
        settings = places.without_the_deleted(settings, click.interaction.guild)
        is_here = places.is_for_games(click.channel, click.interaction.channel, settings)
        elsewhere = () if is_here else settings.channels
        await click.send_private(
            welcome(self.services.screens, click.words, elsewhere, click.place)
        )
