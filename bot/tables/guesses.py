"""Spectators' private guesses. Each is judged when made, and nobody hears until the end."""

from dataclasses import replace

from bot.tables.model import Change, Guess, Request, Table
from bot.tables.types import Status, TableRefusal
from rules.game import PUBLIC, Refusal, Seat

MOST_GUESSERS = 50


def open_to(table: Table, user: int) -> tuple[Seat, ...]:
    """Whom this user may name: nobody, if they have ever had a seat and so know a secret."""
    insiders = [*table.people.values(), *(former.person for former in table.formers)]
    if table.status is not Status.PLAYING or any(person.user == user for person in insiders):
        return ()
    return tuple(table.game.suspects(table.game.view(table.state, PUBLIC)))


def guess(table: Table, request: Request, now: float, seat: Seat) -> Change | Refusal:
    if table.status is not Status.PLAYING:
        return TableRefusal.OVER
    guessers = {made.person.user for made in table.guesses} | {request.user}
    if seat not in open_to(table, request.user) or len(guessers) > MOST_GUESSERS:
        return TableRefusal.NO_GUESS
    chapter = table.game.chapter(table.state)
    # A released snapshot may hold several guesses of theirs.
    theirs = [made for made in table.guesses if made.person.user == request.user]
    others = [made for made in table.guesses if made not in theirs]
    made = Guess(
        request.person,
        chapter,
        right=seat in table.game.culprits(table.state),
        earlier=sum(g.earlier + (g.chapter != chapter) for g in theirs),
        earlier_right=sum(g.earlier_right + (g.right and g.chapter != chapter) for g in theirs),
    )
    return Change(replace(table, guesses=(*others, made)))
