"""Calling a game early: at its time limit, or when whoever set that limit says so."""

from dataclasses import replace

from bot.tables import pausing, play, timing
from bot.tables.model import Change
from bot.tables.types import TimeLimit


def reached(change: Change, now: float) -> Change:
    """First the warning, then the call, and then the end of the overtime."""
    limit = change.table.time_limit
    assert limit
    if now < limit.at:
        return change.having(time_limit=replace(limit, is_near=True))
    return call(change, now, at_once=limit.is_called)


def call(change: Change, now: float, *, at_once: bool = False) -> Change:
    """A game that its players cannot see is stopped instead, so that it is not scored."""
    table = change.table
    if not table.asking or (table.time_limit and table.time_limit.is_called and not at_once):
        return change
    if timing.is_cut_off(table.timing):
        return play.stop(change, now)
    table = replace(pausing.resumed(table, now).table, time_limit=TimeLimit(now, is_called=True))
    step = table.game.call(table.state, at_once=at_once)
    return play.advance(replace(change, table=table), step, now)


def stop_clocks(change: Change, now: float) -> Change:
    """Pause the table, and its time limit too."""
    table, limit = change.table, change.table.time_limit
    if not table.asking or limit is None or limit.stopped_at:
        return change
    clock = replace(table.timing, paused_at=table.timing.paused_at or now)
    return change.having(timing=clock, time_limit=replace(limit, stopped_at=now))


def start_clocks(change: Change, now: float) -> Change:
    """Undo `stop_clocks`. A table that the bot has paused stays paused."""
    table, limit = change.table, change.table.time_limit
    if not table.asking or limit is None or limit.stopped_at is None:
        return change
    if not (table.timing.hold or table.timing.barred):
        change = change.having(timing=pausing.resumed(table, now).table.timing)
    at = limit.at + now - limit.stopped_at
    return change.having(time_limit=replace(limit, at=at, stopped_at=None))
