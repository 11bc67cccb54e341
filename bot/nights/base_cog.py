"""What the cogs of game nights share."""

from collections.abc import Callable
from dataclasses import replace

from bot.cogs.base import TableCog
from bot.delivery.click import Click
from bot.nights import organising
from bot.nights.model import Night, NightRefusal
from bot.nights.runner import Runner
from bot.nights.screens import private
from bot.nights.service import Nights
from bot.screens.parts import Screen
from bot.services import Services
from bot.tables.model import Request
from rules.game import Refusal

Operation = Callable[[Night, Request, float], Night | Refusal]


class NightsCog(TableCog):
    def __init__(self, services: Services, nights: Nights, runner: Runner) -> None:
        super().__init__(services)
        self.nights = nights
        self.runner = runner

    async def night_here(self, click: Click) -> int | None:
        """The night that was clicked, or for a command, that of this channel or thread."""
        if click.custom_id.action.startswith("night."):
            return click.custom_id.table
        parent = getattr(click.interaction.channel, "parent_id", None)
        return await self.nights.store.open_in(parent or click.channel)

    async def find(self, click: Click) -> Night | None:
        """With None, the click has had its answer."""
        click.expect_private_reply()
        if (night := await self.nights.look(await self.night_here(click))) is None:
            await self.reply(click, private.refusal(NightRefusal.NO_NIGHT, None, click.words))
        return night

    async def apply(self, click: Click, operation: Operation) -> Night | None:
        """With None, the click has had its answer."""
        outcome = await self.nights.change(
            await self.night_here(click), lambda night, now: operation(night, _request(click), now)
        )
        if isinstance(outcome, Night):
            return outcome
        await self.reply(click, private.refusal(outcome, None, click.words))
        return None

    async def reply(self, click: Click, screen: Screen) -> None:
        await self.updates.panels.note(click, screen, in_place=True)

    async def show_mine(self, click: Click, night: Night) -> None:
        screen = private.mine(
            night,
            click.user,
            click.words,
            here=click.channel,
            organises=organising.may_organise(night, _request(click)),
            sends_dms=self.runner.boards.sends_dms(night),
        )
        await self.reply(click, screen)


def _request(click: Click) -> Request:
    """Whoever may schedule a night may also run one."""
    request = click.request
    return replace(
        request, moderator=request.moderator or click.interaction.permissions.manage_guild
    )
