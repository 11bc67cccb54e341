"""The lobby's buttons."""

from functools import partial

from bot.cogs import new_lobby
from bot.cogs.base import TableCog, on
from bot.delivery import pages
from bot.delivery.click import Click
from bot.screens import parts
from bot.screens.lobby import computers_form, for_visitor, options_form, panel
from bot.tables import lobby, pausing
from bot.tables.types import Pace, TableRefusal
from bot.tables.views import Refused, Update
from rules.game import Level


class LobbyCog(TableCog):
    @on("game.start")
    async def open(self, click: Click) -> None:
        if game := self.services.games.get(click.custom_id.value):
            await new_lobby.open_lobby(self.services, click, game, None, {})
        else:
            await click.send_private(parts.note(click.words("refused-unknown")))

    @on("game.start-instead")
    async def open_instead(self, click: Click) -> None:
        name, old, asked = click.custom_id.value.split(".")
        if not await new_lobby.may_post(self.services, click):
            return
        outcome = await self.tables.change(int(old), partial(pausing.give_way, user=click.user))
        if isinstance(outcome, Refused) and outcome.reason is TableRefusal.STILL_IN_USE:
            await self.updates.panels.note(click, parts.note(click.words(outcome.reason.value)))
            return
        if start := self.services.held_starts.get(int(asked)):
            await start(click)
        else:  # the bot has restarted since
            await new_lobby.open_lobby(self.services, click, self.services.games[name], None, {})
        await self.updates.panels.dismiss(click)

    @on("lobby.join")
    async def join(self, click: Click) -> None:
        await self.updates.answer(click, await self.ask(click, lobby.join), with_panel=True)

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

    @on("lobby.more")
    async def more(self, click: Click) -> None:
        if not (update := await self.check(click, lobby.look)):
            return
        view, game = update.own, self.services.screens[update.own.game]
        if view.seat is None:
            await self.updates.show_note(
                click, view, lambda view, words: for_visitor(view, game, words), pages.always
            )
        elif view.seat != view.host and isinstance(await self.ask(click, lobby.as_host), Update):
            # The host has gone quiet. Any change to the lobby may be the host coming back.
            await self.updates.show_page(
                click,
                view,
                lambda view, words: panel(view, game, words, for_host=True),
                pages.unchanged(view, lambda view: (view.host, view.players, view.options)),
            )
        else:
            await self.updates.show_panel(click, view)

    @on("lobby.ask-computers")
    async def ask_computers(self, click: Click) -> None:
        screens = self.services.screens
        await self.open_form(
            click,
            lambda view, words: computers_form(view, screens[view.game], words),
            lobby.as_host,
        )

    @on("lobby.set-computers")
    async def set_computers(self, click: Click) -> None:
        wanted = int(click.values["computers"])
        await self.act(click, partial(lobby.set_computers, wanted=wanted, level=_level(click)))

    @on("lobby.options")
    async def options(self, click: Click) -> None:
        screens = self.services.screens
        await self.open_form(
            click, lambda view, words: options_form(view, screens[view.game], words), lobby.as_host
        )

    @on("lobby.configure")
    async def configure(self, click: Click) -> None:
        options = self.services.screens[click.custom_id.value].read_options(click.values)
        pace, level = Pace(click.values["pace"]), _level(click)
        await self.act(click, partial(lobby.configure, options=options, pace=pace, level=level))


def _level(click: Click) -> Level | None:
    return Level(level) if (level := click.values.get("level")) else None
