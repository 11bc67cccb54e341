"""/elf-admin, and a server's settings."""

import json
from dataclasses import replace
from functools import partial

import discord

from bot.cogs.base import on
from bot.cogs.command_names import say
from bot.cogs.new_lobby import usual_options
from bot.cogs.owners import OwnersCog, admin_group
from bot.delivery import places, reports
from bot.delivery.click import Click
from bot.locales import spoken
from bot.screens import parts, server_settings
from bot.storage import codec
from bot.storage.queries.erasing import Eraser
from bot.storage.queries.servers import ServerSettings
from bot.tables.types import Pace
from rules.game import Level, NoOptions

FORMS = {
    "tables": server_settings.tables_form,
    "speech": server_settings.speech_form,
    "reports": server_settings.reports_form,
}


class AdminCog(OwnersCog):
    admin = admin_group()

    @admin.command(name="settings", description=say("command-elf-admin-settings"))
    async def settings_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show)

    @on("admin.settings")
    async def show(self, click: Click) -> None:
        settings = await self.services.servers.settings(click.guild)
        rows = [await row(click) for row in self.services.settings_rows]
        games, warnings = self._defaults(settings), _warnings(settings, click)
        in_force = places.without_the_deleted(settings, click.interaction.guild)
        await click.show_private(
            server_settings.overview(in_force, games, warnings, rows, click.words)
        )

    @on("admin.change")
    async def change(self, click: Click) -> None:
        settings, topic = await self.services.servers.settings(click.guild), click.custom_id.value
        if game := self._defaults(settings).get(topic):
            await click.open_form(server_settings.game_form(settings, topic, game, click.words))
        else:
            in_force = places.without_the_deleted(settings, click.interaction.guild)
            await click.open_form(FORMS[topic](in_force, click.words))

    @on("admin.save")
    async def save(self, click: Click) -> None:
        await self.services.servers.change(click.guild, partial(self._edited, click))
        await self.show(click)

    @on("admin.ask-reset")
    async def ask_reset(self, click: Click) -> None:
        await click.show_private(server_settings.confirm_reset(click.words))

    @on("admin.reset")
    async def reset(self, click: Click) -> None:
        await Eraser(self.services.database).reset_scoreboard(click.guild)
        await click.show_private(parts.note(click.words("admin-was-reset")))

    def _defaults(self, settings: ServerSettings) -> dict[str, server_settings.Defaults]:
        return {
            name: server_settings.Defaults(
                self.services.screens[name], usual_options(settings, game)
            )
            for name, game in self.services.games.items()
            if game.options_type is not NoOptions or self.services.screens[name].has_levels
        }

    def _edited(self, click: Click, settings: ServerSettings) -> ServerSettings:
        values, topic = click.values, click.custom_id.value
        if topic == "speech":
            return replace(
                settings, language=spoken(values["language"]), seasonal=bool(values["seasonal"])
            )
        if topic == "reports":
            return replace(settings, reports=int(values.get("reports") or 0) or None)
        if topic == "tables":
            return replace(
                settings,
                pace=Pace(values["pace"]).value,
                channels=tuple(map(int, click.lists.get("channels", ()))),
                threads=bool(values["threads"]),
                role=int(values.get("role") or 0) or None,
            )
        options = json.loads(codec.dump(self.services.screens[topic].read_options(values)))
        level = Level(values.get("level", settings.level)).value
        return replace(settings, options=settings.options | {topic: options}, level=level)


def _warnings(settings: ServerSettings, click: Click) -> list[str]:
    """Settings that a deletion, or Discord's permissions as they are in this channel, defeat."""
    may, guild = click.interaction.app_permissions, click.interaction.guild
    role = guild.get_role(settings.role) if guild and settings.role else None
    left = places.without_the_deleted(settings, guild)
    troubles = {
        "admin-warning-channels": settings.channels and not left.channels,
        "admin-warning-threads": settings.threads and not may.create_public_threads,
        "admin-warning-role": role and not (role.mentionable or may.mention_everyone),
        "admin-warning-reports": left.reports and not reports.can_post(guild, left.reports),
        "admin-warning-reports-deleted": settings.reports and not left.reports,
    }
    return [key for key, applies in troubles.items() if applies]
