"""What every game has: a start, rules, a scoreboard and a private panel."""

from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import TableCog, on
from bot.delivery.click import Click
from bot.locales import catalog
from bot.screens import parts
from bot.screens.scores import scoreboard
from bot.tables import play
from bot.tables.terms import Pace

PACES = [app_commands.Choice(name=catalog()(f"pace-{pace}"), value=pace.value) for pace in Pace]


def command_group(name: str) -> app_commands.Group:
    return app_commands.Group(
        name=name,
        description=catalog()(f"command-{name}"),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )


class GameCommands(TableCog):
    async def open_lobby(
        self, interaction: discord.Interaction, game: str, options: Any, pace: str
    ) -> None:
        async with self.services.answering(interaction) as click:
            if not await self.may_write_here(click):
                return
            opened = await self.tables.open(
                game, click.guild, click.channel, click.request, options, Pace(pace)
            )
            if update := await self.courier.accepted(click, opened):
                await self.courier.painter.show_afresh(update.public, click)

    async def show_rules(self, click: Click, game: str) -> None:
        await self.courier.panels.note(click, parts.screen(click.words(f"{game}-rules")))

    async def show_scores(self, click: Click, game: str, number: int = 1) -> None:
        statistics = self.services.screens[game].statistics
        page = await self.services.scoreboard.page(click.guild, game, statistics, number)
        await click.rewhisper(scoreboard(game, page, click.words))


class GameButtons(GameCommands):
    @on("game.rules")
    async def rules(self, click: Click) -> None:
        await self.show_rules(click, click.address.value)

    @on("game.scores")
    async def scores(self, click: Click) -> None:
        game, _, number = click.address.value.partition(".")
        await self.show_scores(click, game, int(number))

    @on("game.panel")
    async def panel(self, click: Click) -> None:
        await self.show_panel(click, play.as_player)
