"""/elf-me: a player's own record, preferences and data."""

import discord

from bot.cogs.base import TableCog, on
from bot.cogs.command_names import command_group, say
from bot.delivery.click import Click
from bot.locales import spoken
from bot.screens import me as screens
from bot.screens import parts, player_stats
from bot.storage.queries import personal
from bot.storage.queries.erasing import Eraser
from bot.storage.queries.preferences import Nudge


class MeCog(TableCog):
    me = command_group("elf-me", anywhere=True)

    @me.command(name="stats", description=say("command-elf-me-stats"))
    async def stats_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.stats)

    @me.command(name="notify", description=say("command-elf-me-notify"))
    async def notify_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show_preferences)

    @me.command(name="language", description=say("command-elf-me-language"))
    async def language_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show_preferences)

    @me.command(name="export", description=say("command-elf-me-export"))
    async def export_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.export)

    @me.command(name="forget", description=say("command-elf-me-forget"))
    async def forget_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.ask_forget)

    @me.command(name="privacy", description=say("command-elf-me-privacy"))
    async def privacy_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show_privacy)

    @on("me.menu")
    async def menu(self, click: Click) -> None:
        await click.send_private(screens.everything(click.words))

    @on("me.stats")
    async def stats(self, click: Click) -> None:
        await click.show_private(
            player_stats.stats(await self._results(click), self.services.screens, click.words)
        )

    @on("me.feats")
    async def feats(self, click: Click) -> None:
        await click.show_private(
            player_stats.feats(await self._results(click), self.services.screens, click.words)
        )

    @on("me.preferences")
    async def show_preferences(self, click: Click) -> None:
        chosen = await self.services.preferences.stored(click.user)
        await click.show_private(screens.preferences(chosen, click.words))

    @on("me.nudge")
    async def nudge(self, click: Click) -> None:
        await self.services.preferences.change(click.user, nudge=Nudge(click.choice))
        await self.show_preferences(click)

    @on("me.dms")
    async def dms(self, click: Click) -> None:
        await self.services.preferences.change(click.user, dms=click.choice == "on")
        await self.show_preferences(click)

    @on("me.language")
    async def language(self, click: Click) -> None:
        await self.services.preferences.change(click.user, language=spoken(click.choice))
        await self.services.choose_words(click)
        await self.show_preferences(click)

    @on("me.privacy")
    async def show_privacy(self, click: Click) -> None:
        await click.send_private(screens.privacy(self.services.privacy_url, click.words))

    @on("me.export")
    async def export(self, click: Click) -> None:
        rows = await personal.rows_about(self.services.database, click.user)
        games = [
            await self.tables.part_played(row["table_id"], click.user)
            for row in rows["participants"]
        ]
        everything = {"user_id": click.user, **rows, "games": [*filter(None, games)]}
        for name, part in self.services.exports.items():
            everything[name] = await part(rows, click.user)
        await click.send_private(screens.export(everything, click.words))

    @on("me.ask-forget")
    async def ask_forget(self, click: Click) -> None:
        chosen = await self.services.preferences.stored(click.user)
        await click.send_private(screens.confirm_forgetting(click.words, dms=chosen.dms))

    @on("me.forget")
    async def forget(self, click: Click) -> None:
        services = self.services
        for undo in services.before_forgetting:
            await undo(click.user)
        still_open = await Eraser(services.database).forget(click.user, services.clock.now())
        services.preferences.drop(click.user)
        await click.show_private(parts.note(click.words("me-forgotten", tables=still_open)))

    @on("me.keep")
    async def keep(self, click: Click) -> None:
        await click.show_private(parts.note(click.words("me-kept")))

    async def _results(self, click: Click) -> player_stats.Results:
        history = self.services.history
        return {
            game: await history.results(click.guild, game, click.user)
            for game in self.services.screens
        }
