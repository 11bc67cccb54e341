"""A table at one moment, and what it takes to change one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from bot.storage.piles import Draw
from bot.tables.terms import Errand, Person, Ping, Player, Status
from rules.game import AnyGame, Event, Prompt, Refusal, Seat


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
    volunteers: frozenset[int] = frozenset()  # users who asked to go first
    rematch_of: int | None = None
    circle_before: tuple[Player, ...] = ()
    handled: tuple[int, ...] = ()  # the latest interaction ids, so that each counts once

    @property
    def people(self) -> dict[Seat, Person]:
        return {seat: p for seat, p in enumerate(self.players) if isinstance(p, Person)}

    @property
    def volunteer_seats(self) -> frozenset[Seat]:
        return frozenset(s for s, person in self.people.items() if person.user in self.volunteers)

    @property
    def asking(self) -> Prompt | None:
        return self.game.prompt(self.state) if self.status is Status.PLAYING else None

    @property
    def asks_in_secret(self) -> bool:
        return self.asking is not None and self.asking.secret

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
    letters: frozenset[tuple[Errand, Seat]] = frozenset()
    draws: tuple[Draw, ...] = ()

    def having(self, **fields: Any) -> "Change":
        return replace(self, table=replace(self.table, **fields))


Operation = Callable[[Table, Request, float], Change | Refusal]
