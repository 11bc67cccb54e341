"""Private screens that follow their table: drawn again after each commit, while they apply."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.locales import Words
from bot.screens.parts import Screen
from bot.tables.types import Hold, TableRefusal
from bot.tables.views import AnyView
from rules.game import Refusal

Draw = Callable[[AnyView, Words], Screen]
Lasts = Callable[[AnyView], bool]


@dataclass(frozen=True, slots=True)
class Page:
    draw: Draw
    lasts: Lasts


@dataclass(frozen=True, slots=True)
class Live:
    """What to show of one person's view: a page, or without one their panel."""

    view: AnyView
    page: Page | None = None


def page(view: AnyView, draw: Draw, lasts: Lasts | None = None) -> Live:
    """It goes when the reader loses their seat or the game ends, whatever `lasts` says."""
    same_part = unchanged(view, _part)
    applies = lasts or unchanged(view, lambda view: view.prompt)
    return Live(view, Page(draw, lambda view: same_part(view) and applies(view)))


def message(view: AnyView, draw: Draw, refusal: Refusal | None = None) -> Live:
    """A refusal or a confirmation, which goes with its cause. No secret move can end it."""
    is_about_table = isinstance(refusal, TableRefusal) and refusal is not TableRefusal.MOVED_ON
    return page(view, draw, unchanged(view, _seating if is_about_table else _turn))


def always(view: AnyView) -> bool:
    return True


def unchanged(view: AnyView, facts: Callable[[AnyView], object]) -> Lasts:
    before = facts(view)
    return lambda view: facts(view) == before


def _part(view: AnyView) -> object:
    return view.status, view.seat, view.seat in view.away


def _seating(view: AnyView) -> object:
    votes = [poll.target for poll in view.polls]
    paused = view.paused and view.hold is not Hold.QUIET  # which the same tap has just ended
    return view.players, view.away, view.host, view.options, view.roll_call, paused, votes


def _turn(view: AnyView) -> object:
    return _seating(view), view.prompt, view.awaited
