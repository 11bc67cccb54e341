"""Before the game: who sits down, and with which options."""

from collections.abc import Set
from dataclasses import replace
from typing import Any

from bot.locales import catalog
from bot.tables import computers, play, timing
from bot.tables.model import Change, Request, Table, Timing
from bot.tables.types import Call, Computer, Pace, Person, Ping, Player, Status, TableRefusal
from rules.game import Level, Refusal, Setup, TurnRefusal, chance
from rules.seating import draw_seats


def opened(table: Table, now: float) -> Change:
    return _heard_from(table, table.host, now)


def join(table: Table, request: Request, now: float) -> Change | Refusal:
    if refusal := _not_a_lobby(table):
        return refusal
    if request.user in table.banned:
        return TableRefusal.BANNED
    if request.user in table.roll_call:
        return _answered(_heard_from(table, request.user, now), {request.user}, now)
    if table.seat_of(request.user) is not None:
        return TableRefusal.ALREADY_SEATED
    people = (*table.people.values(), request.person)
    if len(people) > max(table.game.players):
        return TableRefusal.FULL
    # At a full table, a person takes a computer's place.
    players: tuple[Player, ...] = (*people, *_computers(table))
    table = replace(table, players=players[: max(table.game.players)])
    return replace(_heard_from(table, request.user, now), news_for=frozenset({len(people) - 1}))


def leave(table: Table, request: Request, now: float) -> Change | Refusal:
    if refusal := _not_a_lobby(table):
        return refusal
    if table.seat_of(request.user) is None:
        return TableRefusal.NOT_SEATED
    return unseat(Change(table), {request.user}, now)


def unseat(change: Change, users: Set[int], now: float) -> Change:
    table = change.table
    people = [person for person in table.people.values() if person.user not in users]
    if not people:
        return change.having(status=Status.CLOSED)
    change = change.having(
        players=(*people, *_computers(table)),
        host=people[0].user if table.host in users else table.host,
        volunteers=table.volunteers - users,
        heard_from={user: at for user, at in table.heard_from.items() if user not in users},
        languages={user: said for user, said in table.languages.items() if user not in users},
        motions=tuple(
            replace(motion, ayes=motion.ayes - users)
            for motion in table.motions
            if motion.target not in users
        ),
    )
    return _answered(change, users, now) if table.roll_call else change


def volunteer(table: Table, request: Request, now: float) -> Change | Refusal:
    """Ask to go first, taking a seat too if need be."""
    seated = table.seat_of(request.user) is not None
    change = _not_a_lobby(table) or (Change(table) if seated else join(table, request, now))
    if isinstance(change, Refusal):
        return change
    if request.user in table.volunteers:
        return TurnRefusal.UNCHANGED
    return change.having(volunteers=table.volunteers | {request.user})


def as_host(table: Table, request: Request, now: float) -> Change | Refusal:
    """Changes nothing, but refuses all but the host. Anyone seated may replace a quiet host."""
    if refusal := _not_a_lobby(table):
        return refusal
    stands_in = table.host in _quiet(table, now) and table.seat_of(request.user) is not None
    return Change(table) if request.user == table.host or stands_in else TableRefusal.NOT_HOST


def look(table: Table, request: Request, now: float) -> Change | Refusal:
    """Changes nothing, but refuses once the lobby is over."""
    return _not_a_lobby(table) or Change(table)


def set_computers(
    table: Table, request: Request, now: float, wanted: int, level: Level | None
) -> Change | Refusal:
    """How many, and how well they play. People who have joined meanwhile keep their seats."""
    if isinstance(refusal := as_host(table, request, now), Refusal):
        return refusal
    players = _with_computers(table, wanted)[: max(table.game.players)]
    return _hosted(replace(table, players=players, level=level or table.level), request, now)


def seat_computers(table: Table, request: Request, now: float, wanted: int) -> Change | Refusal:
    if isinstance(refusal := as_host(table, request, now), Refusal):
        return refusal
    if wanted == len(_computers(table)):
        return TurnRefusal.UNCHANGED
    players = _with_computers(table, wanted)
    if len(players) > max(table.game.players):
        return TableRefusal.FULL
    return _hosted(replace(table, players=players), request, now)


def missing(table: Table) -> int:
    """How many more players the options need."""
    game, seated = table.game, len(table.players)
    enough = (n for n in game.players if n >= seated and not game.check(table.options, n))
    return next(enough, seated) - seated


def fill_with_computers(table: Table, request: Request, now: float) -> Change | Refusal:
    """Where nobody else can join."""
    if not table.game.seats_computers(table.options):
        return TableRefusal.NEEDS_PEOPLE
    return set_computers(table, request, now, missing(table), None)


