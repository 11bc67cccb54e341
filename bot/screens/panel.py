"""A player's private panel, whatever the game and however far along."""

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.screens import lobby, notices, parts, table_controls
from bot.screens.custom_id import CustomId
from bot.screens.game import GameScreens
from bot.screens.parts import Screen
from bot.tables.types import Status
from bot.tables.views import AnyView


def panel(view: AnyView, game: GameScreens, words: Words) -> Screen:
    if not view.status.is_open:
        return _result(view, words)
    if view.seat is None:
        return parts.note(words("panel-no-seat"))
    if view.status is Status.LOBBY:
        return lobby.panel(view, game, words)
    if view.seat in view.away:
        away = words("panel-away", stand_in=int(view.has_stand_ins))
        return parts.note(away, table_controls.sit_button(view, words))
    return game.panel(view, words)


def expired(table_id: int, words: Words) -> Screen:
    """It holds nothing that can go out of date. Its button brings a new token."""
    fresh = CustomId("game.panel", table_id)
    button = parts.button(words("button-fresh-panel"), fresh, ButtonStyle.primary)
    return parts.note(words("panel-expired"), button)


def with_refusal(refusal: str, screen: Screen, words: Words) -> Screen:
    """The panel as it is, under one line that says why the tap did nothing."""
    line = ui.TextDisplay[Screen](words("panel-refusal", refusal=refusal))
    return parts.screen(line, *screen.children, accent=None)


def _result(view: AnyView, words: Words) -> Screen:
    if view.status is not Status.FINISHED or view.seat is None:
        return notices.over(words)
    if view.seat in view.winners:
        return parts.note(words("panel-won"))
    return parts.note(words("panel-lost" if view.seat in view.losers else "panel-not-won"))
