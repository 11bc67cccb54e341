"""People coming and going while a game is on."""

from dataclasses import replace

from bot.tables import lobby, play, timing
from bot.tables.model import Change, Former, Request, Table
from bot.tables.types import Happening, Notice, Status, TableRefusal
from rules.game import Refusal, Seat, TurnRefusal

MOST_SEATS_EVER = 40


def leave(table: Table, request: Request, now: float) -> Change | Refusal:
    if table.status is not Status.PLAYING:
        return lobby.leave(table, request, now)
    seat = play.present_seat(table, request.user)
    if isinstance(seat, Refusal):
        return seat
    change = vacate(Change(table), seat, Happening.LEFT, now)
    return change if change.table.present else desert(change, now)


def remove(change: Change, user: int, now: float) -> Change:
    """Put somebody out of this table and its rematches."""
    table = change.table
    change = change.having(banned=table.banned | {user})
    if table.status is Status.LOBBY:
        return lobby.unseat(change, {user}, now)
    seat = table.seat_of(user)
    return change if seat is None else vacate(change, seat, Happening.REMOVED, now)


def vacate(change: Change, seat: Seat, why: Happening, now: float) -> Change:
    before = change.table
    table = replace(before, away=before.away | {seat}, notice=Notice(why, seat))
    table = replace(table, missed_once=table.missed_once - {seat})
    if table.present and table.seat_of(table.host) not in table.present:
        table = replace(table, host=next(iter(table.present.values())).user)
    step = table.game.leave(table.state, seat)
    return _retimed(play.advance(replace(change, table=table), step, now), before, now)


def desert(change: Change, now: float) -> Change:
    table = change.table
    return play.advance(change, table.game.desert(table.state), now) if table.asking else change


def sit(table: Table, request: Request, now: float, seat: Seat | None = None) -> Change | Refusal:
    """Take one's own seat back, take over a stand-in's, or in a game without those, a new one."""
    if table.status is not Status.PLAYING:
        return lobby.join(table, request, now)
    if request.user in table.banned:
        return TableRefusal.BANNED
    own = table.seat_of(request.user)
    if own is not None and own not in table.away:
        return TurnRefusal.UNCHANGED
    if table.game.has_stand_ins:
        open_to_them = table.open_seats(request.user)
        seat = next(iter(open_to_them), None) if seat is None else seat
        if seat is None or seat not in open_to_them:
            sat_before = any(former.person.user == request.user for former in table.formers)
            return TableRefusal.ONE_HAND if sat_before or own is not None else TableRefusal.NO_SEAT
    else:
        seat = len(table.players) if own is None else own
        if len(table.players) - len(table.away) >= max(table.game.players):
            return TableRefusal.FULL
        if seat >= MOST_SEATS_EVER:
            return TableRefusal.NO_SEAT
    return _seated(table, request, seat, Happening.JOINED if own is None else Happening.BACK, now)


def _seated(before: Table, request: Request, seat: Seat, why: Happening, now: float) -> Change:
    formers = [former for former in before.formers if former.person.user != request.user]
    if (sitter := before.people.get(seat)) and sitter.user != request.user:
        formers.append(Former(seat, sitter))
    table = replace(
        before,
        players=(*before.players[:seat], request.person, *before.players[seat + 1 :]),
        away=before.away - {seat},
        formers=tuple(formers),
        host=before.host if before.present else request.user,
        notice=Notice(why, seat),
    )
    step = table.game.join(table.state, seat, request.name)
    change = Change(table, news_for=frozenset({seat}))
    return _retimed(play.advance(change, step, now), before, now)


def _retimed(change: Change, before: Table, now: float) -> Change:
    """The deadline stands, so that coming and going buys no time, unless the table was empty."""
    table = change.table
    if before.present and table.present:
        return replace(change, table=timing.wake_computers(table, now))
    return replace(change, table=timing.restart(table, now))
