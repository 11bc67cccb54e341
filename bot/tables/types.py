"""The types that a table's state and its views share."""

from dataclasses import dataclass
from enum import StrEnum

from rules.game import Refusal, Seat


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    CLOSED = "closed"  # a lobby that never became a game

    @property
    def is_open(self) -> bool:
        return self in (Status.LOBBY, Status.PLAYING)


class Pace(StrEnum):
    QUICK = "quick"
    RELAXED = "relaxed"
    SLOW = "slow"


class Place(StrEnum):
    """The kind of place that a table is in."""

    SERVER = "server"  # that has the bot
    OTHER_SERVER = "other-server"
    GROUP = "group"  # a DM between two people or more
    OWN_DM = "own-dm"  # between one person and the bot

    @property
    def tokens_only(self) -> bool:
        """Whether the bot can write there only through the tokens of people's clicks."""
        return self is not Place.SERVER

    @property
    def has_guests(self) -> bool:
        """Whether people play there who may not have the bot's commands."""
        return self in (Place.OTHER_SERVER, Place.GROUP)

    @property
    def is_dm(self) -> bool:
        return self in (Place.GROUP, Place.OWN_DM)

    @property
    def paces(self) -> tuple[Pace, ...]:
        """No token lasts until a slow game's next move."""
        return tuple(pace for pace in Pace if not (self.tokens_only and pace is Pace.SLOW))


@dataclass(frozen=True, slots=True)
class Person:
    user: int
    name: str


@dataclass(frozen=True, slots=True)
class Computer:
    number: int


Player = Person | Computer


class Hold(StrEnum):
    """Why the bot itself has paused a table."""

    FAULT = "fault"  # its timer raised an error. Until the next start
    UNDRAWN = "undrawn"  # only the plain screen can be shown. Until the full one is
    UNSEEN = "unseen"  # nothing can be shown. Until something is
    QUIET = "quiet"  # no token can reach it. Until somebody taps


@dataclass(frozen=True, slots=True)
class TimeLimit:
    """When a game is called. Its players' own pauses do not put that off."""

    at: float
    is_near: bool = False
    is_called: bool = False  # and is being played to its next break
    stopped_at: float | None = None


class Happening(StrEnum):
    MISSED = "missed"
    ABSENT = "absent"
    LEFT = "left"
    REMOVED = "removed"
    BACK = "back"
    JOINED = "joined"
    STOPPED_BY_VOTE = "stopped-by-vote"
    STOPPED_BY_MODERATOR = "stopped-by-moderator"


@dataclass(frozen=True, slots=True)
class Notice:
    """The last thing that happened to the table itself, and to whom."""

    happening: Happening
    seat: Seat | None = None


class Call(StrEnum):
    """Why people are pinged."""

    BEGUN = "begun"
    STILL_THERE = "still-there"
    YOUR_MOVE = "your-move"


@dataclass(frozen=True, slots=True)
class Ping:
    call: Call
    users: tuple[int, ...]


class DmKind(StrEnum):
    """Why somebody is sent a DM."""

    SECRET = "secret"
    NUDGE = "nudge"


class TableRefusal(Refusal):
    NO_TABLE = "refused-no-table"
    ERASED = "refused-erased"
    CHANNEL_BUSY = "refused-channel-busy"
    STILL_IN_USE = "refused-still-in-use"
    OVER = "refused-over"
    BEGUN = "refused-begun"
    MOVED_ON = "refused-moved-on"
    NOT_SEATED = "refused-not-seated"
    ALREADY_SEATED = "refused-already-seated"
    NOT_HOST = "refused-not-host"
    FULL = "refused-full"
    TOO_FEW = "refused-too-few"
    NO_COMPUTERS = "refused-no-computers"
    NEEDS_PEOPLE = "refused-needs-people"
    REMATCH_GONE = "refused-rematch-gone"
    NOT_BEGUN = "refused-not-begun"
    ROLL_CALL = "refused-roll-call"
    AWAY = "refused-away"
    BANNED = "refused-banned"
    NO_SEAT = "refused-no-seat"
    PLAYERS_FIXED = "refused-players-fixed"
    ONE_HAND = "refused-one-hand"
    NO_GUESS = "refused-no-guess"
    VOTE_RUNNING = "refused-vote-running"
    VOTE_OVER = "refused-vote-over"
    LAST_PERSON = "refused-last-person"
    REMOVE_SELF = "refused-remove-self"
    NOBODY_TO_REMOVE = "refused-nobody-to-remove"
    NOBODY_TO_VOTE = "refused-nobody-to-vote"
    MUTED = "refused-muted"
    NOT_MODERATOR = "refused-not-moderator"
    TEXT_GONE = "refused-text-gone"
    TOO_MANY_TABLES = "refused-too-many-tables"
    SET_ASIDE = "refused-set-aside"
