"""The commands and buttons that every game has: start, rules, scores, panel and replay."""

from datetime import UTC, datetime
from functools import partial
from typing import Any, ClassVar

import discord
from discord import app_commands

from bot import long_work
from bot.cogs import new_lobby
from bot.cogs.base import Handler, TableCog, on
from bot.cogs.command_names import choices, command_group, say
from bot.delivery.click import Click
from bot.screens import parts
from bot.screens.scores import scoreboard
from bot.screens.table import details, replay
from bot.storage.queries.erasing import GAME_DAYS
from bot.storage.queries.scoreboard import Board, Page
from bot.tables import play
from bot.tables.types import Pace, Place, TableRefusal
from bot.tables.views import AnyView, Refused
from rules.game import AnyGame

PACES = choices({pace.value: f"pace-{pace}" for pace in Pace})
PERIODS = choices({"all": "button-all-time", "month": "button-this-month"})


class GameCommands(TableCog):
    async def open_lobby(
        self, interaction: discord.Interaction, game: AnyGame, pace: str | None, **options: Any
    ) -> None:
        """Whatever is None is as the server has set it."""
        async with self.services.handling(interaction) as click:
            chosen = {name: value for name, value in options.items() if value is not None}
            await new_lobby.open_lobby(self.services, click, game, pace, chosen)

    async def show_rules(self, click: Click, game: str) -> None:
        await self.updates.panels.note(click, parts.screen(click.words(f"{game}-rules")))

    async def show_scores(self, click: Click, game: str, period: str) -> None:
        """Games between people, unless there have been only games with computers."""
        click.expect_private_reply()
        monthly = period == "month"
        is_alone = click.place is Place.OWN_DM
        page = await self._page(click, game, 1, monthly=monthly, computers=is_alone)
        if not page.standings:
            other = await self._page(click, game, 1, monthly=monthly, computers=True)
            page = other if other.standings else page
        await click.send_private(scoreboard(page, click.words))

    async def _page(
        self, click: Click, game: str, number: int, *, monthly: bool, computers: bool
    ) -> Page:
        today = datetime.fromtimestamp(self.services.clock.now(), UTC)
        since = datetime(today.year, today.month, 1, tzinfo=UTC).timestamp() if monthly else 0
        board = Board(click.guild, game, computers, since)
        return await self.services.scoreboard.page(
            board, self.services.screens[game].statistics, number
        )


class GameCog(GameCommands):
    """A game's `/<name>` command. Each subcommand here is added unless the game has its own."""

    game: ClassVar[AnyGame]
    group: ClassVar[app_commands.Group]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "game" not in vars(cls):  # it extends another game's cog, and inherits the commands
            return
        cls.group = vars(cls).get("group") or command_group(cls.game.name, anywhere=True)
        shared: dict[str, Any] = {"start": cls._start, "rules": cls._rules, "scores": cls._scores}
        if cls.practise is not GameCog.practise:
            shared["practice"] = cls._practice
        for name, callback in shared.items():
            if not cls.group.get_command(name):
                description = say(f"command-{cls.game.name}-{name}")
                cls.group.command(name=name, description=description)(callback)

    def routes(self) -> dict[str, Handler]:
        """With the welcome's Practise button, for a game that has a practice."""
        has_practice = type(self).practise is not GameCog.practise
        practice = {f"{self.game.name}.practice": self.practise} if has_practice else {}
        return practice | super().routes()

    async def practise(self, click: Click) -> None:
        """A game that writes this has `/<name> practice`."""
        raise NotImplementedError

    @app_commands.describe(pace=say("pace-about"))
    @app_commands.choices(pace=PACES)
    async def _start(self, interaction: discord.Interaction, pace: str | None = None) -> None:
        await self.open_lobby(interaction, self.game, pace)

    async def _rules(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, partial(self.show_rules, game=self.game.name))

    @app_commands.describe(period=say("scores-period"))
    @app_commands.choices(period=PERIODS)
    async def _scores(self, interaction: discord.Interaction, period: str = "all") -> None:
        await self.run(interaction, partial(self.show_scores, game=self.game.name, period=period))

    async def _practice(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.practise)


class GameButtons(GameCommands):
    @on("game.rules")
    async def rules(self, click: Click) -> None:
        await self.show_rules(click, click.custom_id.value)

    @on("game.scores")
    async def scores(self, click: Click) -> None:
        game, number, monthly, computers = click.custom_id.value.split(".")
        page = await self._page(
            click, game, int(number), monthly=monthly == "1", computers=computers == "1"
        )
        await click.show_private(scoreboard(page, click.words))

    @on("game.standings")
    async def standings(self, click: Click) -> None:
        await self.show_scores(click, click.custom_id.value, "all")

    @on("game.panel")
    async def panel(self, click: Click) -> None:
        await self.show_panel(click, play.as_seated)

    @on("game.replay")
    async def replay(self, click: Click) -> None:
        if view := await self._finished(click):
            step = int(click.custom_id.value.partition(".")[0])
            draw = partial(replay, view, self.services.screens[view.game], step, click.words)
            screen = await long_work.over(view.log, draw)
            await self.updates.panels.note(click, screen, in_place=True)

    @on("game.details")
    async def details(self, click: Click) -> None:
        if view := await self._finished(click):
            draw = partial(details, view, self.services.screens[view.game], click.words, click.user)
            await self.updates.panels.note(click, await long_work.over(view.log, draw))

    async def _finished(self, click: Click) -> AnyView | None:
        """With None, the click has had its answer."""
        click.expect_private_reply()
        outcome = await self.tables.act(click.custom_id.table, click.request, play.look)
        if outcome == Refused(TableRefusal.NO_TABLE):
            await click.send_private(parts.note(click.words("replay-gone", days=GAME_DAYS)))
        elif update := await self.updates.accepted(click, outcome):
            return update.public
        return None
