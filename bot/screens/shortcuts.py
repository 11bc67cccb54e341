"""Buttons in place of commands, where only whoever installed the app has those."""

from bot.locales import Words
from bot.screens.custom_id import CustomId
from bot.screens.parts import Part, any_time, button, row
from bot.tables.types import Status
from bot.tables.views import AnyView


def shortcuts(view: AnyView, words: Words) -> Part | None:
    if not view.place.has_guests:
        return None
    down = button(words("button-table-down"), any_time(view, "table.show"))
    scores = button(words("button-scores"), CustomId("game.standings", value=view.game))
    mine = button(words("button-my-data"), CustomId("me.menu"))
    buttons = {Status.LOBBY: [down, mine], Status.PLAYING: [down, scores, mine]}
    return row(*buttons.get(view.status, [scores, mine]))
