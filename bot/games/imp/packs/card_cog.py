"""One card: its own screen, editing it, and trying its check.

A custom id's value begins with `pack-card`, or with a suggestion's id.
"""

from dataclasses import replace

from bot.cogs.base import on
from bot.delivery.click import Click
from bot.games.imp.packs import card_forms, card_writing, screens, trial
from bot.games.imp.packs.base_cog import PackOwnersCog
from bot.games.imp.packs.cards import PackCard, PackError
from bot.games.imp.packs.pack_service import Pack, Suggestion, card_id
from bot.storage.queries.packs import OWN
from rules.imp.deck_files import idiom


class CardCog(PackOwnersCog):
    @on("card.open")
    async def open(self, click: Click) -> None:
        await self._show(click, *await self._find(click, int(click.custom_id.value), click.choice))

    @on("card.form")
    async def form(self, click: Click) -> None:
        if "." in click.custom_id.value:  # it was refused, and is handed back
            await card_writing.open_form(click, "card.save")
            return
        _, card = await self._find(click, *_target(click))
        saving = replace(click.custom_id, action="card.save")
        await click.open_form(card_forms.filled_in(card, saving, click.words))

    @on("card.save")
    async def save(self, click: Click) -> None:
        pack_id, old_id = _target(click)

        async def keep(card: PackCard) -> None:
            pack = await self.packs.edit(click.guild, pack_id, old_id, card)
            await self._show(click, pack, card, click.words("card-saved"))

        await card_writing.receive(self.services, click, keep, reopen="card.form")

    @on("card.try")
    async def try_form(self, click: Click) -> None:
        _, card = await self._to_try(click)
        trying = replace(click.custom_id, action="card.tried")
        await click.open_form(trial.form(card, trying, click.words))

    @on("card.tried")
    async def tried(self, click: Click) -> None:
        holder, card = await self._to_try(click)
        language = click.server_language(await self.services.servers.settings(click.guild))
        outcome = trial.outcome(card, click.values, idiom(language), click.words)
        if isinstance(holder, Pack):
            await self._show(click, holder, card, outcome)
            return
        others = [each for each in await self.packs.suggestions(click.guild) if each != holder]
        await click.show_private(screens.review([holder, *others], click.words, tried=outcome))

    async def _find(self, click: Click, pack_id: int, wanted: str) -> tuple[Pack, PackCard]:
        pack = await self.packs.pack(click.guild, pack_id)
        if (place := pack.place_of(wanted)) is None:
            raise PackError("packs-refused-card-gone")
        return pack, pack.cards[place]

    async def _to_try(self, click: Click) -> tuple[Pack | Suggestion, PackCard]:
        holder: Pack | Suggestion | None
        if "-" in click.custom_id.value:
            holder, card = await self._find(click, *_target(click))
        elif holder := await self.packs.suggestion(click.guild, int(click.custom_id.value)):
            card = holder.card
        else:
            raise PackError("packs-verdict-withdrawn")
        # An edit that keeps the words keeps the id, so the check may no longer be the form's.
        if not trial.suits(card, click.values):
            raise PackError("packs-refused-card-gone")
        return holder, card

    async def _show(self, click: Click, pack: Pack, card: PackCard, news: str = "") -> None:
        record = (await self.packs.store.catches(click.guild)).get(card_id(card))
        await click.show_private(screens.one_card(pack, card, record, news, click.words))


def _target(click: Click) -> tuple[int, str]:
    pack, _, card = click.custom_id.value.partition(".")[0].partition("-")
    return int(pack), OWN + card
