"""During the game: moves by people, by computers and by the clock, all by one path."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.storage.queries.scoreboard import PAR
from bot.tables import fuses, series, timing
from bot.tables.model import Change, Logged, Request, Score, Table
from bot.tables.types import DmKind, Status, TableRefusal
from rules.game import LOST, PLAYED, WON, Credit, Refusal, Seat, Step, TurnRefusal


def look(table: Table, request: Request, now: float) -> Change:
    """Changes nothing, and refuses nobody."""
    return Change(table)


def as_seated(table: Table, request: Request, now: float) -> Change | Refusal:
    """Changes nothing, but refuses anyone who never had a seat or has lost it."""
    if not table.status.is_open and table.seat_of(request.user) is None:
        return TableRefusal.OVER
    seat = present_seat(table, request.user)
    return seat if isinstance(seat, Refusal) and seat is not TableRefusal.AWAY else Change(table)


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
    move = next((move for move in legal if isinstance(move, kind)), None)
    return otherwise if move is None else _muted(table, request, move) or Change(table)


def make(table: Table, request: Request, now: float, move: Any) -> Change | Refusal:
    seat = _seat(table, request)
    if isinstance(seat, Refusal):
        return seat
    step = _muted(table, request, move) or table.game.apply(table.state, seat, move)
    if isinstance(step, Refusal):
        return step
    table = replace(table, missed_once=table.missed_once - {seat}, idle=table.idle - {seat})
    change = advance(Change(table), step, now, request.user)
    return change if change.table.prompt == table.prompt else change.having(notice=None)


def make_all(table: Table, request: Request, now: float, moves: Sequence[Any]) -> Change | Refusal:
    """Several moves from one form: all of them, or none."""
    change = Change(table)
    for move in moves:
        made = make(change.table, request, now, move)
        if isinstance(made, Refusal):
            return made
        change = replace(
            made,
            log=(*change.log, *made.log),
            news_for=change.news_for | made.news_for,
            letters=change.letters | made.letters,
        )
    return change


def advance(change: Change, step: Step[Any], now: float, user: int | None = None) -> Change:
    """Take a step of the game onto the table, and restart the clock if it asks something new."""
    before = change.table
    table = replace(before, state=step.state, scores=(*before.scores, *_earned(before, step)))
    prompt = table.game.prompt(step.state)
    if before.state is None or prompt != table.game.prompt(before.state):
        status = Status.PLAYING if prompt else Status.FINISHED
        table = timing.restart(replace(table, status=status, prompt=table.prompt + 1), now)
        if prompt is None:
            table = replace(table, series=series.of_one_game(table, step.credits, now), tally=None)
    return replace(
        change,
        table=fuses.light(fuses.delay(table, step.delays, now), now),
        log=(*change.log, *(Logged(user, event) for event in step.events)),
        news_for=change.news_for | step.news_for,
        letters=change.letters | {(DmKind.SECRET, seat) for seat in step.letters_for},
    )


def stop(change: Change, now: float) -> Change:
    """End the table, with its secrets shown and nothing scored."""
    table = change.table
    if table.status is Status.LOBBY:
        return change.having(status=Status.CLOSED)
    return advance(change, table.game.stop(table.state), now).having(status=Status.STOPPED)


def _earned(table: Table, step: Step[Any]) -> list[Score]:
    """A seat's credits go to whoever has it. Those who gave it up share only in its loss."""
    people, scores = table.people, []
    counts = Counter(credit.statistic for credit in step.credits)
    for credit in step.credits:
        users = [people[credit.seat].user] if credit.seat in people else []
        lost = Credit(credit.seat, LOST) in step.credits
        if lost and credit.statistic in (PLAYED, LOST):
            users += [former.person.user for former in table.formers if former.seat == credit.seat]
        scores += [Score(user, credit.statistic, credit.amount) for user in users]
        if credit.statistic == PLAYED:
            # In a deserted game only the losers have played, and each would usually have won.
            par = (
                counts[WON] / counts[PLAYED]
                if counts[WON]
                else 1 - counts[PLAYED] / len(table.players)
            )
            scores += [Score(user, PAR, round(1000 * par)) for user in users]
    return scores


def _muted(table: Table, request: Request, move: Any) -> Refusal | None:
    return TableRefusal.MUTED if not request.may_write and table.game.publishes_text(move) else None


def _seat(table: Table, request: Request) -> Seat | Refusal:
    if table.status is not Status.PLAYING:
        return TableRefusal.OVER
    seat = present_seat(table, request.user)
    if isinstance(seat, Refusal) or request.prompt in (None, table.prompt):
        return seat
    return TableRefusal.MOVED_ON


def present_seat(table: Table, user: int) -> Seat | Refusal:
    if user in table.banned:
        return TableRefusal.BANNED
    seat = table.seat_of(user)
    if seat is None:
        return TableRefusal.NOT_SEATED
    return TableRefusal.AWAY if seat in table.away else seat
