"""The public message of a table, whatever its game and however far along."""

from typing import assert_never

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts, table_controls
from bot.screens.game import GameScreens
from bot.screens.lobby import lobby
from bot.screens.names import Names
from bot.screens.parts import Screen, any_time, button, lines, small
from bot.tables.types import Status
from bot.tables.views import AnyView

GUESSERS_SHOWN = 5


def table(view: AnyView, game: GameScreens, words: Words) -> Screen:
    match view.status:
        case Status.LOBBY:
            return lobby(view, game, words)
        case Status.PLAYING:
            return parts.screen(*table_controls.banner(view, words), *game.table(view, words))
        case Status.FINISHED | Status.STOPPED:
            return _ending(view, game, words)
        case Status.CLOSED:
            return parts.note(words("lobby-closed", game=view.game))
        case _:
            assert_never(view.status)


def replay(view: AnyView, game: GameScreens, step: int, words: Words) -> Screen:
    last = game.replay_steps(view) - 1
    step = min(max(step, 0), last)
    moves = {"first": 0, "back": step - 1, "next": step + 1, "last": last}
    buttons = [
        button(
            words(f"button-{name}"),
            any_time(view, "game.replay", f"{to}.{name}"),
            live=to != step and 0 <= to <= last,
        )
        for name, to in moves.items()
    ]
    position = small(words("replay-step", step=step + 1, steps=last + 1))
    return parts.screen(lines(game.replay(view, step, words), position), parts.row(*buttons))


def _ending(view: AnyView, game: GameScreens, words: Words) -> Screen:
    # Beside the text, away from the buttons whose double tap may have ended the game.
    again = button(words("button-rematch"), any_time(view, "table.rematch"), ButtonStyle.success)
    review = button(words("button-replay"), any_time(view, "game.replay", "0.open"))
    return parts.screen(
        *game.ending(view, words),
        _guessers(view, words),
        table_controls.notice(view, words),
        parts.divider(),
        parts.beside(words("table-review"), review) if game.replay_steps(view) else None,
        parts.beside(words("table-again", game=view.game), again),
        accent=parts.RED,
    )


def _guessers(view: AnyView, words: Words) -> str | None:
    best = view.guessers[:GUESSERS_SHOWN]
    names = Names([guesser.person for guesser in best], words)
    credited = [
        words("guesser", name=names[n], right=g.right, guesses=g.guesses)
        for n, g in enumerate(best)
    ]
    return words("guessers", guessers=words.all_of(credited)) if best else None
