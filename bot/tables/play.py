"""During the game: moves by people, by computers and by the clock, all by one path."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.tables import timing
from bot.tables.model import Change, Logged, Request, Score, Table, Timing
from bot.tables.terms import Call, Computer, Errand, Ping, Status, TableRefusal
from rules.game import Refusal, Seat, Step, TurnRefusal, chance


def look(table: Table, request: Request, now: float) -> Change:
    """Changes nothing, and refuses nobody."""
    return Change(table)


def as_player(table: Table, request: Request, now: float) -> Change | Refusal:
    """Changes nothing, but refuses anyone without a seat, and a click on an old prompt."""
    seat = _seat(table, request)
    return seat if isinstance(seat, Refusal) else Change(table)


def may(
    table: Table,
    request: Request,
    now: float,
    kind: type,
    otherwise: Refusal = TurnRefusal.NOT_YOUR_MOVE,
) -> Change | Refusal:
    """Changes nothing, but refuses anyone who has no legal move of this kind."""
    seat = _seat(table, request)
    if isinstance(seat, Refusal):
        return seat
    legal = table.game.legal_moves(table.game.view(table.state, seat))
    return Change(table) if any(isinstance(move, kind) for move in legal) else otherwise


def make(table: Table, request: Request, now: float, move: Any) -> Change | Refusal:
    seat = _seat(table, request)
    if isinstance(seat, Refusal):
        return seat
    step = table.game.apply(table.state, seat, move)
    return step if isinstance(step, Refusal) else advance(Change(table), step, now, request.user)


def may_stop(table: Table, request: Request, now: float) -> Change | Refusal:
    if not table.status.is_open:
        return TableRefusal.OVER
    if request.user != table.host and not request.moderator:
        return TableRefusal.MAY_NOT_STOP
    return Change(table)


def stop(table: Table, request: Request, now: float) -> Change | Refusal:
    if isinstance(refusal := may_stop(table, request, now), Refusal):
        return refusal
    if table.status is Status.LOBBY:
        return Change(replace(table, status=Status.CLOSED))
    change = advance(Change(table), table.game.stop(table.state), now, request.user)
    return change.having(status=Status.STOPPED)


def tick(table: Table, now: float) -> Change:
    """Do whatever has fallen due."""
    change, clock = Change(table), table.timing
    if clock.computer_at and clock.computer_at <= now:
        return _computers_move(change.having(timing=replace(clock, computer_at=None)), now)
    if clock.deadline and clock.deadline <= now:
        return advance(change, table.game.expire(table.state), now)
    if clock.nudge_at and clock.nudge_at <= now:
        awaited = table.game.awaited(table.state)
        users = tuple(person.user for seat, person in table.people.items() if seat in awaited)
        ping = Ping(Call.YOUR_MOVE, users) if users and not table.asks_in_secret else None
        return replace(change.having(timing=replace(clock, nudge_at=None)), ping=ping)
    return change


def advance(change: Change, step: Step[Any], now: float, user: int | None = None) -> Change:
    """Take a step of the game onto the table, and restart the clock if it asks something new."""
    before = change.table
    people = before.people
    earned = (
        Score(people[credit.seat].user, credit.statistic, credit.amount)
        for credit in step.credits
        if credit.seat in people
    )
    table = replace(before, state=step.state, scores=(*before.scores, *earned))
    prompt = table.game.prompt(step.state)
    if prompt is None:
        table = replace(table, status=Status.FINISHED, prompt=table.prompt + 1, timing=Timing())
    elif before.state is None or prompt != table.game.prompt(before.state):
        table = replace(table, prompt=table.prompt + 1)
        table = replace(table, timing=timing.for_prompt(table, prompt, now))
    return replace(
        change,
        table=table,
        log=(*change.log, *(Logged(user, event) for event in step.events)),
        news_for=change.news_for | step.news_for,
        letters=change.letters | {(Errand.SECRET, seat) for seat in step.letters_for},
    )


def computers_speak(change: Change, now: float, seats: Iterable[Seat] | None = None) -> Change:
    game = change.table.game
    for seat in _computer_seats(change.table) if seats is None else seats:
        table = change.table
        luck = chance(table.seed, "aside", table.prompt, seat)
        for move in game.computer_asides(game.view(table.state, seat), luck):
            change = _computer_makes(change, seat, move, now)
    return change


def _computers_move(change: Change, now: float) -> Change:
    game, asked = change.table.game, change.table.prompt
    for seat in _computer_seats(change.table):
        if change.table.prompt == asked and seat in game.awaited(change.table.state):
            change = computers_speak(change, now, [seat])
            if change.table.prompt == asked:
                luck = chance(change.table.seed, "move", asked, seat)
                move = game.computer_move(game.view(change.table.state, seat), luck)
                change = _computer_makes(change, seat, move, now)
    return change


def _computer_makes(change: Change, seat: Seat, move: Any, now: float) -> Change:
    step = change.table.game.apply(change.table.state, seat, move)
    if isinstance(step, Refusal):
        raise AssertionError(f"a computer's move was refused: {step}")
    return advance(change, step, now)


def _computer_seats(table: Table) -> list[Seat]:
    return [seat for seat, player in enumerate(table.players) if isinstance(player, Computer)]


def _seat(table: Table, request: Request) -> Seat | Refusal:
    if table.status is not Status.PLAYING:
        return TableRefusal.OVER
    seat = table.seat_of(request.user)
    if seat is None:
        return TableRefusal.NOT_SEATED
    return seat if request.prompt in (None, table.prompt) else TableRefusal.MOVED_ON