def configure(
    table: Table, request: Request, now: float, options: Any, pace: Pace, level: Level | None
) -> Change | Refusal:
    if isinstance(refusal := as_host(table, request, now), Refusal):
        return refusal
    table = replace(table, options=options, pace=pace, level=level or table.level)
    return _hosted(table, request, now)


def start(table: Table, request: Request, now: float) -> Change | Refusal:
    if isinstance(refusal := as_host(table, request, now), Refusal):
        return refusal
    if table.roll_call:
        return TableRefusal.ROLL_CALL
    if unready := _cannot_begin(table):
        return unready
    change = _hosted(table, request, now)
    if not (quiet := _quiet(change.table, now)):
        return _begin(change, now)
    clock = Timing(deadline=now + timing.allowed(table).roll_call, grace=timing.GRACE_SECONDS)
    change = change.having(roll_call=quiet, timing=clock, prompt=table.prompt + 1)
    return replace(change, ping=Ping(Call.STILL_THERE, tuple(sorted(quiet))))


def time_is_up(change: Change, now: float) -> Change:
    silent = change.table.roll_call
    return unseat(change, silent, now) if silent else change.having(status=Status.CLOSED)


def rematch(old: Table, request: Request, seed: int) -> Table:
    """A new lobby with the same options and computers, where only the person asking sits."""
    return Table(
        id=request.id,
        guild=old.guild,
        channel=old.channel,
        game=old.game,
        options=old.options,
        place=old.place,
        pace=old.pace if old.pace in old.place.paces else Pace.RELAXED,
        level=old.level,
        language=old.language,
        seed=seed,
        host=request.user,
        players=(request.person, *sorted(_computers(old), key=lambda player: player.number)),
        banned=old.banned,
        rematch_of=old.id,
        circle_before=old.players,
    )


def _begin(change: Change, now: float) -> Change:
    table = change.table
    by_identity = {_identity(player): player for player in table.players}
    before = [_identity(player) for player in table.circle_before]
    circle = draw_seats(list(by_identity), before, chance(table.seed, "seats"))
    players = tuple(by_identity[identity] for identity in circle)
    table = replace(table, players=players, circle_before=(), heard_from={})
    names = tuple(name_of(player, table.language) for player in players)
    setup = Setup(len(players), table.seed, names, table.volunteer_seats, table.computer_seats)
    step = table.game.start(table.options, setup)
    users = tuple(person.user for person in table.people.values())
    change = replace(change, table=table, ping=Ping(Call.BEGUN, users) if users[1:] else None)
    change = play.advance(change, step, now)
    return computers.speak(change, change.table.computer_seats, now)


def _cannot_begin(table: Table) -> Refusal | None:
    if len(table.players) not in table.game.players:
        return TableRefusal.TOO_FEW
    if _computers(table) and not table.game.seats_computers(table.options):
        return TableRefusal.NO_COMPUTERS
    return table.game.check(table.options, len(table.players))


def _answered(change: Change, users: Set[int], now: float) -> Change:
    """Strike people off the roll call, and when it is done, begin if enough are left."""
    change = change.having(roll_call=change.table.roll_call - users)
    if change.table.roll_call:
        return change
    table = timing.restart(replace(change.table, prompt=change.table.prompt + 1), now)
    change = replace(change, table=table)
    return change if _cannot_begin(table) else _begin(change, now)


def _hosted(table: Table, request: Request, now: float) -> Change:
    return _heard_from(replace(table, host=request.user), request.user, now)


def _heard_from(table: Table, user: int, now: float) -> Change:
    table = replace(table, heard_from=table.heard_from | {user: now})
    return Change(table if table.roll_call else timing.restart(table, now))


def _quiet(table: Table, now: float) -> frozenset[int]:
    since = now - timing.allowed(table).old_lobby
    return frozenset(user for user, at in table.heard_from.items() if at < since)


def _not_a_lobby(table: Table) -> Refusal | None:
    if table.status is Status.LOBBY:
        return None
    return TableRefusal.BEGUN if table.status is Status.PLAYING else TableRefusal.OVER


def _computers(table: Table) -> list[Computer]:
    return [player for player in table.players if isinstance(player, Computer)]


def _with_computers(table: Table, wanted: int) -> tuple[Player, ...]:
    return (*table.people.values(), *map(Computer, range(1, wanted + 1)))


def name_of(player: Player, language: str) -> str:
    return (
        player.name
        if isinstance(player, Person)
        else catalog(language)("computer-name", number=player.number)
    )


def _identity(player: Player) -> Computer | int:
    return player if isinstance(player, Computer) else player.user
