"""A table at one moment, and what it takes to change one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict, Unpack

from bot.storage.queries.discards import Draw
from bot.tables.types import (
    DmKind,
    Hold,
    Notice,
    Pace,
    Person,
    Ping,
    Place,
    Player,
    Status,
    TimeLimit,
)
from rules.game import AnyGame, Event, Level, Prompt, Refusal, Seat


@dataclass(frozen=True, slots=True)
class Timing:
    deadline: float | None = None
    grace: float = 0
    nudges: tuple[float, ...] = ()
    computer_at: float | None = None
    paused_at: float | None = None
    barred: bool = False  # paused because the bot may not write in the channel
    hold: Hold | None = None  # paused for another reason of the bot's
    fuse: float | None = None  # when the game goes on early, with nobody counted as absent
    delays: dict[Seat, float] = field(default_factory=dict)  # which keep the prompt open until then
    more_time: bool = False  # the fuse was put out
    hurried: bool = False  # the host has moved on


@dataclass(frozen=True, slots=True)
class Motion:
    target: int | None  # the user to remove; None to stop the game
    ayes: frozenset[int]
    until: float


@dataclass(frozen=True, slots=True)
class Former:
    """Someone whose seat was taken over."""

    seat: Seat
    person: Person


@dataclass(frozen=True, slots=True)
class Takedown:
    seat: Seat
    key: str  # of one text, or empty for all of that seat's


@dataclass(frozen=True, slots=True)
class Guess:
    """A spectator's latest guess, and a count of those from earlier chapters."""

    person: Person
    chapter: int
    right: bool
    earlier: int = 0
    earlier_right: int = 0
    named: bool = True  # False if they came too late to name anyone in this chapter


@dataclass(frozen=True, slots=True)
class Score:
    user: int
    statistic: str
    amount: int


@dataclass(frozen=True, slots=True)
class SeriesGame:
    table: int
    won: tuple[int, ...]  # the numbers of the computers that did
    lost: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Series:
    games: tuple[SeriesGame, ...]
    ended_at: float  # its latest game, finished or stopped


@dataclass(frozen=True, slots=True)
class Tally:
    """A series added up."""

    games: tuple[int, ...]  # the tables that count
    people: Counter[tuple[int, str]]  # by user and statistic
    computers: Counter[tuple[int, str]]  # by number and statistic


