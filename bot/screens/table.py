"""The public message of a table, whatever its game and however far along."""

from typing import assert_never

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts, people
from bot.screens.game import GameScreens
from bot.screens.lobby import lobby
from bot.screens.parts import Screen, any_time, button
from bot.tables.terms import Status
from bot.tables.views import AnyView


def table(view: AnyView, game: GameScreens, words: Words) -> Screen:
    match view.status:
        case Status.LOBBY:
            return lobby(view, game, words)
        case Status.PLAYING:
            return parts.screen(*people.banner(view, words), *game.table(view, words))
        case Status.FINISHED | Status.STOPPED:
            # Beside the text, away from the buttons whose double tap may have ended the game.
            again = button(
                words("button-rematch"), any_time(view, "table.rematch"), ButtonStyle.success
            )
            rematch = parts.beside(words("table-again", game=view.game), again)
            return parts.screen(
                *game.ending(view, words),
                people.notice(view, words),
                parts.rule(),
                rematch,
                accent=parts.RED,
            )
        case Status.CLOSED:
            return parts.note(words("lobby-closed", game=view.game))
        case _:
            assert_never(view.status)
