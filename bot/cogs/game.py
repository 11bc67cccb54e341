"""What every game has: a start, rules, a scoreboard and a private panel."""

from datetime import UTC, datetime
from typing import Any

import discord

from bot.cogs import opening
from bot.cogs.base import TableCog, on
from bot.cogs.naming import choices
from bot.delivery.click import Click
from bot.screens import parts
from bot.screens.scores import scoreboard
from bot.screens.table import replay
from bot.storage.scoreboard import Board, Page
from bot.tables import play
from bot.tables.terms import Pace
from rules.game import AnyGame

PACES = choices({pace.value: f"pace-{pace}" for pace in Pace})
PERIODS = choices({"all": "button-all-time", "month": "button-this-month"})


class GameCommands(TableCog):
    async def open_lobby(
        self, interaction: discord.Interaction, game: AnyGame, pace: str | None, **options: Any
    ) -> None:
        """Whatever is None is as the server has set it."""
        async with self.services.answering(interaction) as click:
            chosen = {name: value for name, value in options.items() if value is not None}
            await opening.open_lobby(self.services, click, game, pace, chosen)

    async def show_rules(self, click: Click, game: str) -> None:
        await self.courier.panels.note(click, parts.screen(click.words(f"{game}-rules")))

    async def show_scores(self, click: Click, game: str, period: str) -> None:
        """Games between people, unless there have been only games with computers."""
        monthly = period == "month"
        page = await self._page(click, game, 1, monthly=monthly, computers=False)
        if not page.standings:
            other = await self._page(click, game, 1, monthly=monthly, computers=True)
            page = other if other.standings else page
        await click.whisper(scoreboard(page, click.words))

    async def _page(
        self, click: Click, game: str, number: int, *, monthly: bool, computers: bool
    ) -> Page:
        today = datetime.fromtimestamp(self.services.clock.now(), UTC)
        since = datetime(today.year, today.month, 1, tzinfo=UTC).timestamp() if monthly else 0
        board = Board(click.guild, game, computers, since)
        return await self.services.scoreboard.page(
            board, self.services.screens[game].statistics, number
        )


class GameButtons(GameCommands):
    @on("game.rules")
    async def rules(self, click: Click) -> None:
        await self.show_rules(click, click.address.value)

    @on("game.scores")
    async def scores(self, click: Click) -> None:
        game, number, monthly, computers = click.address.value.split(".")
        page = await self._page(
            click, game, int(number), monthly=monthly == "1", computers=computers == "1"
        )
        await click.rewhisper(scoreboard(page, click.words))

    @on("game.panel")
    async def panel(self, click: Click) -> None:
        await self.show_panel(click, play.as_player)

    @on("game.replay")
    async def replay(self, click: Click) -> None:
        if update := await self.check(click, play.look):
            view, step = update.public, int(click.address.value.partition(".")[0])
            screen = replay(view, self.services.screens[view.game], step, click.words)
            await self.courier.panels.note(click, screen, in_place=True)
