"""The table on screen catches up with the database."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import zip_longest

from discord import PartialEmoji

from bot.games import installed
from bot.locales import catalog
from bot.screens import emoji
from bot.screens.table import table as render
from bot.tables import build_view
from tests.chaos import records as stored
from tests.support.shown import Shown
from tests.wire.messages import numbered

_SCREENS = {game.rules.name: game.screens for game in installed()}


@lru_cache(maxsize=200)
def expected(row, records, uploaded=(), has_picture=True, takedowns=None):
    emoji.use({each.name: each for each in uploaded})
    table = stored.table(row)
    table = replace(table, takedowns=table.takedowns[:takedowns])
    if not table.status.is_open:
        table = replace(table, log=records.log(table), movers=records.movers(table))
        table = replace(table, tally=records.tally(table))
    elif table.extends_series and table.state is None:
        before = stored.table(records.row(table.rematch_of))
        table = replace(table, circle_before=before.players, tally=records.tally(before))
    screen = render(build_view.view(table), _SCREENS[row["game"]], catalog())
    return numbered((screen if has_picture else screen.without_pictures()).to_components())


def breaches(row, records, channel, deleted):
    """`deleted` holds the ids of the messages that people removed."""
    message_id = str(row["message_id"])
    if message := channel.find(message_id):
        uploaded = _emoji_behind(message, channel.world)
        # Once Discord has refused a table's picture, the words alone are right.
        refused = any(str(row["id"]) in body for body in channel.world.faults.rejected_uploads)
        has_picture = bool(message["attachments"]) or not refused
        draw = partial(expected, row, records, uploaded, has_picture)
        if message["components"] != (components := draw()) and not _is_past_editing(
            row, message, draw
        ):
            lines = (
                Shown({"components": c}).text.split("\n")
                for c in (message["components"], components)
            )
            first = next((pair for pair in zip_longest(*lines) if pair[0] != pair[1]), "controls")
            yield f"table {row['id']} does not show version {row['version']}: {first}"
    elif row["closed_at"] is None or message_id not in deleted:  # an ending may be thrown away
        yield f"table {row['id']} has no message"


def _is_past_editing(row, message, draw):
    """With only tokens, an ending stays as it was when a text is taken down after it."""
    table = stored.table(row)
    earlier = map(draw, range(len(table.takedowns)))
    return table.place.tokens_only and row["closed_at"] and message["components"] in earlier


def _emoji_behind(message, world):
    """A bot that met a fault as it started draws text cards for a while, and that is right too."""
    uploaded = tuple(map(PartialEmoji.from_dict, world.emoji.values()))
    shown = str(message["components"])
    return uploaded if any(str(each.id) in shown for each in uploaded) else ()
