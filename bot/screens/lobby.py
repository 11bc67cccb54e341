"""The lobby, the same for every game: its public message, its panel and its forms."""

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts, series, table_controls
from bot.screens.custom_id import CustomId
from bot.screens.dms import sends_secrets
from bot.screens.game import GameScreens
from bot.screens.names import Names
from bot.screens.parts import Form, Part, Screen, any_time, button, lines, row, small
from bot.screens.shortcuts import shortcuts
from bot.tables.types import Computer, Pace, Place
from bot.tables.views import AnyView
from rules.game import Level

LISTED = 5  # more players than this share lines
GAP = "\N{EN SPACE}"  # between them, since Discord would draw two plain spaces as one


def lobby(view: AnyView, game: GameScreens, words: Words) -> Screen:
    names = Names.of(view, words)
    heading = "lobby-rematch" if view.is_rematch else "lobby-heading"
    is_pitched = not view.is_rematch and len(view.players) <= LISTED
    return parts.screen(
        lines(
            words(heading, title=words(f"{view.game}-title"), length=_length(view, words)),
            small(words(f"{view.game}-pitch")) if is_pitched else None,
        ),
        lines(
            _seats(view, names, words),
            series.line(view, game, words),
            small(_unusual(view, game, words)),
        ),
        lines(
            _next_step(view, names, words),
            small(_about_dms(view, words)) if sends_secrets(game) and _has_room(view) else None,
        ),
        _add_computers(view, words),
        row(*_main_buttons(view, words)),
        *table_controls.foot(view, words),
    )


def panel(view: AnyView, game: GameScreens, words: Words, *, for_host: bool = False) -> Screen:
    """What a seated player has in private. It says nothing of the others, so it seldom changes.

    `for_host` gives the host's buttons to somebody who may act for a host who has gone quiet.
    """
    is_host = view.seat == view.host
    leave = button(words("button-leave"), any_time(view, "lobby.leave"))
    return parts.screen(
        words("lobby-hosting" if is_host else "lobby-seated"),
        row(*extras) if (extras := game.lobby_buttons(view, words)) else None,
        row(_rules_button(view, words), leave),
        shortcuts(view, words),
        # The foot appears where Join or More was just tapped, so it holds no move.
        row(*_host_buttons(view, words)) if is_host or for_host else small(words("lobby-private")),
        accent=None,
    )


def for_visitor(view: AnyView, game: GameScreens, words: Words) -> Screen:
    """What More shows to somebody without a seat: every option, usual or not, and the rules."""
    options = [*game.options_summary(view.options, words), words(f"pace-{view.pace}")]
    level = words(f"level-{view.level}") if _level_matters(view, game) else None
    return parts.screen(
        lines(*options, level), row(_rules_button(view, words)), shortcuts(view, words)
    )


def options_form(view: AnyView, game: GameScreens, words: Words) -> Form:
    return parts.form(
        any_time(view, "lobby.configure", view.game),
        words("options-title"),
        *game.options_fields(view, words),
        pace_field(view.pace, words, view.place),
    )


def computers_form(view: AnyView, game: GameScreens, words: Words) -> Form:
    seated = _computers(view)
    most = max(view.sizes) - len(view.players) + seated if view.seats_computers else seated
    numbers = {str(n): words("lobby-choice-computers", count=n) for n in range(most + 1)}
    return parts.form(
        any_time(view, "lobby.set-computers"),
        words("lobby-computers-title"),
        parts.field(
            words("lobby-field-computers"),
            parts.menu("computers", numbers, chosen=str(seated)),
            words("lobby-about-computers"),
        ),
        level_field(view.level, words) if game.has_levels else None,
    )


def pace_field(chosen: str, words: Words, place: Place = Place.SERVER) -> Part:
    paces = parts.menu("pace", {p.value: words(f"pace-{p}") for p in place.paces}, chosen=chosen)
    return parts.field(words("pace-field"), paces, words("pace-about"))


def level_field(chosen: str, words: Words) -> Part:
    levels = parts.menu("level", {v.value: words(f"level-{v}") for v in Level}, chosen=chosen)
    return parts.field(words("level-field"), levels)


