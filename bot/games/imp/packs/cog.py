"""The commands and buttons of a server's packs. A custom id's value is `pack.detail`."""

from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from bot.cogs.base import on
from bot.cogs.command_names import say
from bot.cogs.owners import admin_group
from bot.delivery.click import Click
from bot.games.imp.packs import card_writing, screens
from bot.games.imp.packs.base_cog import PackOwnersCog
from bot.games.imp.packs.cards import CARDS_A_PACK, PackCard, PackError
from bot.games.imp.packs.pack_service import Pack
from bot.screens import parts
from bot.services import Services
from bot.storage.queries.packs import OWN

LAST_PAGE = CARDS_A_PACK
VERDICTS_REMEMBERED = 200


class PacksCog(PackOwnersCog):
    admin = admin_group()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # Who gave each, so that a double tap is not taken for another owner's.
        self._settled_by: LRUCache[int, int] = LRUCache(VERDICTS_REMEMBERED)

    async def cog_load(self) -> None:
        self.services.settings_rows.append(self._settings_row)

    @admin.command(name="packs", description=say("command-elf-admin-packs"))
    async def packs_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show_all)

    @admin.command(name="suggestions", description=say("command-elf-admin-suggestions"))
    async def suggestions_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.review)

    @on("packs.list")
    async def show_all(self, click: Click) -> None:
        settings = await self.services.servers.settings(click.guild)
        packs = await self.packs.packs(click.guild)
        await click.show_private(
            screens.pack_list(packs, settings.built_in, click.words, seasonal=settings.seasonal)
        )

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
        await self._take_out(click, click.choice)

    @on("packs.drop")
    async def drop(self, click: Click) -> None:
        await self._take_out(click, OWN + _detail(click))

    @on("packs.undo")
    async def undo(self, click: Click) -> None:
        wanted = OWN + _detail(click)
        pack = await self.packs.put_back(click.guild, _id(click), wanted)
        page = screens.page_of(pack.place_of(wanted) or 0)
        await self._show(click, pack, page, click.words("packs-put-back"))

    @on("packs.form")
    async def form(self, click: Click) -> None:
        await card_writing.open_form(click, "packs.add")

    @on("packs.add")
    async def add(self, click: Click) -> None:
        async def keep(card: PackCard) -> None:
            pack = await self.packs.add(click.guild, _id(click), card)
            await self._show(click, pack, LAST_PAGE, screens.added(pack, card, click.words))

        await card_writing.receive(self.services, click, keep, reopen="packs.form")

    @on("packs.export")
    async def export(self, click: Click) -> None:
        pack, packs = await self._pack(click), await self.packs.packs(click.guild)
        await self.updates.panels.note(click, screens.export(pack, click.words, packs.values()))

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
        news = await self._settle(click, approved=_detail(click) == "approve")
        waiting = await self.packs.suggestions(click.guild)
        await click.show_private(screens.review(waiting, click.words, news=news))

    async def _settings_row(self, click: Click) -> parts.Part:
        waiting = await self.packs.store.suggestions(click.guild)
        return screens.settings_row(len(waiting), click.words)

    async def _pack(self, click: Click, pack_id: int | None = None) -> Pack:
        packs = await self.packs.packs(click.guild)
        if (pack := packs.get(_id(click) if pack_id is None else pack_id)) is None:
            raise PackError("packs-refused-gone")
        return pack

    async def _show(
        self, click: Click, pack: Pack, page: int = 1, news: parts.Part | str | None = None
    ) -> None:
        catches = await self.packs.store.catches(click.guild)
        removed = await self.packs.last_removed(click.guild, pack)
        undo = screens.removed(pack, removed, click.words) if removed else None
        await click.show_private(screens.page(pack, page, catches, click.words, news=[news, undo]))

    async def _take_out(self, click: Click, unwanted: str) -> None:
        place = (await self._pack(click)).place_of(unwanted)
        now = self.services.clock.now()
        pack = await self.packs.take_out(click.guild, _id(click), unwanted, now)
        await self._show(click, pack, screens.page_of(place or 0))

    async def _settle(self, click: Click, *, approved: bool) -> str:
        """What to tell the owner."""
        now = self.services.clock.now()
        before = await self.packs.settle(click.guild, _id(click), approved=approved, now=now)
        if before is None:
            return click.words("packs-verdict-withdrawn")
        if before.approved is None:
            self._settled_by[before.id] = click.user
            server = click.interaction.guild.name if click.interaction.guild else None
            dm = partial(screens.verdict_dm, before.card, approved, server)
            self.updates.dm_sender.tell(before.user, before.language, dm, f"verdict/{before.id}")
        elif self._settled_by.get(before.id) == click.user:
            approved = before.approved
            before = replace(before, approved=None)
        holder = await self.packs.holder_of(click.guild, before.card)
        return screens.verdict(before, approved, holder, click.words)


def _id(click: Click) -> int:
    return int(click.custom_id.value.partition(".")[0])


def _detail(click: Click) -> str:
    return click.custom_id.value.partition(".")[2]
