"""What the passing of time does to a table."""

from dataclasses import replace

from bot.tables import computers, lobby, pausing, play, seats, time_limits, timing
from bot.tables.model import Change, Table
from bot.tables.types import Call, DmKind, Happening, Notice, Ping, Place, Status


def tick(table: Table, now: float) -> Change:
    """Do whatever has fallen due. It goes by the table as it is now, so no old timer can fire."""

    def due(moment: float | None) -> bool:
        return moment is not None and moment <= now

    if not table.status.is_open:
        return Change(table)
    table = replace(table, motions=tuple(m for m in table.motions if not due(m.until)))
    change, clock = Change(table), table.timing
    if due(timing.limit_due_at(table)):
        return time_limits.reached(change, now)
    if clock.paused_at:
        if not due(timing.pause_ends(table)):
            return change
        is_dropped = timing.is_cut_off(clock) or timing.waits_for_a_tap(table)
        return play.stop(change, now) if is_dropped else pausing.resumed(table, now)
    if due(clock.computer_at):
        return computers.move(change.having(timing=replace(clock, computer_at=None)), now)
    if due(timing.expires_at(clock)):
        return _time_is_up(change, now)
    if any(map(due, clock.nudges)):
        later = tuple(moment for moment in clock.nudges if not due(moment))
        return _nudge(change.having(timing=replace(clock, nudges=later)))
    return change


def go_on_if_cut_short(change: Change, now: float) -> Change:
    """At once, with no grace, unless somebody is still owed time."""
    clock = change.table.timing
    is_due = not clock.paused_at and (timing.closes_at(clock) or now) <= now
    return _time_is_up(change, now) if is_due else change


def _time_is_up(change: Change, now: float) -> Change:
    table = change.table
    if table.status is Status.LOBBY:
        return lobby.time_is_up(change, now)
    if not table.present:
        return seats.desert(change, now)
    late = table.awaited & table.present.keys()
    if late and table.place is Place.OWN_DM and not table.timing.fuse:
        return _wait_for_them(change, now)
    if late and not table.asks_in_secret:
        change = change.having(
            notice=Notice(Happening.MISSED, min(late) if len(late) == 1 else None)
        )
    if table.timing.fuse:
        return play.advance(
            change.having(idle=table.idle | late), table.game.expire(table.state), now
        )
    change = change.having(missed_once=table.missed_once | late)
    change = play.advance(change, table.game.expire(table.state), now)
    for seat in sorted(late & table.missed_once):
        if change.table.asking:
            change = seats.vacate(change, seat, Happening.ABSENT, now)
    return change


def _wait_for_them(change: Change, now: float) -> Change:
    """Only computers are kept waiting, so the game pauses and no move is missed."""
    clock = timing.restart(change.table, now).timing
    return change.having(timing=replace(clock, paused_at=now, nudges=()))


def _nudge(change: Change) -> Change:
    table = change.table
    late = sorted(table.awaited & table.present.keys())
    if table.asks_in_secret:
        return replace(change, letters=frozenset((DmKind.NUDGE, seat) for seat in late))
    users = tuple(table.people[seat].user for seat in late)
    return replace(change, ping=Ping(Call.YOUR_MOVE, users) if users else None)
