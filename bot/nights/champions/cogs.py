"""/elf-night champions for everybody, and /elf-admin champion for owners."""

from math import ceil

import discord

from bot.cogs.base import on
from bot.cogs.command_names import command_group, say
from bot.cogs.owners import OwnersCog, admin_group
from bot.delivery.click import Click
from bot.nights.base_cog import NightsCog
from bot.nights.champions import screens
from bot.nights.champions.fitness import objection
from bot.nights.champions.role import ChampionRole
from bot.nights.champions.screens import PAGE
from bot.services import Services
from bot.storage.queries.champions import Champions


class ChampionsCog(NightsCog):
    night = command_group("elf-night")

    @night.command(name="champions", description=say("command-elf-night-champions"))
    async def champions_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.page)

    @on("champions.page")
    async def page(self, click: Click) -> None:
        store = Champions(self.services.database)
        pages = max(1, ceil(await store.count(click.guild) / PAGE))
        page = min(int(click.custom_id.value or 1), pages)
        champions = await store.latest(click.guild, (page - 1) * PAGE, PAGE)
        await self.reply(click, screens.past(champions, page, pages, click.words))


class ChampionRoleCog(OwnersCog):
    admin = admin_group()

    def __init__(self, services: Services, champion_role: ChampionRole) -> None:
        super().__init__(services)
        self._role = champion_role

    @admin.command(name="champion", description=say("command-elf-admin-champion"))
    async def champion_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self._show)

    @on("champions.role")
    async def choose(self, click: Click) -> None:
        role = _role(click, int(click.choice))
        why_not = objection(role, click.words) if role else click.words("champion-refused-deleted")
        if role and not why_not:
            await self._role.choose(click.guild, role.id)
        await self._show(click, why_not)

    @on("champions.no-role")
    async def choose_none(self, click: Click) -> None:
        await self._role.choose(click.guild, None)
        await self._show(click)

    async def _show(self, click: Click, refusal: str | None = None) -> None:
        chosen = await self._role.store.role(click.guild)
        role = _role(click, chosen.role_id) if chosen else None
        role_id, warning = (role.id, objection(role, click.words)) if role else (None, None)
        holders = await self._role.store.holders_on(click.guild)
        holder = next((each.user_id for each in holders if each.role_id == role_id), None)
        news = f"❌ {refusal}" if refusal else warning and f"⚠️ {warning}"
        screen = screens.role_choice(role_id, holder, click.words, news=news)
        await self.updates.panels.note(click, screen, in_place=True)


def _role(click: Click, role_id: int) -> discord.Role | None:
    guild = click.interaction.client.get_guild(click.guild)
    return guild.get_role(role_id) if guild else None
