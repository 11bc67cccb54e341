"""The buttons of a server's packs. An address's value is `pack.detail`."""

import asyncio
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

import discord

from bot.cogs import card_writing
from bot.cogs.base import on
from bot.cogs.owners import OwnersCog
from bot.delivery.click import Click
from bot.delivery.faults import best_effort
from bot.packs.cards import CARDS_A_PACK, PackError
from bot.packs.library import LONGEST_NAME, Pack
from bot.packs.reading import LARGEST_FILE, read_pack
from bot.screens import packs as screens

LAST_PAGE = CARDS_A_PACK


class PacksCog(OwnersCog):
    @on("packs.list")
    async def show_all(self, click: Click) -> None:
        house = await self.services.servers.house(click.guild)
        packs = await self.services.library.packs(click.guild)
        await click.rewhisper(screens.shelf(packs, house.built_in, click.words))

    @on("packs.built-in")
    async def switch_built_in(self, click: Click) -> None:
        wanted = click.address.value == "1"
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
        await self._show(
            click, await self.services.library.switch(click.guild, _id(click), on=wanted)
        )

    @on("packs.take-out")
    async def take_out(self, click: Click) -> None:
        pack = await self.services.library.take_out(click.guild, _id(click), click.choice)
        await self._show(click, pack, int(_detail(click)))

    @on("packs.form")
    async def form(self, click: Click) -> None:
        await card_writing.open_form(click, "packs.add")

    @on("packs.add")
    async def add(self, click: Click) -> None:
        keep = partial(self.services.library.add, click.guild, _id(click))
        if await card_writing.receive(self.services, click, keep, reopen="packs.form"):
            await self._show(click, await self._pack(click), LAST_PAGE)

    @on("packs.export")
    async def export(self, click: Click) -> None:
        await self.courier.panels.note(click, screens.export(await self._pack(click), click.words))

    @on("packs.ask-remove")
    async def ask_remove(self, click: Click) -> None:
        await click.rewhisper(screens.confirm_removal(await self._pack(click), click.words))

    @on("packs.remove")
    async def remove(self, click: Click) -> None:
        await self.services.library.remove(click.guild, _id(click))
        await self.show_all(click)

    @on("packs.review")
    async def review(self, click: Click) -> None:
        waiting = await self.services.library.suggestions(click.guild)
        await click.rewhisper(screens.review(waiting, click.words))

    @on("packs.settle")
    async def settle(self, click: Click) -> None:
        approved = _detail(click) == "approve"
        await self.services.library.settle(click.guild, _id(click), approved=approved)
        await self.review(click)

    async def upload(
        self, click: Click, file: discord.Attachment, name: str | None, replacing: bool
    ) -> None:
        if file.size > LARGEST_FILE:  # refused before it is fetched
            raise PackError("packs-refused-size", most=LARGEST_FILE // 1024)
        await click.acknowledge()
        content = None
        async with best_effort("fetch an upload"):
            content = await file.read()
        if content is None:
            raise PackError("packs-refused-fetch")
        cards = await asyncio.to_thread(read_pack, file.filename, content)
        name = name or PurePosixPath(file.title or file.filename).stem[:LONGEST_NAME]
        pack = await self.services.library.upload(
            click.guild, click.request.id, name, cards, replacing=replacing
        )
        await self._show(click, pack)

    async def _pack(self, click: Click, pack_id: int | None = None) -> Pack:
        packs = await self.services.library.packs(click.guild)
        if (pack := packs.get(_id(click) if pack_id is None else pack_id)) is None:
            raise PackError("packs-refused-gone")
        return pack

    async def _show(self, click: Click, pack: Pack, page: int = 1) -> None:
        catches = await self.services.library.store.catches(click.guild)
        await click.rewhisper(screens.page(pack, page, catches, click.words))


def _id(click: Click) -> int:
    return int(click.address.value.partition(".")[0])


def _detail(click: Click) -> str:
    return click.address.value.partition(".")[2]
