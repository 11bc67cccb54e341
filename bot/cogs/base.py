"""What every cog shares: routes from custom ids, and the usual ways to ask and answer."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.delivery.click import Click
from bot.delivery.pages import Draw, Lasts
from bot.locales import Words
from bot.screens.parts import Form
from bot.services import Services
from bot.tables import play
from bot.tables.model import Operation
from bot.tables.views import AnyView, Outcome, Update

Handler = Callable[[Click], Awaitable[None]]
Method = TypeVar("Method", bound=Callable[..., Awaitable[None]])


def on(action: str) -> Callable[[Method], Method]:
    """Mark a method as the handler of the buttons, menus and forms with this action."""

    def mark(method: Method) -> Method:
        method.__dict__["action"] = action
        return method

    return mark


class TableCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables = services.tables
        self.updates = services.updates

    def routes(self) -> dict[str, Handler]:
        """A subclass inherits its parents' actions, and may override their handlers."""
        return {
            method.action: getattr(self, name)
            for kind in reversed(type(self).__mro__)
            for name, method in vars(kind).items()
            if hasattr(method, "action")
        }

    async def run(self, interaction: discord.Interaction, handler: Handler) -> None:
        """Answer a slash command."""
        async with self.services.handling(interaction) as click:
            await handler(click)

    async def ask(self, click: Click, operation: Operation) -> Outcome:
        """Put an operation to the table that was clicked, or for a command, to this channel's."""
        async with self.services.move_slot(click):
            return await self._ask(click, operation)

    async def check(self, click: Click, operation: Operation) -> Update | None:
        """As `ask`, but a refusal is answered here. It does not queue, as a form cannot wait."""
        return await self.updates.accepted(click, await self._ask(click, operation))

    async def act(self, click: Click, operation: Operation) -> None:
        await self.updates.answer(click, await self.ask(click, operation))

    async def play(self, click: Click, move: Any, *, with_panel: bool = False) -> None:
        outcome = await self.ask(click, partial(play.make, move=move))
        await self.updates.answer(click, outcome, with_panel=with_panel)

    async def show_panel(self, click: Click, guard: Operation) -> None:
        if update := await self.check(click, guard):
            await self.updates.show_panel(click, update.own)

    async def open_page(
        self, click: Click, draw: Draw, guard: Operation, lasts: Lasts | None = None
    ) -> None:
        """Show `draw` in place of the panel: by default, for as long as the prompt is the same."""
        if update := await self.check(click, guard):
            await self.updates.show_page(click, update.own, draw, lasts)

    async def open_form(
        self, click: Click, form: Callable[[AnyView, Words], Form], guard: Operation
    ) -> None:
        if update := await self.check(click, guard):
            await click.open_form(form(update.own, click.words))

    async def _ask(self, click: Click, operation: Operation) -> Outcome:
        table_id = click.custom_id.table or await self.tables.store.open_in(click.channel)
        return await self.tables.act(table_id, click.request, operation)