def _seats(view: AnyView, names: Names, words: Words) -> str:
    seats = [
        words("lobby-host" if seat == view.host else "lobby-seat", name=names.in_full(seat))
        for seat in range(len(view.players))
    ]
    if len(seats) <= LISTED:
        return lines(*seats)
    return GAP.join(seat.replace(" ", "\N{NO-BREAK SPACE}") for seat in seats)


def _about_dms(view: AnyView, words: Words) -> str:
    return words("lobby-dms-if-possible" if view.place.tokens_only else "lobby-dms")


def _length(view: AnyView, words: Words) -> str:
    minutes = view.estimate / 60
    if view.pace is Pace.SLOW:
        return words("lobby-days", days=round(minutes / 60 / 24))
    return words("lobby-minutes", minutes=max(5, 5 * round(minutes / 5)))


def _unusual(view: AnyView, game: GameScreens, words: Words) -> str:
    options = [] if view.pace is Pace.RELAXED else [words(f"lobby-pace-{view.pace}")]
    if view.level is not Level.NORMAL and _level_matters(view, game):
        options.append(words(f"lobby-level-{view.level}"))
    return " · ".join([*options, *game.options_text(view, words)])


def _next_step(view: AnyView, names: Names, words: Words) -> str:
    when = parts.countdown(view.deadline or 0)
    if view.roll_call:
        return words("lobby-roll-call", awaited=names.all_of(view.roll_call), when=when)
    if _has_unwanted_computers(view):
        step = words("lobby-unwanted-computers")
    elif view.place is Place.OWN_DM:
        step = words("lobby-alone", missing=view.missing)
    elif view.missing:
        step = words("lobby-missing", missing=view.missing, computers=int(view.seats_computers))
    else:
        count = "lobby-ready" if _has_room(view) else "lobby-full"
        step = words(count, seated=len(view.players), most=max(view.sizes))
    return lines(step, small(words("lobby-closes", when=when)))


def _add_computers(view: AnyView, words: Words) -> Part | None:
    """In a row of its own, so that a second tap does not land on Start."""
    if view.roll_call or not (view.missing and view.seats_computers):
        return None
    # It names the number that it leads to, so a double click seats no more.
    enough = any_time(view, "lobby.computers", _computers(view) + view.missing)
    return row(button(words("button-add-computers"), enough, ButtonStyle.primary))


def _main_buttons(view: AnyView, words: Words) -> list[Part]:
    buttons = []
    if view.roll_call or _has_room(view):
        label = words("button-here" if view.roll_call else "button-join")
        buttons.append(button(label, any_time(view, "lobby.join"), ButtonStyle.success))
    if not (view.roll_call or view.missing or _has_unwanted_computers(view)):
        start = any_time(view, "lobby.start")
        buttons.append(button(words("button-start"), start, ButtonStyle.primary))
    return [*buttons, button(words("button-more"), any_time(view, "lobby.more"))]


def _host_buttons(view: AnyView, words: Words) -> list[Part]:
    buttons = [button(words("button-options"), any_time(view, "lobby.options"))]
    if _computers(view) or (view.seats_computers and _has_seats(view)):
        label = words("lobby-button-computers")
        buttons.append(button(label, any_time(view, "lobby.ask-computers")))
    return buttons


def _rules_button(view: AnyView, words: Words) -> Part:
    return button(words("button-rules"), CustomId("game.rules", value=view.game))


def _level_matters(view: AnyView, game: GameScreens) -> bool:
    return game.has_levels and bool(_computers(view))


def _computers(view: AnyView) -> int:
    return sum(isinstance(player, Computer) for player in view.players)


def _has_room(view: AnyView) -> bool:
    """For another person."""
    return _has_seats(view) and view.place is not Place.OWN_DM


def _has_seats(view: AnyView) -> bool:
    """A person takes a computer's place at a full table."""
    return len(view.players) - _computers(view) < max(view.sizes)


def _has_unwanted_computers(view: AnyView) -> bool:
    return bool(_computers(view)) and not view.seats_computers
