"""What every game offers the table."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any, Final, Generic, Protocol, TypeVar

Seat = int
PUBLIC: Final = None
TextEdit = Callable[[Seat, str], str]  # from a writer and their text, to what is shown for it

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


class Refusal(StrEnum):
    """Why nothing changed. Each value is the key of a message in the catalog."""


class TurnRefusal(Refusal):
    NOT_YOUR_MOVE = "refused-not-your-move"
    NOT_NOW = "refused-not-now"
    UNCHANGED = "refused-unchanged"


@dataclass(frozen=True, slots=True)
class Event:
    """A fact for the log, and the seats that may know it before the game is over."""

    fact: Any
    audience: frozenset[Seat] | None = PUBLIC


@dataclass(frozen=True, slots=True)
class Credit:
    """An amount for the scoreboard, which gets it only when the game is finished."""

    seat: Seat
    statistic: str
    amount: int = 1
    move: int | None = None  # the place in the log of the move that earned it, if one did


PLAYED: Final = "played"
WON: Final = "won"
LOST: Final = "lost"
FEAT: Final = "feat:"


def feat(seat: Seat, name: str) -> Credit:
    return Credit(seat, FEAT + name)


class Delay(Enum):
    """Why one seat keeps a prompt open a little longer. The table turns this into seconds."""

    GLANCE = auto()  # to read over what they have written
    REWORD = auto()


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    state: State
    events: tuple[Event, ...] = ()
    credits: tuple[Credit, ...] = ()
    # Seats that have learnt something in private, and should be told now.
    news_for: frozenset[Seat] = frozenset()
    # Seats that are owed their secret by DM.
    letters_for: frozenset[Seat] = frozenset()
    # Each takes the place of that seat's last.
    delays: tuple[tuple[Seat, Delay], ...] = ()

    def then(self, following: "Step[State]") -> "Step[State]":
        return Step(
            following.state,
            self.events + following.events,
            self.credits + following.credits,
            self.news_for | following.news_for,
            self.letters_for | following.letters_for,
            self.delays + following.delays,
        )


def accepted(outcome: Step[State] | Refusal) -> Step[State]:
    """For a move that was chosen from the legal ones, so that a refusal is a bug."""
    if isinstance(outcome, Refusal):
        raise AssertionError(f"a legal move was refused: {outcome}")
    return outcome


class Level(StrEnum):
    """How well computers play."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Patience(Enum):
    """How long a prompt deserves. The table turns this into seconds."""

    BEAT = auto()  # a pause for effect
    MOMENT = auto()  # a chance to speak up, which nobody need take
    CONSENT = auto()
    MOVE = auto()
    THOUGHT = auto()
    WAIT = auto()  # for more players


class Fuse(Enum):
    """What is being waited for, where the table may go on early without those who are late."""

    TAP = auto()
    WRITING = auto()  # it stays open when all are in, until every delay is over
    TURN = auto()
    DECISION = auto()
    VOTE = auto()
    TALK = auto()  # aloud, where the players can tell who is there


@dataclass(frozen=True, slots=True)
class Prompt:
    """The question before the players. While it stays equal, so do the buttons and the clock."""

    key: Hashable
    patience: Patience = Patience.MOVE
    secret: bool = False  # the table may not know who is still awaited
    reading: int = 0  # seconds that people need with the screen before a computer moves on
    fuse: Fuse | None = None
    beats: int = 1  # in this run of them: the more there are, the shorter each is


@dataclass(frozen=True, slots=True)
class Setup:
    players: int
    seed: int
    names: tuple[str, ...] = ()
    volunteers: frozenset[Seat] = frozenset()  # those who asked to go first
    computers: frozenset[Seat] = frozenset()


@dataclass(frozen=True, slots=True)
class NoOptions:
    """The options of a game that has none."""


