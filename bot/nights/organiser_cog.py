"""The commands and buttons of a night's organiser, which any moderator has too."""

from functools import partial

import discord
from discord import app_commands

from bot.cogs.base import on
from bot.cogs.command_names import command_group, say
from bot.delivery.click import Click
from bot.nights import entries, organising
from bot.nights.base_cog import NightsCog, Operation
from bot.nights.screens import private
from bot.screens import parts


class OrganiserCog(NightsCog):
    night = command_group("elf-night")

    @night.command(name="pause", description=say("command-elf-night-pause"))
    async def pause_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.pause)

    @night.command(name="resume", description=say("command-elf-night-resume"))
    async def resume_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.resume)

    @night.command(name="skip", description=say("command-elf-night-skip"))
    async def skip_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.ask_skip)

    @night.command(name="end", description=say("command-elf-night-end"))
    async def end_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.ask_end)

    @night.command(name="kick", description=say("command-elf-night-kick"))
    @app_commands.describe(player=say("night-about-player"))
    async def kick_command(self, interaction: discord.Interaction, player: discord.User) -> None:
        removing = partial(entries.remove, user=player.id)
        await self.run(
            interaction, partial(self._act, operation=removing, done="night-done-removed")
        )

    @on("night.start")
    async def start(self, click: Click) -> None:
        await self.apply(click, partial(organising.start, contests=self.nights.contests))

    @on("night.pause")
    async def pause(self, click: Click) -> None:
        if night := await self.apply(click, organising.pause):
            await self.show_mine(click, night)

    @on("night.resume")
    async def resume(self, click: Click) -> None:
        night = await self.apply(click, organising.resume)
        if night and (click.on_private or not click.message_id):  # or the board shows it
            await self.show_mine(click, night)

    @on("night.ask-skip")
    async def ask_skip(self, click: Click) -> None:
        if night := await self.apply(click, organising.may_skip):
            await self.reply(click, private.confirm_skipping(night, click.words))

    @on("night.skip")
    async def skip(self, click: Click) -> None:
        to_the_end = bool(click.custom_id.value)
        skipping = partial(organising.skip, contests=self.nights.contests, to_the_end=to_the_end)
        await self._act(click, skipping, "night-done-skipped")

    @on("night.ask-end")
    async def ask_end(self, click: Click) -> None:
        if night := await self.apply(click, organising.look):
            await self.reply(click, private.confirm_ending(night, click.words))

    @on("night.end")
    async def end(self, click: Click) -> None:
        await self._act(click, organising.end, "night-done-ended")

    async def _act(self, click: Click, operation: Operation, done: str) -> None:
        if await self.apply(click, operation):
            await self.reply(click, parts.note(click.words(done)))
