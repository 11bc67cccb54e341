"""Spectators' private guesses. Each is judged when made, and nobody hears until the end."""

from dataclasses import replace
from itertools import chain

from bot.tables.model import Change, Guess, Request, Table
from bot.tables.types import Person, Status, TableRefusal
from rules.game import PUBLIC, Refusal, Seat

MOST_GUESSERS = 100


def open_to(table: Table, user: int) -> tuple[Seat, ...]:
    """Whom this user may name: nobody, if they have ever had a seat and so know a secret."""
    if table.status is not Status.PLAYING or not _is_spectator(table, user):
        return ()
    return tuple(table.game.suspects(table.game.view(table.state, PUBLIC)))


def guess(
    table: Table, request: Request, now: float, seat: Seat | None, favourite: Seat | None = None
) -> Change | Refusal:
    """A `favourite` counts even if it is too late to name `seat`."""
    if table.status is not Status.PLAYING:
        return TableRefusal.OVER
    users = [*dict.fromkeys([*(made.person.user for made in table.guesses), request.user])]
    named = seat if seat in open_to(table, request.user) else None
    if (
        (named is None and favourite is None)
        or not _is_spectator(table, request.user)
        or len(users) > MOST_GUESSERS
    ):
        return TableRefusal.NO_GUESS
    step = table.game.spectate(table.state, users.index(request.user), named, favourite)
    if isinstance(step, Refusal):
        return step
    # Each keeps their place, which is their number in the game.
    by_user = {user: [made for made in table.guesses if made.person.user == user] for user in users}
    by_user[request.user] = [_latest(table, request.person, by_user[request.user], named)]
    return Change(replace(table, state=step.state, guesses=tuple(chain(*by_user.values()))))


def _latest(table: Table, person: Person, theirs: list[Guess], named: Seat | None) -> Guess:
    """A released snapshot may hold several guesses of theirs, which become one."""
    chapter = table.game.chapter(table.state)
    past = [made for made in theirs if made.chapter != chapter]
    standing = [made for made in theirs if made.chapter == chapter and made.named]
    was_right = any(made.right for made in standing)
    return Guess(
        person,
        chapter,
        right=was_right if named is None else named in table.game.culprits(table.state),
        earlier=sum(g.earlier for g in theirs) + sum(g.named for g in past),
        earlier_right=sum(g.earlier_right for g in theirs) + sum(g.right for g in past),
        named=named is not None or bool(standing),
    )


def _is_spectator(table: Table, user: int) -> bool:
    insiders = [*table.people.values(), *(former.person for former in table.formers)]
    return all(person.user != user for person in insiders)
