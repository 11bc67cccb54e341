"""A card typed into a form, by an owner or as a player's suggestion."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.cogs.base import TableCog, on
from bot.delivery.click import Click
from bot.games.imp.packs import card_forms, screens
from bot.games.imp.packs.cards import PackCard, PackError
from bot.games.imp.packs.cells import card_from
from bot.games.imp.packs.pack_service import PackService, Suggestion
from bot.screens import parts
from bot.services import Services
from bot.storage.errors import StorageError
from bot.storage.queries.packs import PackStore


async def open_form(click: Click, submit_to: str) -> None:
    typed = [click.kept(place) for place in range(len(card_forms.TYPED))]
    custom_id = replace(click.custom_id, action=submit_to)
    await click.open_form(card_forms.form(custom_id, typed, click.words))


async def receive(
    services: Services, click: Click, keep: Callable[[PackCard], Awaitable[object]], reopen: str
) -> bool:
    """False if the card was refused, and so handed back."""
    try:
        await keep(card_from(card_forms.cells(click.values)))
    except PackError as error:
        cause = card_forms.cause(error, click.values, click.words)
    except StorageError:
        cause = click.words("refused-storage")
    else:
        return True
    custom_id = replace(click.custom_id, action=reopen)
    refusal = card_forms.handed_back(cause, click.values, custom_id, click.words)
    await services.updates.panels.note(click, refusal)
    return False


async def invite(services: Services, click: Click) -> None:
    if click.place.tokens_only:
        await services.updates.panels.note(click, parts.note(click.words("suggest-no-packs")))
        return
    earlier = await PackService(PackStore(services.database)).suggested_by(click.guild, click.user)
    await services.updates.panels.note(click, card_forms.invitation(click.words, earlier))


class SuggestionsCog(TableCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.packs = PackService(PackStore(services.database))

    @on("suggest.form")
    async def form(self, click: Click) -> None:
        await open_form(click, "suggest.send")

    @on("suggest.send")
    async def send(self, click: Click) -> None:
        async def suggest(card: PackCard) -> None:
            await self.services.servers.settings(click.guild)  # so that it is found at its removal
            suggestion = Suggestion(click.request.id, click.user, card, click.words.language)
            await self.packs.suggest(click.guild, suggestion)
            dms = self.services.preferences.of(click.user).dms
            await click.show_private(screens.thanks(card, dms, click.words))

        await receive(self.services, click, suggest, reopen="suggest.form")
