"""A card typed into a form, by an owner or as a player's suggestion."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.cogs.base import TableCog, on
from bot.cogs.services import Services
from bot.delivery.click import Click
from bot.packs.cards import PackCard, PackError
from bot.packs.cells import card_from
from bot.packs.library import Suggestion
from bot.screens import card_forms, packs, parts
from bot.storage.errors import StorageError


async def open_form(click: Click, submit_to: str) -> None:
    typed = [click.kept(place) for place in range(len(card_forms.TYPED))]
    address = replace(click.address, action=submit_to)
    await click.open_form(card_forms.form(address, typed, click.words))


async def receive(
    services: Services, click: Click, keep: Callable[[PackCard], Awaitable[object]], reopen: str
) -> bool:
    """False if the card was refused, and so handed back."""
    try:
        await keep(card_from(card_forms.cells(click.values)))
    except PackError as error:
        cause = packs.cause(error, click.words)
    except StorageError:
        cause = click.words("refused-storage")
    else:
        return True
    address = replace(click.address, action=reopen)
    refusal = card_forms.handed_back(cause, click.values, address, click.words)
    await services.courier.panels.note(click, refusal)
    return False


class SuggestionsCog(TableCog):
    @on("suggest.form")
    async def form(self, click: Click) -> None:
        await open_form(click, "suggest.send")

    @on("suggest.send")
    async def send(self, click: Click) -> None:
        async def suggest(card: PackCard) -> None:
            await self.services.servers.house(click.guild)  # so that it is found at its removal
            suggestion = Suggestion(click.request.id, click.user, card)
            await self.services.library.suggest(click.guild, suggestion)

        if await receive(self.services, click, suggest, reopen="suggest.form"):
            await click.rewhisper(parts.note(click.words("packs-suggested")))
