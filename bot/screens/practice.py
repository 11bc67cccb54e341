"""A practice game's one private message: the real table and the real panel, with coaching.

Nothing is stored. Each control carries the learner's choices so far, and each click replays them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Part, Picture, Screen, button
from bot.tables.types import Computer, Pace, Person, Status
from bot.tables.views import AnyView, TableView
from rules.game import AnyGame, Level, Seat

LEARNER: Seat = 0
CUSTOM_ID_ROOM = 100

# From a real control's custom id to its own in practice. None leaves the control out.
Reroute = Callable[[CustomId], CustomId | None]


def table_view(
    game: AnyGame,
    in_play: Any,
    learner: Person,
    seats: int,
    words: Words,
    *,
    awaited: frozenset[Seat] = frozenset(),
    log: Sequence[Any] = (),
) -> AnyView:
    """The learner's view of a table of computers, with no clock. Given a log, the game is over.

    `in_play` is the game's own view. For the public's, replace it and `seat`.
    """
    return TableView(
        id=0,
        guild=0,
        channel=0,
        game=game.name,
        language=words.language,
        own_language=words.language,
        sizes=game.players,
        options=game.options_type(),
        pace=Pace.RELAXED,
        level=Level.NORMAL,
        estimate=0,
        status=Status.FINISHED if log else Status.PLAYING,
        prompt=0,
        players=(learner, *map(Computer, range(1, seats))),
        host=LEARNER,
        is_rematch=False,
        seats_computers=True,
        has_stand_ins=game.has_stand_ins,
        volunteers=frozenset(),
        roll_call=frozenset(),
        away=frozenset(),
        deserted=False,
        paused=False,
        barred=False,
        notice=None,
        polls=(),
        deadline=None,
        awaited=awaited,
        seat=LEARNER,
        open_seats=(),
        suspects=(),
        first_game=False,  # the coaching takes the place of a first game's hints
        log=tuple(log),
        guessers=(),
        in_play=in_play,
        version=0,
    )


def screen(
    coaching: str,
    table: Sequence[Part | str | None],
    panel: Screen | None,
    reroute: Reroute,
    *own_buttons: Part,
    footer: str | None = None,
) -> Screen:
    """`own_buttons` belong to the practice itself: they go last, and are not rerouted."""

    def reroute_table(real: CustomId) -> CustomId | None:
        return None if real.action == "game.panel" else reroute(real)  # it is just below

    message = parts.screen(
        coaching,
        *_rerouted(parts.screen(*table).children, reroute_table),
        *_rerouted(panel.children if panel else (), reroute),
        parts.row(*own_buttons) if own_buttons else None,
        parts.small(footer),
        accent=None,
    )
    message.pictures = [part for part in message.walk_children() if isinstance(part, Picture)]
    return message


def closing_buttons(game: str, again: CustomId, words: Words) -> list[Part]:
    start = CustomId("game.start", value=game)
    return [
        button(words("practice-button-again"), again, ButtonStyle.primary),
        button(words("practice-button-real"), start, ButtonStyle.success),
    ]


def _rerouted(items: Iterable[Part], reroute: Reroute) -> Iterator[Part]:
    """Discord refuses an empty row or container, and a section with nothing beside it."""
    for item in items:
        match item:
            case ui.Container():
                if inside := list(_rerouted(item.children, reroute)):
                    yield ui.Container(*inside, accent_colour=item.accent_colour)
            case ui.ActionRow():
                if inside := list(_rerouted(item.children, reroute)):
                    yield parts.row(*inside)
            case ui.Section():
                yield from [item] if any(_rerouted([item.accessory], reroute)) else item.children
            case ui.Button() | ui.Select():
                real = CustomId.parse(item.custom_id or "")
                if real and (custom_id := reroute(real)):
                    item.custom_id = _checked(custom_id)
                    yield item
            case _:
                yield item


def _checked(custom_id: CustomId) -> str:
    if len(text := str(custom_id)) > CUSTOM_ID_ROOM:
        raise ValueError(f"too many choices for one custom id: {text}")
    return text
