"""A table at one moment, and what it takes to change one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from bot.tables.terms import Person, Ping, Player, Status
from rules.game import AnyGame, Event, Refusal, Seat


@dataclass(frozen=True, slots=True)
class Timing:
    deadline: float | None = None
    nudge_at: float | None = None
    computer_at: float | None = None


@dataclass(frozen=True, slots=True)
class Score:
    user: int
    statistic: str
    amount: int


@dataclass(frozen=True, slots=True)
class Table:
    """Stored as a snapshot: a new field needs a default, and any other change a new format."""

    id: int
    guild: int
    channel: int
    game: AnyGame
    options: Any
    seed: int
    host: int
    players: tuple[Player, ...]  # once the game is on, the index is the seat
    status: Status = Status.LOBBY
    state: Any = None
    version: int = 0  # rises with every commit
    prompt: int = 0  # rises only when the question to the players changes
    timing: Timing = Timing()
    scores: tuple[Score, ...] = ()  # held back until the game is finished
    rematch_of: int | None = None
    circle_before: tuple[Player, ...] = ()
    handled: tuple[int, ...] = ()  # the latest interaction ids, so that each counts once

    @property
    def people(self) -> dict[Seat, Person]:
        return {seat: p for seat, p in enumerate(self.players) if isinstance(p, Person)}

    def seat_of(self, user: int | None) -> Seat | None:
        return next((seat for seat, person in self.people.items() if person.user == user), None)


@dataclass(frozen=True, slots=True)
class Request:
    """Who is asking, and in answer to which prompt (None: whichever is current)."""

    id: int
    user: int
    name: str
    prompt: int | None = None
    moderator: bool = False

    @property
    def person(self) -> Person:
        return Person(self.user, self.name)


@dataclass(frozen=True, slots=True)
class Logged:
    user: int | None
    event: Event


@dataclass(frozen=True, slots=True)
class Change:
    """The table as it would be, and what is owed once that is committed."""

    table: Table
    log: tuple[Logged, ...] = ()
    news_for: frozenset[Seat] = frozenset()
    ping: Ping | None = None

    def having(self, **fields: Any) -> "Change":
        return replace(self, table=replace(self.table, **fields))


Operation = Callable[[Table, Request, float], Change | Refusal]
