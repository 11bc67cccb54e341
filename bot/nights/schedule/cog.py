"""/elf-night next: any member sees the nights to come, and asks to be reminded."""

import discord

from bot.cogs.base import TableCog, on
from bot.cogs.command_names import command_group, say
from bot.delivery.click import Click
from bot.nights.schedule import screens
from bot.nights.schedule.model import Schedule, ScheduleRefusal
from bot.nights.schedule.scheduler import Scheduler
from bot.screens.parts import lines
from bot.services import Services
from bot.storage.queries.preferences import Nudge


class ScheduleCog(TableCog):
    night = command_group("elf-night")

    def __init__(self, services: Services, scheduler: Scheduler) -> None:
        super().__init__(services)
        self._schedules = scheduler.schedules
        self._store = scheduler.schedules.store

    @night.command(name="next", description=say("command-elf-night-next"))
    async def next_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show)

    @on("schedule.next")
    async def show(self, click: Click) -> None:
        """The night that was clicked, or else the soonest."""
        upcoming, wanted, words = await self._upcoming(click), clicked(click), click.words
        shown = next((each for each in upcoming if each.id == wanted), None)
        gone = screens.refusal(ScheduleRefusal.GONE, words) if wanted and not shown else None
        shown = shown or next(iter(upcoming), None)
        live = await self._store.channels_with_a_night(click.guild)
        where = [f"<#{channel}>" for channel in live if _may_see(click, channel)]
        on_now = words("schedule-on-now", channels=words.all_of(where)) if where else None
        screen = screens.for_member(
            shown,
            upcoming,
            words,
            news=lines(gone, on_now),
            is_reminded=shown is not None and click.user in await self._store.askers(shown.id),
            by_dm=self.services.preferences.of(click.user).reminder is Nudge.DM,
        )
        await self.updates.panels.note(click, screen, in_place=True)

    @on("schedule.remind")
    async def remind(self, click: Click) -> None:
        if clicked(click) in (schedule.id for schedule in await self._upcoming(click)):
            await self._store.ask(clicked(click), click.guild, click.user)
        await self.show(click)

    @on("schedule.unremind")
    async def unremind(self, click: Click) -> None:
        await self._store.take_back(clicked(click), click.user)
        await self.show(click)

    async def _upcoming(self, click: Click) -> list[Schedule]:
        upcoming = await self._schedules.upcoming(click.guild)
        return [schedule for schedule in upcoming if _may_see(click, schedule.channel)]


def clicked(click: Click) -> int:
    """The schedule of a button or a form, or the one picked from a menu. 0 for a command."""
    return click.custom_id.table or int(click.values.get(str(click.custom_id), 0))


def _may_see(click: Click, channel_id: int) -> bool:
    guild, member = click.interaction.guild, click.interaction.user
    channel = guild.get_channel(channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return channel_id == click.channel
    return channel.permissions_for(member).view_channel
