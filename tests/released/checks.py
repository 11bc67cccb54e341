"""That a released table can be shown."""

from bot.locales import catalog
from bot.screens.table import replay
from bot.screens.table import table as public_table
from bot.tables.types import Status
from tests.released.service import SCREENS
from tests.support.payloads import limit_breaches


def assert_fits(screen):
    body = {"components": screen.to_components(), "flags": 1 << 15, "allowed_mentions": {}}
    assert not limit_breaches("POST", "/channels/1/messages", body)


async def assert_can_be_reviewed(room, table_id):
    view, words = await room.tables.look(table_id), catalog()
    screens = SCREENS[view.game]
    assert view.status is Status.FINISHED
    assert view.log
    assert_fits(public_table(view, screens, words))
    for step in range(screens.replay_steps(view)):
        assert_fits(replay(view, screens, step, words))
