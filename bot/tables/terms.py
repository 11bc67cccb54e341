"""The table's vocabulary, shared by its state and its views."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from rules.game import Refusal


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    CLOSED = "closed"  # a lobby that never became a game

    @property
    def is_open(self) -> bool:
        return self in (Status.LOBBY, Status.PLAYING)


@dataclass(frozen=True, slots=True)
class Person:
    user: int
    name: str


@dataclass(frozen=True, slots=True)
class Computer:
    number: int


Player = Person | Computer


class Call(Enum):
    """Why people are pinged."""

    YOUR_MOVE = auto()


@dataclass(frozen=True, slots=True)
class Ping:
    call: Call
    users: tuple[int, ...]


class Errand(StrEnum):
    """Why somebody is sent a DM."""

    SECRET = "secret"


class TableRefusal(Refusal):
    NO_TABLE = "refused-no-table"
    CHANNEL_BUSY = "refused-channel-busy"
    OVER = "refused-over"
    BEGUN = "refused-begun"
    MOVED_ON = "refused-moved-on"
    NOT_SEATED = "refused-not-seated"
    ALREADY_SEATED = "refused-already-seated"
    NOT_HOST = "refused-not-host"
    FULL = "refused-full"
    TOO_FEW = "refused-too-few"
    NO_COMPUTERS = "refused-no-computers"
    REMATCH_GONE = "refused-rematch-gone"
    MAY_NOT_STOP = "refused-may-not-stop"
