"""/table, for whichever game is in the channel."""

import discord

from bot.cogs.base import TableCog, on
from bot.cogs.game import command_group
from bot.delivery.click import Click
from bot.locales import catalog
from bot.screens import notices, parts
from bot.tables import play

say = catalog()


class TableCommands(TableCog):
    table = command_group("table")

    @table.command(description=say("command-table-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as click:
            if update := await self.check(click, play.look):
                await self.courier.painter.show_afresh(update.public, click)

    @table.command(description=say("command-table-stop"))
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.services.answering(interaction) as click:
            if update := await self.check(click, play.may_stop):
                await self.courier.panels.note(click, notices.confirm_stop(update.own, click.words))

    @on("table.stop")
    async def stop_confirmed(self, click: Click) -> None:
        done = parts.note(click.words("stop-done"))
        await self.courier.answer(click, await self.ask(click, play.stop), done)

    @on("table.keep")
    async def stop_cancelled(self, click: Click) -> None:
        await click.rewhisper(parts.note(click.words("stop-cancelled")))

    @on("table.rematch")
    async def rematch(self, click: Click) -> None:
        outcome = await self.tables.rematch(click.address.table, click.request)
        if not (update := await self.courier.accepted(click, outcome)):
            return
        if update.public.id == click.request.id:
            await self.courier.painter.show_afresh(update.public, click)
        else:
            await self.courier.panels.show(click, parts.note(click.words("lobby-joined")))
            await self.courier.deliver(update)
