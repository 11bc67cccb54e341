"""The lobby's buttons."""

from functools import partial

from bot.cogs import new_lobby
from bot.cogs.base import TableCog, on
from bot.delivery.click import Click
from bot.screens import parts
from bot.screens.lobby import options_form
from bot.tables import lobby
from bot.tables.types import Pace
from rules.game import Level


class LobbyCog(TableCog):
    @on("game.start")
    async def open(self, click: Click) -> None:
        if game := self.services.games.get(click.custom_id.value):
            await new_lobby.open_lobby(self.services, click, game, None, {})
        else:
            await click.send_private(parts.note(click.words("refused-unknown")))

    @on("lobby.join")
    async def join(self, click: Click) -> None:
        await self.act(click, lobby.join)

    @on("lobby.leave")
    async def leave(self, click: Click) -> None:
        await self.act(click, lobby.leave)

    @on("lobby.volunteer")
    async def volunteer(self, click: Click) -> None:
        await self.act(click, lobby.volunteer)

    @on("lobby.start")
    async def start(self, click: Click) -> None:
        await self.act(click, lobby.start)

    @on("lobby.computers")
    async def computers(self, click: Click) -> None:
        await self.act(click, partial(lobby.seat_computers, wanted=int(click.custom_id.value)))

    @on("lobby.options")
    async def options(self, click: Click) -> None:
        screens = self.services.screens
        await self.open_form(
            click, lambda view, words: options_form(view, screens[view.game], words), lobby.as_host
        )

    @on("lobby.configure")
    async def configure(self, click: Click) -> None:
        options = self.services.screens[click.custom_id.value].read_options(click.values)
        await self.act(
            click,
            partial(
                lobby.configure,
                options=options,
                pace=Pace(click.values["pace"]),
                level=Level(click.values.get("level", Level.NORMAL)),
            ),
        )
