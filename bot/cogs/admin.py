"""/elf-admin, and a server's settings."""

import json
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.cogs.base import on
from bot.cogs.naming import command_group, say
from bot.cogs.opening import usual_options
from bot.cogs.owners import OwnersCog
from bot.cogs.packs import PacksCog
from bot.delivery.click import Click
from bot.locales import spoken
from bot.screens import parts, settings
from bot.storage import codec
from bot.storage.erasing import Eraser
from bot.storage.servers import House
from bot.tables.terms import Pace
from rules.game import Level


class AdminCog(OwnersCog):
    admin = command_group("elf-admin", discord.Permissions(manage_guild=True))

    @admin.command(name="settings", description=say("command-elf-admin-settings"))
    async def settings_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show)

    @admin.command(name="packs", description=say("command-elf-admin-packs"))
    async def packs_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, PacksCog(self.services).show_all)

    @admin.command(name="upload", description=say("command-elf-admin-upload"))
    @app_commands.describe(
        **{name: say(f"packs-about-{name}") for name in ("file", "name", "replace")}
    )
    async def upload_command(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        name: str | None = None,
        replace: bool = False,
    ) -> None:
        upload = partial(PacksCog(self.services).upload, file=file, name=name, replacing=replace)
        await self.run(interaction, upload)

    @admin.command(name="suggestions", description=say("command-elf-admin-suggestions"))
    async def suggestions_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, PacksCog(self.services).review)

    @on("admin.settings")
    async def show(self, click: Click) -> None:
        house = await self.services.servers.house(click.guild)
        waiting = len(await self.services.library.store.suggestions(click.guild))
        games, warnings = self._defaults(house), _warnings(house, click)
        await click.rewhisper(settings.overview(house, games, warnings, waiting, click.words))

    @on("admin.change")
    async def change(self, click: Click) -> None:
        house, topic = await self.services.servers.house(click.guild), click.address.value
        if game := self._defaults(house).get(topic):
            await click.open_form(settings.game_form(house, topic, game, click.words))
        else:
            form = settings.tables_form if topic == "tables" else settings.speech_form
            await click.open_form(form(_without_the_deleted(house, click), click.words))

    @on("admin.save")
    async def save(self, click: Click) -> None:
        await self.services.servers.change(click.guild, partial(self._edited, click))
        await self.show(click)

    @on("admin.ask-reset")
    async def ask_reset(self, click: Click) -> None:
        await click.rewhisper(settings.confirm_reset(click.words))

    @on("admin.reset")
    async def reset(self, click: Click) -> None:
        await Eraser(self.services.database).reset_scoreboard(click.guild)
        await click.rewhisper(parts.note(click.words("admin-was-reset")))

    def _defaults(self, house: House) -> dict[str, settings.Defaults]:
        return {
            name: settings.Defaults(self.services.screens[name], usual_options(house, game))
            for name, game in self.services.games.items()
        }

    def _edited(self, click: Click, house: House) -> House:
        values, topic = click.values, click.address.value
        if topic == "speech":
            return replace(
                house, language=spoken(values["language"]), seasonal=bool(values["seasonal"])
            )
        if topic == "tables":
            return replace(
                house,
                pace=Pace(values["pace"]).value,
                channels=tuple(map(int, click.lists.get("channels", ()))),
                threads=bool(values["threads"]),
                role=int(values.get("role") or 0) or None,
            )
        options = json.loads(codec.dump(self.services.screens[topic].read_options(values)))
        level = Level(values.get("level", house.level)).value
        return replace(house, options=house.options | {topic: options}, level=level)


def _without_the_deleted(house: House, click: Click) -> House:
    """A form cannot preselect a channel or a role that is gone."""
    if (guild := click.interaction.guild) is None or guild.unavailable:
        return house
    role = house.role if house.role and guild.get_role(house.role) else None
    return replace(house, channels=tuple(filter(guild.get_channel, house.channels)), role=role)


def _warnings(house: House, click: Click) -> list[str]:
    """Settings that Discord's permissions, as they are in this channel, would defeat."""
    may, guild = click.interaction.app_permissions, click.interaction.guild
    role = guild.get_role(house.role) if guild and house.role else None
    troubles = {
        "admin-warning-threads": house.threads and not may.create_public_threads,
        "admin-warning-role": role and not (role.mentionable or may.mention_everyone),
    }
    return [key for key, applies in troubles.items() if applies]
