"""Before the game: who sits down, and with which options."""

from dataclasses import replace
from typing import Any

from bot.tables import play
from bot.tables.model import Change, Request, Table
from bot.tables.terms import Computer, Person, Player, Status, TableRefusal
from rules.game import Refusal, Setup, TurnRefusal, chance
from rules.seating import draw_seats


def join(table: Table, request: Request, now: float) -> Change | Refusal:
    if refusal := _not_a_lobby(table):
        return refusal
    if table.seat_of(request.user) is not None:
        return TableRefusal.ALREADY_SEATED
    people = (*table.people.values(), request.person)
    if len(people) > max(table.game.players):
        return TableRefusal.FULL
    # At a full table, a person takes a computer's place.
    players: tuple[Player, ...] = (*people, *_computers(table))
    return Change(replace(table, players=players[: max(table.game.players)]))


def leave(table: Table, request: Request, now: float) -> Change | Refusal:
    if refusal := _not_a_lobby(table):
        return refusal
    if table.seat_of(request.user) is None:
        return TableRefusal.NOT_SEATED
    people = [person for person in table.people.values() if person.user != request.user]
    if not people:
        return Change(replace(table, status=Status.CLOSED))
    host = people[0].user if table.host == request.user else table.host
    table = replace(table, host=host, volunteers=table.volunteers - {request.user})
    return Change(replace(table, players=(*people, *_computers(table))))


def volunteer(table: Table, request: Request, now: float) -> Change | Refusal:
    """Ask to go first, taking a seat too if need be."""
    seated = table.seat_of(request.user) is not None
    change = _not_a_lobby(table) or (Change(table) if seated else join(table, request, now))
    if isinstance(change, Refusal):
        return change
    if change.table.seat_of(request.user) in table.volunteer_seats:
        return TurnRefusal.UNCHANGED
    return change.having(volunteers=table.volunteers | {request.user})


def as_host(table: Table, request: Request, now: float) -> Change | Refusal:
    """Changes nothing, but refuses anyone who is not the host of a lobby."""
    if refusal := _not_a_lobby(table):
        return refusal
    return Change(table) if request.user == table.host else TableRefusal.NOT_HOST


def seat_computers(table: Table, request: Request, now: float, wanted: int) -> Change | Refusal:
    if isinstance(refusal := as_host(table, request, now), Refusal):
        return refusal
    if wanted == len(_computers(table)):
        return TurnRefusal.UNCHANGED
    players: tuple[Player, ...] = (*table.people.values(), *map(Computer, range(1, wanted + 1)))
    if len(players) > max(table.game.players):
        return TableRefusal.FULL
    return Change(replace(table, players=players))


def configure(table: Table, request: Request, now: float, options: Any) -> Change | Refusal:
    if isinstance(refusal := as_host(table, request, now), Refusal):
        return refusal
    return Change(replace(table, options=options))


def start(table: Table, request: Request, now: float) -> Change | Refusal:
    if isinstance(refusal := as_host(table, request, now), Refusal):
        return refusal
    if len(table.players) not in table.game.players:
        return TableRefusal.TOO_FEW
    if _computers(table) and not table.game.seats_computers(table.options):
        return TableRefusal.NO_COMPUTERS
    if unsuitable := table.game.check(table.options, len(table.players)):
        return unsuitable
    by_identity = {_identity(player): player for player in table.players}
    before = [_identity(player) for player in table.circle_before]
    circle = draw_seats(list(by_identity), before, chance(table.seed, "seats"))
    players = tuple(by_identity[identity] for identity in circle)
    table = replace(table, status=Status.PLAYING, players=players, circle_before=())
    names = tuple(player.name if isinstance(player, Person) else "" for player in players)
    step = table.game.start(
        table.options, Setup(len(players), table.seed, names, table.volunteer_seats)
    )
    return play.computers_speak(play.advance(Change(table), step, now), now)


def rematch(old: Table, request: Request, seed: int) -> Table:
    """A new lobby with the same options and computers, where only the person asking sits."""
    return Table(
        id=request.id,
        guild=old.guild,
        channel=old.channel,
        game=old.game,
        options=old.options,
        seed=seed,
        host=request.user,
        players=(request.person, *sorted(_computers(old), key=lambda player: player.number)),
        rematch_of=old.id,
        circle_before=old.players,
    )


def _not_a_lobby(table: Table) -> Refusal | None:
    if table.status is Status.LOBBY:
        return None
    return TableRefusal.BEGUN if table.status is Status.PLAYING else TableRefusal.OVER


def _computers(table: Table) -> list[Computer]:
    return [player for player in table.players if isinstance(player, Computer)]


def _identity(player: Player) -> Computer | int:
    return player if isinstance(player, Computer) else player.user
