"""Reading a finished game."""

from bot.locales import catalog
from bot.screens import parts
from tests.support.shown import Shown


async def details(room):
    """The text under the ending's Details button."""
    services = room.simulation.bot.services
    view = await services.tables.look(room.table_id)
    screen = parts.screen(*services.screens[view.game].details(view, catalog()))
    return Shown({"components": screen.to_components()}).text
