"""The public message of a table, whatever its game and however far along."""

from typing import Any, assert_never

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.screens import parts, series, table_controls
from bot.screens.custom_id import CustomId
from bot.screens.game import GameScreens
from bot.screens.lobby import lobby
from bot.screens.names import Names
from bot.screens.parts import Part, Screen, any_time, button, lines, small
from bot.screens.shortcuts import shortcuts
from bot.tables.types import Status
from bot.tables.views import AnyView

GUESSERS_SHOWN, GUESSERS_ON_ENDING = 5, 2
GREY = 0x80848E
PHONE_ROW = 3  # buttons with words that fit side by side


def table(view: AnyView, game: GameScreens, words: Words) -> Screen:
    match view.status:
        case Status.LOBBY:
            return lobby(view, game, words)
        case Status.PLAYING:
            return parts.screen(*_joined(game.table(view, words), table_controls.foot(view, words)))
        case Status.FINISHED | Status.STOPPED:
            return _ending(view, game, words)
        case Status.CLOSED:
            return _closed(view, words)
        case _:
            assert_never(view.status)


def rounds_over(view: AnyView, game: GameScreens) -> int:
    """How many records belong above the table."""
    return game.records.count(view) if game.records and view.in_play is not None else 0


def record(view: AnyView, game: GameScreens, played: Any, words: Words) -> Screen:
    assert game.records
    return parts.screen(*game.records.draw(view, played, words), accent=GREY)


def placeholder(words: Words) -> Screen:
    """What a table's next message shows until it is saved. A crash may leave it behind."""
    return parts.screen(small(words("table-goes-on")), accent=None)


def erased(table_id: int, words: Words) -> Screen:
    """In place of an ending that quoted the players."""
    again = CustomId("table.rematch", table_id)
    return parts.note(
        words("refused-erased"), button(words("button-rematch"), again, ButtonStyle.success)
    )


def replay(view: AnyView, game: GameScreens, step: int, words: Words) -> Screen:
    last = game.replay_steps(view) - 1
    step = min(max(step, 0), last)
    # Next comes first, so that it stays under the finger as the others come and go.
    moves = {"next": step + 1, "back": step - 1, "first": 0, "last": last}
    buttons = [
        button(words(f"button-{name}"), any_time(view, "game.replay", f"{to}.{name}"))
        for name, to in moves.items()
        if to != step and 0 <= to <= last
    ]
    position = small(words("replay-step", step=step + 1, steps=last + 1))
    return parts.screen(
        lines(game.replay(view, step, words), position), parts.row(*buttons) if buttons else None
    )


def details(view: AnyView, game: GameScreens, words: Words, reader: int | None = None) -> Screen:
    standings = shortcuts(view, words) or small(words("table-standings", game=view.game))
    more = _guessers(view, words, GUESSERS_SHOWN, reader), series.rest(view, game, words)
    return parts.screen(*game.details(view, words), *more, standings)


def _joined(
    game: list[Part | str | None], foot: list[Part | str | None]
) -> list[Part | str | None]:
    """The foot's last button joins the game's last row if it fits, which saves a row's height."""
    match [*filter(None, game)], foot:
        case [*above, ui.ActionRow() as last], [*notices, ui.Section() as control] if len(
            last.children
        ) < PHONE_ROW and all(isinstance(item, ui.Button) for item in last.children):
            return [*above, *notices, *control.children, last.add_item(control.accessory)]
    return [*game, *foot]


def _closed(view: AnyView, words: Words) -> Screen:
    if not view.place.has_guests:
        return parts.note(words("lobby-closed", game=view.game))
    again = button(words("button-new-table"), CustomId("game.start", value=view.game))
    return parts.note(words("lobby-closed-elsewhere"), again)


def _ending(view: AnyView, game: GameScreens, words: Words) -> Screen:
    buttons = [_what_next(view, words)]
    has_more = view.guessers or view.place.has_guests or series.rest(view, game, words)
    if has_more or any(game.details(view, words)):
        buttons.append(button(words("button-details"), any_time(view, "game.details")))
    if game.replay_steps(view):
        buttons.append(button(words("button-replay"), any_time(view, "game.replay", "0.open")))
    notice = table_controls.notice(view, words) if view.status is Status.STOPPED else None
    # An audience was asked to a night's final, and should not have to look for how it did.
    gallery = small(_guessers(view, words, GUESSERS_ON_ENDING)) if view.part_of else None
    notes = lines(notice, series.line(view, game, words), gallery)
    return parts.screen(*game.ending(view, words), notes, parts.row(*buttons), accent=parts.RED)


def _what_next(view: AnyView, words: Words) -> Part:
    if view.part_of:
        return table_controls.what_next_button(view, words)
    return button(words("button-rematch"), any_time(view, "table.rematch"), ButtonStyle.success)


def _guessers(view: AnyView, words: Words, most: int, reader: int | None = None) -> str | None:
    best = [g for place, g in enumerate(view.guessers) if place < most or g.person.user == reader]
    names = Names([guesser.person for guesser in best], words)
    credited = [
        words("guesser", name=names[n], right=g.right, guesses=g.guesses)
        for n, g in enumerate(best)
    ]
    return words("guessers", guessers=words.all_of(credited)) if best else None
