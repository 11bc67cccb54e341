"""The commands and buttons of a server's packs. A custom id's value is `pack.detail`."""

import asyncio
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

import discord
from discord import app_commands

from bot.cogs.base import Handler, on
from bot.cogs.command_names import say
from bot.cogs.owners import OwnersCog, admin_group
from bot.delivery.click import Click
from bot.delivery.faults import best_effort
from bot.games.imp.packs import card_writing, screens
from bot.games.imp.packs.cards import CARDS_A_PACK, PackError
from bot.games.imp.packs.files.reading import check_size, read_pack
from bot.games.imp.packs.pack_service import LONGEST_NAME, Pack, PackService
from bot.screens import parts
from bot.services import Services
from bot.storage.queries.packs import PackStore

LAST_PAGE = CARDS_A_PACK


class PacksCog(OwnersCog):
    admin = admin_group()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.packs = PackService(PackStore(services.database))

    async def cog_load(self) -> None:
        self.services.settings_rows.append(self._settings_row)

    @admin.command(name="packs", description=say("command-elf-admin-packs"))
    async def packs_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show_all)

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
        upload = partial(self.upload, file=file, name=name, replacing=replace)
        await self.run(interaction, upload)

    @admin.command(name="suggestions", description=say("command-elf-admin-suggestions"))
    async def suggestions_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.review)

    @on("packs.list")
    async def show_all(self, click: Click) -> None:
        settings = await self.services.servers.settings(click.guild)
        packs = await self.packs.packs(click.guild)
        await click.show_private(screens.pack_list(packs, settings.built_in, click.words))

    @on("packs.built-in")
    async def switch_built_in(self, click: Click) -> None:
        wanted = click.custom_id.value == "1"
        await self.services.servers.change(click.guild, partial(replace, built_in=wanted))
        await self.show_all(click)

    @on("packs.open")
    async def open(self, click: Click) -> None:
        await self._show(click, await self._pack(click, int(click.choice)))

    @on("packs.page")
    async def turn(self, click: Click) -> None:
        await self._show(click, await self._pack(click), int(_detail(click)))

    @on("packs.switch")
    async def switch(self, click: Click) -> None:
        wanted = _detail(click) == "1"
        await self._show(click, await self.packs.switch(click.guild, _id(click), on=wanted))

    @on("packs.take-out")
    async def take_out(self, click: Click) -> None:
        pack = await self.packs.take_out(click.guild, _id(click), click.choice)
        await self._show(click, pack, int(_detail(click)))

    @on("packs.form")
    async def form(self, click: Click) -> None:
        await card_writing.open_form(click, "packs.add")

    @on("packs.add")
    async def add(self, click: Click) -> None:
        keep = partial(self.packs.add, click.guild, _id(click))
        if await card_writing.receive(self.services, click, keep, reopen="packs.form"):
            await self._show(click, await self._pack(click), LAST_PAGE)

    @on("packs.export")
    async def export(self, click: Click) -> None:
        await self.updates.panels.note(click, screens.export(await self._pack(click), click.words))

    @on("packs.ask-remove")
    async def ask_remove(self, click: Click) -> None:
        await click.show_private(screens.confirm_removal(await self._pack(click), click.words))

    @on("packs.remove")
    async def remove(self, click: Click) -> None:
        await self.packs.remove(click.guild, _id(click))
        await self.show_all(click)

    @on("packs.review")
    async def review(self, click: Click) -> None:
        waiting = await self.packs.suggestions(click.guild)
        await click.show_private(screens.review(waiting, click.words))

    @on("packs.settle")
    async def settle(self, click: Click) -> None:
        approved = _detail(click) == "approve"
        await self.packs.settle(click.guild, _id(click), approved=approved)
        await self.review(click)

    async def upload(
        self, click: Click, file: discord.Attachment, name: str | None, replacing: bool
    ) -> None:
        check_size(file.size)  # before it is fetched
        await click.acknowledge()
        content = None
        async with best_effort("fetch an upload"):
            content = await file.read()
        if content is None:
            raise PackError("packs-refused-fetch")
        cards = await asyncio.to_thread(read_pack, file.filename, content)
        name = name or PurePosixPath(file.title or file.filename).stem[:LONGEST_NAME]
        pack = await self.packs.upload(
            click.guild, click.request.id, name, cards, replacing=replacing
        )
        await self._show(click, pack)

    async def _guarded(self, handler: Handler, click: Click) -> None:
        try:
            await super()._guarded(handler, click)
        except PackError as error:
            await self.updates.panels.note(click, parts.note(screens.cause(error, click.words)))

    async def _settings_row(self, click: Click) -> parts.Part:
        waiting = await self.packs.store.suggestions(click.guild)
        return screens.settings_row(len(waiting), click.words)

    async def _pack(self, click: Click, pack_id: int | None = None) -> Pack:
        packs = await self.packs.packs(click.guild)
        if (pack := packs.get(_id(click) if pack_id is None else pack_id)) is None:
            raise PackError("packs-refused-gone")
        return pack

    async def _show(self, click: Click, pack: Pack, page: int = 1) -> None:
        catches = await self.packs.store.catches(click.guild)
        await click.show_private(screens.page(pack, page, catches, click.words))


def _id(click: Click) -> int:
    return int(click.custom_id.value.partition(".")[0])


def _detail(click: Click) -> str:
    return click.custom_id.value.partition(".")[2]
