"""People coming and going while a game is on."""

from dataclasses import replace

from bot.tables import fuses, lobby, play, timing
from bot.tables.model import Change, Former, Request, Table
from bot.tables.types import Computer, Happening, Notice, Status, TableRefusal
from rules.game import Refusal, Seat, TurnRefusal

MOST_SEATS_EVER = 40
MOST_FORMERS = 40
MOST_BANNED = 100  # more than the two above, so that nobody with a part in the game is let off


def leave(table: Table, request: Request, now: float) -> Change | Refusal:
    if table.status is not Status.PLAYING:
        return lobby.leave(table, request, now)
    seat = play.present_seat(table, request.user)
    if isinstance(seat, Refusal):
        return seat
    change = vacate(Change(table), seat, Happening.LEFT, now)
    return change if change.table.present else desert(change, now)


def leave_if_game_goes_on(table: Table, request: Request, now: float) -> Change | Refusal:
    change = leave(table, request, now)
    ends = isinstance(change, Change) and not change.table.status.is_open
    return TableRefusal.LAST_PERSON if ends and table.status is Status.PLAYING else change


def leave_unless_solo(table: Table, request: Request, now: float) -> Change | Refusal:
    """For the typed command, which is no slip of the thumb. Only a lone player is asked first."""
    is_solo = len(table.people) + len(table.formers) == 1
    return (leave_if_game_goes_on if is_solo else leave)(table, request, now)


def remove(change: Change, user: int, now: float) -> Change:
    """Put somebody out of this table and its rematches."""
    table = change.table
    change = change.having(banned=_banning(table, user))
    if table.status is Status.LOBBY:
        return lobby.unseat(change, {user}, now)
    seat = table.seat_of(user)
    if seat is None:
        return change
    change = play.advance(change, table.game.withdraw(table.state, seat), now)
    return vacate(change, seat, Happening.REMOVED, now) if change.table.asking else change


def _banning(table: Table, user: int) -> frozenset[int]:
    """A full list lets off the oldest accounts, which are the least likely to be throwaways."""
    played = [*table.people.values(), *(former.person for former in table.formers)]
    banned = table.banned | {user}
    outsiders = sorted(banned - {person.user for person in played} - {user})
    return banned.difference(outsiders[: max(0, len(banned) - MOST_BANNED)])


def vacate(change: Change, seat: Seat, why: Happening, now: float) -> Change:
    before = change.table
    table = replace(before, away=before.away | {seat}, notice=Notice(why, seat))
    table = replace(table, missed_once=table.missed_once - {seat}, idle=table.idle - {seat})
    if len(table.present) < 2:  # no vote can pass now
        table = replace(table, motions=())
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
    if own is None and table.part_of:
        return TableRefusal.PLAYERS_FIXED
    if table.game.has_stand_ins:
        open_to_them = table.open_seats(request.user)
        seat = next(iter(open_to_them), None) if seat is None else seat
        sat_before = own is not None or any(f.person.user == request.user for f in table.formers)
        if seat is None or seat not in open_to_them:
            return TableRefusal.ONE_HAND if sat_before else TableRefusal.NO_SEAT
        if not sat_before and len(table.formers) >= MOST_FORMERS:
            return TableRefusal.NO_SEAT
    else:
        seat = len(table.players) if own is None else own
        if len(table.players) - len(table.away) >= max(table.game.players):
            return TableRefusal.FULL
        if seat >= MOST_SEATS_EVER:
            return TableRefusal.NO_SEAT
    return _seated(table, request, seat, Happening.JOINED if own is None else Happening.BACK, now)


def make_up(change: Change, now: float) -> Change:
    """Seat computers for as long as those who have stayed are too few to go on."""
    while (table := change.table).asking and table.present and _lacks_players(table):
        seat = len(table.players)
        computer = Computer(seat - len(table.people) + 1)
        step = table.game.join(table.state, seat, lobby.name_of(computer, table.language))
        change = change.having(players=(*table.players, computer))
        change = _retimed(play.advance(change, step, now), table, now)
    return change


def _lacks_players(table: Table) -> bool:
    is_short = len(table.present) + len(table.computer_seats) < min(table.game.players)
    has_room = len(table.players) < MOST_SEATS_EVER
    return is_short and has_room and table.game.seats_computers(table.options)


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
    return replace(change, table=fuses.light(timing.restart(table, now), now))
