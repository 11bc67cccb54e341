"""/elf-me: a player's own record."""

import discord

from bot.cogs.base import TableCog, on
from bot.cogs.game import command_group
from bot.delivery.click import Click
from bot.locales import catalog
from bot.screens import record


class MeCog(TableCog):
    me = command_group("elf-me")

    @me.command(name="stats", description=catalog()("command-elf-me-stats"))
    async def stats_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.stats)

    @on("me.stats")
    async def stats(self, click: Click) -> None:
        await click.rewhisper(
            record.stats(await self._results(click), self.services.screens, click.words)
        )

    @on("me.feats")
    async def feats(self, click: Click) -> None:
        await click.rewhisper(
            record.feats(await self._results(click), self.services.screens, click.words)
        )

    async def _results(self, click: Click) -> record.Results:
        history = self.services.history
        return {
            game: await history.results(click.guild, game, click.user)
            for game in self.services.screens
        }
