"""The lobby, the same for every game."""

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts, table_controls
from bot.screens.custom_id import CustomId
from bot.screens.dms import sends_secrets
from bot.screens.game import GameScreens
from bot.screens.names import Names
from bot.screens.parts import Form, Part, Screen, any_time, button, lines, row, small
from bot.tables.types import Computer, Pace
from bot.tables.views import AnyView
from rules.game import Level


def lobby(view: AnyView, game: GameScreens, words: Words) -> Screen:
    names = Names.of(view, words)
    seats = [
        words("lobby-host" if seat == view.host else "lobby-seat", name=names.in_full(seat))
        for seat in range(len(view.players))
    ]
    heading = "lobby-rematch" if view.is_rematch else "lobby-heading"
    return parts.screen(
        *table_controls.banner(view, words),
        lines(words(heading, title=words(f"{view.game}-title")), words(f"{view.game}-pitch")),
        parts.gap(),
        lines(words("lobby-count", seated=len(seats), most=max(view.sizes)), *seats),
        lines(
            *map(
                small,
                [
                    *game.options_text(view, words),
                    words(f"pace-{view.pace}"),
                    words(f"level-{view.level}") if game.has_levels and _computers(view) else None,
                    _length(view, words),
                    words("lobby-dms") if sends_secrets(game) else None,
                ],
            )
        ),
        parts.divider(),
        _next_step(view, names, words),
        row(*extras) if (extras := game.lobby_buttons(view, words)) else None,
        _computer_buttons(view, words),
        row(
            button(words("button-options"), any_time(view, "lobby.options")),
            button(words("button-rules"), CustomId("game.rules", value=view.game)),
        ),
        row(
            button(
                words("button-here" if view.roll_call else "button-join"),
                any_time(view, "lobby.join"),
                ButtonStyle.success,
            ),
            button(words("button-leave"), any_time(view, "lobby.leave")),
            button(words("button-start"), any_time(view, "lobby.start"), ButtonStyle.primary),
        ),
    )


def panel(view: AnyView, game: GameScreens, words: Words) -> Screen:
    """What a seated player has in private. It says nothing of the others, so it seldom changes."""
    is_host = view.seat == view.host
    # Leave is beside the text and the last row has no move, since it appears where Join was.
    leave = button(words("button-leave"), any_time(view, "lobby.leave"))
    return parts.screen(
        parts.beside(words("lobby-hosting" if is_host else "lobby-seated"), leave),
        row(*extras) if (extras := game.lobby_buttons(view, words)) else None,
        row(_rules_button(view, words), *(_host_buttons(view, words) if is_host else ())),
    )


def options_form(view: AnyView, game: GameScreens, words: Words) -> Form:
    custom_id = any_time(view, "lobby.configure", view.game)
    return parts.form(
        custom_id,
        words("options-title"),
        *game.options_fields(view, words),
        pace_field(view.pace, words),
        level_field(view.level, words) if game.has_levels else None,
    )


def pace_field(chosen: str, words: Words) -> Part:
    paces = parts.menu("pace", {p.value: words(f"pace-{p}") for p in Pace}, chosen=chosen)
    return parts.field(words("pace-field"), paces, words("pace-about"))


def level_field(chosen: str, words: Words) -> Part:
    levels = parts.menu("level", {v.value: words(f"level-{v}") for v in Level}, chosen=chosen)
    return parts.field(words("level-field"), levels)


def _rules_button(view: AnyView, words: Words) -> Part:
    return button(words("button-rules"), CustomId("game.rules", value=view.game))


def _host_buttons(view: AnyView, words: Words) -> list[Part]:
    return [button(words("button-options"), any_time(view, "lobby.options"))]


def _length(view: AnyView, words: Words) -> str:
    minutes = view.estimate / 60
    if view.pace is Pace.SLOW:
        return words("lobby-days", days=round(minutes / 60 / 24))
    return words("lobby-minutes", minutes=max(5, 5 * round(minutes / 5)))


def _computers(view: AnyView) -> int:
    return sum(isinstance(player, Computer) for player in view.players)


def _next_step(view: AnyView, names: Names, words: Words) -> str:
    when = parts.countdown(view.deadline or 0)
    if view.roll_call:
        return words("lobby-roll-call", awaited=names.all_of(view.roll_call), when=when)
    missing = min(view.sizes) - len(view.players)
    asked = "lobby-missing" if missing > 0 else "lobby-ready"
    return lines(
        words(asked, missing=missing, computers=int(view.seats_computers)),
        small(words("lobby-closes", when=when)),
    )


def _computer_buttons(view: AnyView, words: Words) -> Part | None:
    # Each button names the number that it leads to, so a double click seats no more.
    computers = _computers(view)
    if not computers and not view.seats_computers:
        return None
    more = computers + max(1, min(view.sizes) - len(view.players))
    return row(
        button(
            words("button-add-computers"),
            any_time(view, "lobby.computers", more),
            live=view.seats_computers and len(view.players) < max(view.sizes),
        ),
        button(
            words("button-remove-computer"),
            any_time(view, "lobby.computers", max(0, computers - 1)),
            live=computers > 0,
        ),
    )
