"""A night at one moment. It holds no secret, so screens may see all of it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.tables.types import Pace
from rules.game import Refusal

PLAYERS = range(4, 101)
USUAL_GAMES, MOST_GAMES = 3, 10
FEWEST_MINUTES, MOST_MINUTES = 3, 60  # that a game's time limit can be set to
FINALISTS = 6
FINAL_FROM = FINALISTS + 2  # players, so that a final has an audience
LONGEST_PAUSE = 60 * 60


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    BREAK = "break"
    OVER = "over"


class Ending(StrEnum):
    FINISHED = "finished"
    ENDED = "ended"  # by the organiser or a moderator
    ABANDONED = "abandoned"


class NightRefusal(Refusal):
    NO_NIGHT = "night-refused-none"
    CHANNEL_BUSY = "night-refused-channel-busy"
    OVER = "night-refused-over"
    BEGUN = "night-refused-begun"
    NOT_BEGUN = "night-refused-not-begun"
    MOVED_ON = "night-refused-moved-on"
    FULL = "night-refused-full"
    TOO_FEW = "night-refused-too-few"
    TOO_LATE = "night-refused-too-late"
    NOT_IN = "night-refused-not-in"
    NOT_AN_ENTRANT = "night-refused-not-an-entrant"
    REMOVED = "night-refused-removed"
    NOT_YOURS_TO_START = "night-refused-not-yours-to-start"
    NOT_ORGANISER = "night-refused-not-organiser"


@dataclass(frozen=True, slots=True)
class Plan:
    games: tuple[str, ...]  # played in turn
    count: int = USUAL_GAMES  # before the final
    pace: Pace = Pace.QUICK
    minutes: int | None = None  # a game's time limit. None: by the game and the size of its tables

    def game(self, index: int) -> str:
        return self.games[index % len(self.games)]


@dataclass(frozen=True, slots=True)
class Entrant:
    """Everything else knows them by their number, so that forgetting them takes only this."""

    number: int
    user: int
    name: str
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """One table's part in a round."""

    table: int  # chosen beforehand, so that it cannot be opened twice
    number: int  # of its thread, or 0 for the night's own channel
    entrants: tuple[int, ...]
    channel: int | None = None  # once it is open
    points: dict[int, int] | None = None  # once it is over
    leaving: frozenset[int] = frozenset()  # who has left the night, and is still to leave the table


@dataclass(frozen=True, slots=True)
class Round:
    """One game, at every table. Players call it a game."""

    game: str
    minutes: int
    matches: tuple[Match, ...]
    is_final: bool = False
    calls: int = 0  # by the organiser: the first at a natural break, the second at once

    @property
    def is_over(self) -> bool:
        return all(match.points is not None for match in self.matches)

    @property
    def unfinished(self) -> list[Match]:
        return [match for match in self.matches if match.points is None]

    def match_of(self, number: int) -> Match | None:
        return next((match for match in self.matches if number in match.entrants), None)


@dataclass(frozen=True, slots=True)
class Board:
    """The night's one public message."""

    message: int | None = None
    is_buried: bool = False  # under the night's own threads or table
    must_move: bool = False
    replaced: int | None = None  # the message before, until that is deleted


@dataclass(frozen=True, slots=True)
class Night:
    """Stored as a snapshot, so a new field needs a default."""

    id: int
    guild: int
    channel: int
    language: str
    plan: Plan
    is_scheduled: bool = False  # so it starts by itself
    too_late_at: float | None = None  # for an outage to leave a scheduled night still to start
    organiser: int | None = None
    stage: Stage = Stage.SIGN_UP
    version: int = 0
    changed_at: float = 0
    prompt: int = 0  # rises when there is something else to skip
    due_at: float | None = None
    is_short: bool = False  # the next game is due, but too few are in
    paused_at: float | None = None
    is_barred: bool = False  # paused because the bot has lost a permission
    entrants: tuple[Entrant, ...] = ()  # in the order of signing up. Not part of the snapshot
    numbers: int = 0  # given out so far
    out: frozenset[int] = frozenset()
    removed: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()
    skipped: int = 0  # games of the plan
    threads: dict[int, int] = field(default_factory=dict)  # by the table's number
    old_threads: tuple[int, ...] = ()  # which could no longer be used
    board: Board = Board()
    ending: Ending | None = None
    closed_at: float | None = None
    is_retired: bool = False  # its last screen is up, and its threads are archived

    @property
    def playing(self) -> list[Entrant]:
        """Those who will be seated for the next game."""
        return [entrant for entrant in self.entrants if entrant.number not in self.out]

    @property
    def deadline(self) -> float | None:
        return self.paused_at + LONGEST_PAUSE if self.paused_at else self.due_at

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def has_final(self) -> bool:
        """The last game's crowd settles it, so that those who then go home do not cancel it."""
        if self.games_left:
            return len(self.playing) >= FINAL_FROM
        return self.round.is_final or sum(len(m.entrants) for m in self.round.matches) >= FINAL_FROM

    @property
    def has_enough(self) -> bool:
        """Once it has begun, computers make up the rest."""
        return len(self.playing) >= (2 if self.rounds else min(PLAYERS))

    @property
    def game_count(self) -> int:
        return self.plan.count - self.skipped

    @property
    def games_left(self) -> int:
        """That have not begun, and not counting the final."""
        return max(0, self.game_count - len(self.rounds))

    @property
    def can_be_joined(self) -> bool:
        return self.stage is not Stage.OVER and self.games_left > 0

    def entrant(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user == user), None)

    def is_run_by(self, user: int) -> bool:
        entrant = self.entrant(user)
        return entrant is not None and entrant.number == self.organiser

    def with_round(self, changed: Round) -> "Night":
        return replace(self, rounds=(*self.rounds[:-1], changed))

    def unfinished_match_of(self, number: int) -> Match | None:
        match = self.round.match_of(number) if self.stage is Stage.PLAYING else None
        return match if match and match.points is None else None

    def with_match(self, changed: Match) -> "Night":
        matches = (changed if m.table == changed.table else m for m in self.round.matches)
        return self.with_round(replace(self.round, matches=tuple(matches)))

    def match_at(self, table: int) -> Match | None:
        """Of the latest round."""
        matches = self.round.matches if self.rounds else ()
        return next((match for match in matches if match.table == table), None)
