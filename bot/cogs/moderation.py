"""Taking down and reporting what players wrote."""

import asyncio
from functools import partial

import discord

from bot.cogs.base import TableCog, on
from bot.cogs.command_names import command_group, say
from bot.delivery import last_message
from bot.delivery.click import Click
from bot.delivery.reports import Reports
from bot.locales import catalog
from bot.screens import moderation as screens
from bot.screens import parts
from bot.screens.moderation import Purpose
from bot.screens.table import table as table_screen
from bot.services import Services
from bot.storage.queries.messages import MessageStore
from bot.tables import moderation
from bot.tables.types import TableRefusal
from bot.tables.views import AnyView, Text


class ModerationCog(TableCog):
    table = command_group("table", anywhere=True)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._reports = Reports(services.clock)

    @table.command(name="report", description=say("command-table-report"))
    async def report_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, partial(self._show_latest, purpose=Purpose.REPORT))

    @table.command(name="takedown", description=say("command-table-takedown"))
    async def takedown_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, partial(self._show_latest, purpose=Purpose.TAKE_DOWN))

    @on("moderation.texts")
    async def texts(self, click: Click) -> None:
        purpose, page = click.custom_id.value.split(".")
        await self._show(click, click.custom_id.table, Purpose(purpose), int(page))

    @on("moderation.earlier")
    async def earlier(self, click: Click) -> None:
        await self._show_latest(click, Purpose(click.custom_id.value))

    @on("moderation.pick")
    async def pick(self, click: Click) -> None:
        purpose = Purpose(click.custom_id.value)
        if found := await self._find(click, purpose, click.choice):
            question = screens.confirm(*found, purpose, click.words)
            await self.updates.panels.note(click, question, in_place=True)

    @on("moderation.report")
    async def report(self, click: Click) -> None:
        if not (found := await self._find(click, Purpose.REPORT, click.custom_id.value)):
            return
        view, text = found
        settings = await self.services.settings(click)
        words = catalog(click.server_language(settings))
        report = screens.report(view, text, click.request.person, words)
        result = await self._reports.send(
            click.interaction, settings.reports, f"{view.id}/{text.key}", report
        )
        await self._say(click, result, channel=f"<#{settings.reports}>")

    @on("moderation.take-down")
    async def take_down(self, click: Click) -> None:
        if not (found := await self._find(click, Purpose.TAKE_DOWN, click.custom_id.value)):
            return
        outcome = await self.ask(click, partial(moderation.take_down, text=found[1]))
        if not (update := await self.updates.accepted(click, outcome)):
            return
        view, refresh_records = update.public, self.updates.records.refresh
        if view.status.is_open:
            await self._say(click, "take-down-done")
            are_edited, _ = await asyncio.gather(
                refresh_records(view.id), self.updates.deliver(update, click)
            )
        else:
            are_edited, is_edited = await asyncio.gather(
                refresh_records(view.id), self._edit_ending(click, view)
            )
            if are_edited:
                await self._say(click, "take-down-done" if is_edited else "take-down-not-edited")
        if not are_edited:
            await self._say(click, "take-down-record-not-edited")

    async def _show_latest(self, click: Click, purpose: Purpose) -> None:
        """This channel's latest game with texts, or the one before the game that was clicked."""
        games = [name for name, game in self.services.games.items() if game.has_texts]
        before = click.custom_id.table or None
        table_id = await self.services.history.latest_game(click.channel, games, before)
        if before and table_id is None:  # the list stays, to choose from
            await self._show(click, before, purpose, 0, is_oldest=True)
        else:
            await self._show(click, table_id, purpose, 0)

    async def _show(
        self,
        click: Click,
        table_id: int | None,
        purpose: Purpose,
        page: int,
        *,
        is_oldest: bool = False,
    ) -> None:
        if found := await self._texts(click, table_id, purpose):
            menu = screens.choose(*found, purpose, page, click.words, is_oldest=is_oldest)
            await self.updates.panels.note(click, menu, in_place=True)

    async def _find(self, click: Click, purpose: Purpose, key: str) -> tuple[AnyView, Text] | None:
        if not (found := await self._texts(click, click.custom_id.table, purpose)):
            return None
        view, texts = found
        if text := next((text for text in texts if text.key == key), None):
            return view, text
        await self._say(click, TableRefusal.TEXT_GONE)
        return None

    async def _texts(
        self, click: Click, table_id: int | None, purpose: Purpose
    ) -> tuple[AnyView, list[Text]] | None:
        """What this person may choose from. With None, the click has had its answer."""
        if click.place.is_dm:
            await self._say(click, "moderation-not-in-dms")
            return None
        if purpose is Purpose.REPORT and click.place.tokens_only:
            await self._say(click, "report-without-the-bot")
            return None
        if purpose is Purpose.TAKE_DOWN and not click.request.moderator:
            await self._say(click, TableRefusal.NOT_MODERATOR)
            return None
        if (view := await self.tables.look(table_id, click.user)) is None:
            await self._say(click, "moderation-no-game")
            return None
        # Reporting one's own text would be a way to publish it in the moderators' channel.
        own = view.seat if purpose is Purpose.REPORT else None
        return view, [text for text in await self.tables.texts(view.id) if text.seat != own]

    async def _edit_ending(self, click: Click, view: AnyView) -> bool:
        client, store = click.interaction.client, MessageStore(self.services.database)
        while True:  # again if another takedown came meanwhile, since its edit may have been first
            screen = table_screen(view, self.services.screens[view.game], catalog(view.language))
            edited = await last_message.edit(client, store, view, screen)
            latest = await self.tables.look(view.id)
            if latest is None or latest.version == view.version:
                break
            view = latest
        await self.updates.table_messages.show(view)  # in case the ending is still on its way
        return edited

    async def _say(self, click: Click, key: str, **values: str) -> None:
        await self.updates.panels.note(click, parts.note(click.words(key, **values)), in_place=True)
