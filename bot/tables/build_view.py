"""Builds views of a table. Nothing reaches a screen except through here."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from bot.tables import fuses, guesses, lobby, series, texts, timing, votes
from bot.tables.model import Change, Table
from bot.tables.types import Person, Status
from bot.tables.views import AnyView, Guesser, Poll, TableView, Update
from rules.game import LOST, WON, Patience, Seat


def view(table: Table, user: int | None = None) -> AnyView:
    return _as_seen_by(table, _public(table), user)


def update(change: Change, user: int | None = None) -> Update:
    table = change.table
    told = [person.user for seat, person in table.present.items() if seat in change.news_for]
    public = _public(table)
    view_of = cache(partial(_as_seen_by, table, public))
    return Update(
        public=public,
        own=view_of(user),
        news={u: view_of(u) for u in told if table.status.is_open},
        ping=change.ping,
        has_letters=bool(change.letters),
        view_of=view_of,
    )


def _as_seen_by(table: Table, public: AnyView, user: int | None) -> AnyView:
    if user is None:
        return public
    seat = None if user in table.banned else table.seat_of(user)
    return replace(
        public,
        own_language=table.languages.get(user, table.language),
        seat=seat,
        open_seats=table.open_seats(user),
        suspects=guesses.open_to(table, user),
        first_game=table.first_game.get(user, False),
        in_play=public.in_play if seat is None else _in_play(table, seat),
        may_move_on=fuses.may_cut_short(table, seat),
        may_take_time=seat is not None and fuses.may_put_out(table, seat),
    )


def _in_play(table: Table, seat: Seat | None) -> Any:
    if table.state is None:
        return None
    return texts.as_shown(table, table.game.view(table.state, seat))


def _public(table: Table) -> AnyView:
    asking, clock = table.asking, table.timing
    is_beat = asking is not None and asking.patience is Patience.BEAT and bool(table.present)
    deadline = _pause_ends(table) or (None if is_beat else timing.closes_at(clock))
    return TableView(
        id=table.id,
        guild=table.guild,
        channel=table.channel,
        game=table.game.name,
        language=table.language,
        own_language=table.language,
        sizes=table.game.players,
        options=table.options,
        pace=table.pace,
        level=table.level,
        estimate=timing.estimate(table) if table.status is Status.LOBBY else 0,
        missing=lobby.missing(table) if table.status is Status.LOBBY else 0,
        status=table.status,
        prompt=table.prompt,
        players=table.players,
        host=table.seat_of(table.host),
        is_rematch=table.rematch_of is not None,
        seats_computers=table.game.seats_computers(table.options),
        has_stand_ins=table.game.has_stand_ins,
        volunteers=table.volunteer_seats,
        roll_call=table.seats_of(table.roll_call),
        away=table.away,
        deserted=not table.present,
        paused=clock.paused_at is not None,
        barred=clock.barred,
        deadline=int(deadline) if deadline and table.status.is_open else None,
        notice=table.notice,
        polls=tuple(
            Poll(table.seat_of(m.target), votes.ayes(table, m), votes.needed(table), int(m.until))
            for m in table.motions
        ),
        awaited=frozenset() if table.asks_in_secret else table.awaited,
        seat=None,
        open_seats=(),
        suspects=(),
        first_game=False,
        log=texts.log_as_shown(table),
        movers=_movers(table) if table.movers else (),
        guessers=() if table.status.is_open else _guessers(table),
        in_play=_in_play(table, None),
        version=table.version,
        hold=clock.hold,
        winners=_scoring(table, WON),
        losers=_scoring(table, LOST),
        series=series.view(table),
        time_limit=table.time_limit,
        part_of=table.part_of,
        place=table.place,
        silent=frozenset() if table.status.is_open else _silent(table),
    )


def _pause_ends(table: Table) -> float | None:
    """A time limit ends it too."""
    ends, limit = timing.pause_ends(table), table.time_limit
    if not (ends and limit) or limit.stopped_at:
        return ends
    return min(ends, limit.at + timing.OVERTIME_SECONDS * limit.is_called)


def _scoring(table: Table, statistic: str) -> frozenset[Seat]:
    if table.status is not Status.FINISHED:
        return frozenset()
    return table.seats_of(frozenset(s.user for s in table.scores if s.statistic == statistic))


def _movers(table: Table) -> tuple[Person | None, ...]:
    everyone = (*(former.person for former in table.formers), *table.people.values())
    people: dict[int | None, Person] = {person.user: person for person in everyone}
    return tuple(map(people.get, table.movers))


def _silent(table: Table) -> frozenset[Seat]:
    movers = table.seats_of(frozenset(filter(None, table.movers)))
    return (table.idle | table.missed_once) - movers


def _guessers(table: Table) -> tuple[Guesser, ...]:
    people = {guess.person.user: guess.person for guess in table.guesses}
    guessers = []
    for user, person in people.items():
        theirs = [guess for guess in table.guesses if guess.person.user == user]
        right = sum(guess.right + guess.earlier_right for guess in theirs)
        guessers.append(Guesser(person, right, sum(g.named + g.earlier for g in theirs)))
    guessers = [guesser for guesser in guessers if guesser.guesses]
    return tuple(sorted(guessers, key=lambda guesser: (-guesser.right, guesser.guesses)))