@dataclass(frozen=True, slots=True)
class Table:
    """Stored as a snapshot: a new field needs a default, and any other change an upgrade."""

    id: int
    guild: int  # for a DM, minus its channel
    channel: int
    game: AnyGame
    options: Any
    seed: int
    host: int
    players: tuple[Player, ...]  # once the game is on, the index is the seat
    pace: Pace = Pace.RELAXED
    level: Level = Level.NORMAL
    status: Status = Status.LOBBY
    state: Any = None
    version: int = 0  # rises with every commit
    prompt: int = 0  # rises only when the question to the players changes
    changed_at: float = 0
    timing: Timing = Timing()
    notice: Notice | None = None
    scores: tuple[Score, ...] = ()  # held back until the game is finished
    handled: tuple[int, ...] = ()  # the latest interaction ids, so that each counts once
    guesses: tuple[Guess, ...] = ()
    first_game: dict[int, bool] = field(default_factory=dict)  # by user
    language: str = "en"  # of the public table and of the cards
    languages: dict[int, str] = field(default_factory=dict)  # of the players who read another
    log: tuple[Any, ...] = ()  # every fact, once the game is over. Not part of the snapshot

    # The lobby, by user.
    volunteers: frozenset[int] = frozenset()  # those who asked to go first
    heard_from: dict[int, float] = field(default_factory=dict)
    roll_call: frozenset[int] = frozenset()  # those yet to say that they are still there
    rematch_of: int | None = None
    circle_before: tuple[Player, ...] = ()  # read from the game before. Not stored

    # Absences and votes.
    missed_once: frozenset[Seat] = frozenset()
    away: frozenset[Seat] = frozenset()
    formers: tuple[Former, ...] = ()
    banned: frozenset[int] = frozenset()
    motions: tuple[Motion, ...] = ()
    takedowns: tuple[Takedown, ...] = ()

    # After the game.
    movers: tuple[int | None, ...] = ()  # whose move each fact of the log was. Not stored
    erased: bool = False  # a player was forgotten, and only what a rematch needs is left

    idle: frozenset[Seat] = frozenset()  # who let a fuse run out, and have made no move since
    time_limit: TimeLimit | None = None
    part_of: int | None = None  # the id of whatever opened it, and chose its players for good

    # The running score of rematches.
    extends_series: bool = False  # that of the game before
    series: Series | None = None  # once the game is over
    tally: Tally | None = None  # in a lobby, and once the game is over. Not stored

    place: Place = Place.SERVER

    @property
    def people(self) -> dict[Seat, Person]:
        return {seat: p for seat, p in enumerate(self.players) if isinstance(p, Person)}

    @property
    def named(self) -> frozenset[int]:
        """Every user whose id it holds."""
        others = [former.person for former in self.formers] + [g.person for g in self.guesses]
        everyone = (*self.players, *self.circle_before, *others)
        return self.banned.union(p.user for p in everyone if isinstance(p, Person))

    @property
    def present(self) -> dict[Seat, Person]:
        return {seat: person for seat, person in self.people.items() if seat not in self.away}

    @property
    def computer_seats(self) -> frozenset[Seat]:
        played_by = self.present if self.game.has_stand_ins else self.people
        return frozenset(range(len(self.players))) - played_by.keys()

    @property
    def volunteer_seats(self) -> frozenset[Seat]:
        return self.seats_of(self.volunteers)

    @property
    def asking(self) -> Prompt | None:
        return self.game.prompt(self.state) if self.status is Status.PLAYING else None

    @property
    def asks_in_secret(self) -> bool:
        asking = self.asking
        return asking is not None and asking.secret

    @property
    def awaited(self) -> frozenset[Seat]:
        return self.game.awaited(self.state) if self.status is Status.PLAYING else frozenset()

    def seat_of(self, user: int | None) -> Seat | None:
        for seat, player in enumerate(self.players):
            if isinstance(player, Person) and player.user == user:
                return seat
        return None

    def seats_of(self, users: frozenset[int]) -> frozenset[Seat]:
        return frozenset(seat for user in users if (seat := self.seat_of(user)) is not None)

    def open_seats(self, user: int) -> tuple[Seat, ...]:
        """The stand-ins' seats that this user may take: whoever has seen a hand sees no other."""
        seen = {former.seat for former in self.formers if former.person.user == user}
        seen |= self.seats_of(frozenset({user}))
        if user in self.banned or (self.part_of and not seen):
            return ()
        return tuple(sorted(self.away & (seen or self.away)))


class TableFields(TypedDict, total=False):
    """What `Change.having` may set, so that mypy checks each name and value."""

    host: int
    players: tuple[Player, ...]
    status: Status
    version: int
    prompt: int
    changed_at: float
    timing: Timing
    notice: Notice | None
    scores: tuple[Score, ...]
    handled: tuple[int, ...]
    first_game: dict[int, bool]
    languages: dict[int, str]
    log: tuple[Any, ...]
    movers: tuple[int | None, ...]
    volunteers: frozenset[int]
    heard_from: dict[int, float]
    roll_call: frozenset[int]
    missed_once: frozenset[Seat]
    idle: frozenset[Seat]
    banned: frozenset[int]
    motions: tuple[Motion, ...]
    time_limit: TimeLimit | None
    series: Series | None
    tally: Tally | None


@dataclass(frozen=True, slots=True)
class Request:
    """Who is asking, and in answer to which prompt (None: whichever is current)."""

    id: int
    user: int
    name: str
    prompt: int | None = None
    moderator: bool = False
    language: str | None = None
    may_write: bool = True  # whether they may send messages in the channel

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
    letters: frozenset[tuple[DmKind, Seat]] = frozenset()  # the DMs owed
    draws: tuple[Draw, ...] = ()
    catches: tuple[tuple[str, bool], ...] = ()

    def having(self, **fields: Unpack[TableFields]) -> "Change":
        return replace(self, table=replace(self.table, **fields))


Operation = Callable[[Table, Request, float], Change | Refusal]
