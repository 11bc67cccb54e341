"""What the table service hands back: views, never the state."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bot.tables.types import Hold, Notice, Pace, Person, Ping, Place, Player, Status, TimeLimit
from rules.game import Level, Refusal, Seat

Options = TypeVar("Options")
View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Poll:
    """A vote as the table sees it: counts, never names."""

    target: Seat | None
    ayes: int
    needed: int
    until: int


@dataclass(frozen=True, slots=True)
class Text:
    """Something that a player typed, and that everyone has been shown."""

    key: str
    seat: Seat
    text: str


@dataclass(frozen=True, slots=True)
class Guesser:
    person: Person
    right: int
    guesses: int


@dataclass(frozen=True, slots=True)
class Standing:
    player: Player
    won: int
    lost: int


@dataclass(frozen=True, slots=True)
class SeriesView:
    """The running score of a game and its rematches."""

    games: int
    begins_here: bool  # this table's game is the only one so far
    standings: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class TableView(Generic[Options, View]):
    """All that one person, or the public, may know about a table."""

    id: int
    guild: int
    channel: int
    game: str
    language: str
    own_language: str  # of whoever is looking, as of their last move
    sizes: range
    options: Options
    pace: Pace
    level: Level
    estimate: int  # in the lobby, of the game's length in seconds
    status: Status
    prompt: int
    players: tuple[Player, ...]
    host: Seat | None
    is_rematch: bool
    seats_computers: bool
    has_stand_ins: bool
    volunteers: frozenset[Seat]
    roll_call: frozenset[Seat]
    away: frozenset[Seat]
    deserted: bool
    paused: bool
    barred: bool
    notice: Notice | None
    polls: tuple[Poll, ...]
    deadline: int | None
    awaited: frozenset[Seat]  # empty while that is a secret
    seat: Seat | None
    open_seats: tuple[Seat, ...]
    suspects: tuple[Seat, ...]  # whom this spectator may name in a guess
    first_game: bool
    log: tuple[Any, ...]  # empty until the game is over, like the next
    guessers: tuple[Guesser, ...]
    in_play: View | None
    # Secret moves raise the version too, so it orders views and is never shown or compared.
    version: int = field(compare=False)
    hold: Hold | None = None
    winners: frozenset[Seat] = frozenset()  # the people among them, once the game is finished
    losers: frozenset[Seat] = frozenset()
    # Who made the move behind each fact of the log: None for a computer, a stand-in or the clock.
    movers: tuple[Person | None, ...] = field(default=(), kw_only=True)
    missing: int = field(default=0, kw_only=True)  # players that the lobby's options still need
    may_move_on: bool = field(default=False, kw_only=True)  # as the host, without those awaited
    may_take_time: bool = field(default=False, kw_only=True)  # and so put out their own fuse
    time_limit: TimeLimit | None = field(default=None, kw_only=True)
    part_of: int | None = field(default=None, kw_only=True)
    # Once the game is over: who never moved, though the table waited for them.
    silent: frozenset[Seat] = field(default=frozenset(), kw_only=True)
    series: SeriesView | None = field(default=None, kw_only=True)  # in a lobby or an ending
    place: Place = field(default=Place.SERVER, kw_only=True)

    @property
    def play(self) -> View:
        if self.in_play is None:
            raise ValueError("the game has not begun")
        return self.in_play


AnyView = TableView[Any, Any]


@dataclass(frozen=True, slots=True)
class Update:
    """A table after a commit, with what each person is to be told."""

    public: AnyView
    own: AnyView  # as whoever asked sees it
    news: dict[int, AnyView]
    ping: Ping | None
    has_letters: bool  # whether DMs are owed
    request_id: int | None = field(default=None, compare=False)  # None: no click caused it
    # The view of any user, built when it is asked for.
    view_of: Callable[[int], AnyView] | None = field(default=None, compare=False, repr=False)
    has_takedown: bool = field(default=False, kw_only=True)  # which may change earlier rounds


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Refusal
    public: AnyView | None = None
    own: AnyView | None = field(default=None, compare=False)  # as whoever asked sees it


@dataclass(frozen=True, slots=True)
class Repeated:
    """This interaction was dealt with already, and has had its answer."""


Outcome = Update | Refused | Repeated
