"""Deletes what has been kept for as long as docs/privacy.md says."""

import logging

from bot.clock import Clock
from bot.storage.errors import Conflict, StorageError
from bot.storage.queries.erasing import (
    GAME_DAYS,
    PLACE_DAYS,
    REMOVED_CARD_DAYS,
    SERVER_DAYS,
    VERDICT_DAYS,
    Eraser,
)
from bot.storage.queries.preferences import Preferences
from bot.storage.queries.uploads import UPLOAD_DAYS
from bot.tables.timing import DAY, MINUTE

log = logging.getLogger(__name__)

ROUND_SECONDS = 10 * MINUTE


async def run_forever(clock: Clock, preferences: Preferences, eraser: Eraser | None) -> None:
    """Of several processes, one has the eraser."""
    while True:
        await clock.sleep(ROUND_SECONDS)
        try:
            await preferences.refresh()
            if eraser:
                await eraser.finish_forgetting(now := clock.now())
                await eraser.expire_games(now - GAME_DAYS * DAY)
                await eraser.expire_nights(now - GAME_DAYS * DAY)
                await eraser.expire_cards(now - VERDICT_DAYS * DAY, now - REMOVED_CARD_DAYS * DAY)
                await eraser.expire_uploads(now - UPLOAD_DAYS * DAY)
                await eraser.expire_servers(now - SERVER_DAYS * DAY)
                await eraser.expire_places(now - PLACE_DAYS * DAY)
        except (StorageError, Conflict) as error:
            log.warning("Could not tidy the database: %s", error)
