"""What the table service hands back: views, never the state."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bot.tables.terms import Ping, Player, Status
from rules.game import Refusal, Seat

Options = TypeVar("Options")
View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class TableView(Generic[Options, View]):
    """All that one person, or the public, may know about a table."""

    id: int
    guild: int
    channel: int
    game: str
    sizes: range
    options: Options
    status: Status
    prompt: int
    players: tuple[Player, ...]
    host: Seat | None
    is_rematch: bool
    seats_computers: bool
    volunteers: frozenset[Seat]
    deadline: int | None
    awaited: frozenset[Seat]  # empty while that is a secret
    seat: Seat | None
    in_play: View | None
    # Secret moves raise the version too, so it orders views and is never shown or compared.
    version: int = field(compare=False)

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
    has_letters: bool


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Refusal
    public: AnyView | None = None


@dataclass(frozen=True, slots=True)
class Repeated:
    """This interaction was dealt with already, and has had its answer."""


Outcome = Update | Refused | Repeated
