"""Pausing a table: by its players, or by the bot when they could not play."""

from collections.abc import Collection
from dataclasses import replace

from bot.tables import play, timing, votes
from bot.tables.model import Change, Request, Table
from bot.tables.types import Hold, Place, Status, TableRefusal
from rules.game import Refusal, TurnRefusal

LEFT_SECONDS = 10 * timing.MINUTE  # of a pause


def pause(table: Table, request: Request, now: float) -> Change | Refusal:
    if refusal := _may_not_pause(table, request, now):
        return refusal
    if table.timing.paused_at:
        return TurnRefusal.UNCHANGED
    return Change(replace(table, timing=replace(table.timing, paused_at=now)))


def resume(table: Table, request: Request, now: float) -> Change | Refusal:
    if refusal := _may_not_pause(table, request, now):
        return refusal
    return resumed(table, now) if table.timing.paused_at else TurnRefusal.UNCHANGED


def bar(table: Table, now: float) -> Change:
    """The bot may no longer write in the channel. Nobody should miss a move they cannot see."""
    if table.status is not Status.PLAYING or table.timing.barred:
        return Change(table)
    clock = replace(table.timing, paused_at=table.timing.paused_at or now, barred=True)
    return Change(replace(table, timing=clock))


def hold(table: Table, now: float, why: Hold, since: float | None = None) -> Change:
    """Stop the clock as of `since`. A table that is paused already keeps its reason."""
    clock = table.timing
    is_idle_lobby = table.status is Status.LOBBY and not table.roll_call and why is not Hold.FAULT
    is_paused = clock.paused_at and (clock.hold is not Hold.UNSEEN or why is Hold.UNSEEN)
    if not table.status.is_open or is_idle_lobby or is_paused or clock.barred:
        return Change(table)
    paused_at = clock.paused_at or min(since or now, now)
    return Change(replace(table, timing=replace(clock, paused_at=paused_at, hold=why)))


def release(table: Table, now: float, holds: Collection[Hold]) -> Change:
    is_held = table.timing.hold in holds and not table.timing.barred
    return resumed(table, now) if is_held else Change(table)


def after_start(table: Table, now: float) -> Table:
    """A fault may have been mended, and the last process's tokens are gone."""
    table = release(table, now, [Hold.FAULT]).table
    return hold(table, now, Hold.QUIET).table if table.place.tokens_only else table


def abandon(table: Table, now: float) -> Change:
    """The channel or the server is gone."""
    return play.stop(Change(table), now) if table.status.is_open else Change(table)


def give_way(table: Table, now: float, user: int) -> Change | Refusal:
    """Stop a game that was left behind, for a new one. A DM has no moderator to do that."""
    clock = table.timing
    if not table.status.is_open:
        return Change(table)
    is_theirs = clock.hold is Hold.QUIET and table.seat_of(user) is not None
    is_left = not table.present or now - (clock.paused_at or now) >= LEFT_SECONDS
    if table.place is Place.OWN_DM or (table.place.tokens_only and (is_theirs or is_left)):
        return abandon(table, now).having(notice=None)
    return TableRefusal.STILL_IN_USE


def _may_not_pause(table: Table, request: Request, now: float) -> Refusal | None:
    if table.status is Status.LOBBY and not table.timing.paused_at:
        return TableRefusal.NOT_BEGUN
    outcome = votes.may_propose(table, request, now)
    return outcome if isinstance(outcome, Refusal) else None


def resumed(table: Table, now: float) -> Change:
    clock = timing.postpone(table.timing, now - (table.timing.paused_at or now))
    return Change(replace(table, timing=replace(clock, paused_at=None, barred=False, hold=None)))
