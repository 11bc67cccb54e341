"""The floor: a bare discord.py bot that answers every click with one fixed table."""

import logging
import os

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


class Floor(discord.Client):
    table: discord.ui.LayoutView | None = None

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self.table is None:  # built once, from the first table that is clicked
            assert interaction.message
            self.table = discord.ui.LayoutView.from_message(interaction.message, timeout=None)
            self.table.stop()
        await interaction.response.edit_message(view=self.table)


if __name__ == "__main__":
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    floor = Floor(
        intents=discord.Intents(guilds=True, guild_messages=True),
        max_messages=None,
        allowed_mentions=discord.AllowedMentions.none(),
    )
    floor.run(os.environ["DISCORD_TOKEN"], log_level=logging.WARNING)
