"""What the cogs about a server's packs share."""

from bot.cogs.base import Handler
from bot.cogs.owners import OwnersCog
from bot.delivery.click import Click
from bot.games.imp.packs import screens
from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.pack_service import PackService
from bot.screens import parts
from bot.services import Services
from bot.storage.queries.packs import PackStore


class PackOwnersCog(OwnersCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.packs = PackService(PackStore(services.database))

    async def _guarded(self, handler: Handler, click: Click) -> None:
        try:
            await super()._guarded(handler, click)
        except PackError as error:
            await self.updates.panels.note(click, parts.note(screens.cause(error, click.words)))