class Game(Protocol[Options, State, Move, View]):
    """A game writes what has no default here, and whatever else it uses."""

    name: str
    players: range
    state_type: type[State]
    options_type: type[Options] = NoOptions  # type: ignore[assignment]
    facts: tuple[type, ...] = ()  # every kind that its events hold
    # True: a computer plays an empty seat. False: players join and leave the game itself.
    has_stand_ins: bool = True
    has_texts: bool = False  # whether players type text that others read

    def start(self, options: Options, setup: Setup) -> Step[State]: ...

    def apply(self, state: State, seat: Seat, move: Move) -> Step[State] | Refusal: ...

    def prompt(self, state: State) -> Prompt | None:
        """What is being asked, or None once the game is over."""

    def awaited(self, state: State) -> frozenset[Seat]: ...

    def view(self, state: State, seat: Seat | None) -> View:
        """All that a seat, or the public, may know."""

    def legal_moves(self, view: View) -> Sequence[Move]: ...

    def stop(self, state: State) -> Step[State]:
        """End the game with no result."""

    def check(self, options: Options, players: int) -> Refusal | None:
        """Why these options do not suit a table of this size, if they do not."""
        return None

    def asked(self, state: State) -> frozenset[Seat]:
        """Those awaited, and those who have answered the same prompt already."""
        return self.awaited(state)

    def expire(self, state: State) -> Step[State]:
        """Go on without those awaited, in a way that tells the table nothing about them."""
        step, asked = Step(state), self.prompt(state)
        while self.prompt(step.state) == asked and (late := self.awaited(step.state)):
            move = self.legal_moves(self.view(step.state, min(late)))[0]
            step = step.then(accepted(self.apply(step.state, min(late), move)))
        return step

    def desert(self, state: State) -> Step[State]:
        """End a game that everyone has left, so that nobody has gained by leaving."""
        return self.stop(state)

    def call(self, state: State, *, at_once: bool = False) -> Step[State]:
        """End the game early, with a result: at its next natural break, unless `at_once`."""
        return self.stop(state)

    def records(self, log: Sequence[Any]) -> Sequence[Credit]:
        """The statistics and feats that a finished game's facts add to its players' records."""
        return ()

    def typical_moves(self, options: Options, players: int) -> int:
        """Roughly how many moves, one after another, a game takes."""
        return players

    def suspects(self, view: View) -> Sequence[Seat]:
        """Whom a spectator may name just now, as holding the game's secret."""
        return ()

    def culprits(self, state: State) -> frozenset[Seat]:
        """Who holds it."""
        return frozenset()

    def chapter(self, state: State) -> int:
        """A spectator has one guess in each."""
        return 0

    def spectate(
        self, state: State, spectator: int, suspect: Seat | None, favourite: Seat | None
    ) -> Step[State] | Refusal:
        """A spectator's guess, and whose text they like best. They are numbered from 0."""
        return Step(state)

    def leave(self, state: State, seat: Seat) -> Step[State]:
        return Step(state)

    def join(self, state: State, seat: Seat, name: str) -> Step[State]:
        """Someone takes a seat again, or the next new one."""
        return Step(state)

    def publishes_text(self, move: Move) -> bool:
        """Such a move is refused to someone who may not send messages in the channel."""
        return False

    def withdraw(self, state: State, seat: Seat) -> Step[State]:
        """Drop what a seat has typed but not yet published, and stop waiting for it."""
        return Step(state)

    def edit_texts(self, shown: Any, edit: TextEdit) -> Any:
        """A view or a fact, with every published text in it passed through `edit`."""
        return shown

    def wants(self, state: State) -> Mapping[str, int]:
        """How many cards of which decks the game needs before it can go on."""
        return {}

    def supply(self, state: State, drawn: Mapping[str, Sequence[Any]]) -> Step[State]:
        return Step(state)

    def catches(self, log: Sequence[Any]) -> Sequence[tuple[str, bool]]:
        """The id of each secret card that a finished game dealt, and whether it was found out."""
        return ()

    def for_people(self, card: Any) -> Any:
        """A card without what only computers read, since every snapshot holds the cards in play."""
        return card

    def seats_computers(self, options: Options) -> bool:
        return False

    def computer_asides(
        self, view: View, chance: Random, level: Level = Level.NORMAL
    ) -> Sequence[Move]:
        """What a computer player says or votes, apart from any move that is awaited."""
        return ()

    def computer_move(self, view: View, chance: Random, level: Level = Level.NORMAL) -> Move:
        return chance.choice(self.legal_moves(view))


AnyGame = Game[Any, Any, Any, Any]


def chance(seed: int, *purpose: object) -> Random:
    """A generator for one purpose. Its draws say nothing about those for any other."""
    return Random("/".join(map(str, (seed, *purpose))))
