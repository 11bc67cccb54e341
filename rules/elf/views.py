"""What a seat, or the public, may know. Nothing else reaches a screen or a computer player."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any

from rules.elf import cards
from rules.elf.cards import Card, Hand
from rules.elf.facts import Ended, Moved, News, Passed, Talk
from rules.elf.moves import (
    CALL_FROM_LAP,
    AnswerSkip,
    AskAgain,
    AskToSkip,
    Give,
    Move,
    Options,
    SayHave,
    SayNeed,
    TakeFirst,
    TakeSecond,
    VoteToCall,
)
from rules.game import Seat


class Stage(Enum):
    GIVING = auto()
    CHOOSING = auto()
    CONSENTING = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Secrets:
    """What only one seat knows."""

    seat: Seat
    hand: Hand
    offered: Hand  # what the cards that this seat has put down really are
    offerable: Hand  # empty unless this seat is to put a card down
    ready: bool
    calling: bool
    exchanges: dict[int, Moved]  # this seat's own hand-overs, by their place in `View.passes`

    @property
    def last_got(self) -> Moved | None:
        got = (moved for moved in self.exchanges.values() if moved.passed.receiver == self.seat)
        return next(reversed(list(got)), None)

    @property
    def last_gave(self) -> Moved | None:
        gave = (moved for moved in self.exchanges.values() if moved.passed.giver == self.seat)
        return next(reversed(list(gave)), None)


@dataclass(frozen=True, slots=True)
class View:
    options: Options
    players: int
    jokers: int
    lap: int
    stage: Stage
    giver: Seat
    receiver: Seat
    awaited: frozenset[Seat]
    claims: Hand
    may_skip: bool
    skip_to: Seat | None
    talk: tuple[Talk, ...]
    news: tuple[News, ...]
    passes: tuple[Passed, ...]  # oldest first
    ended: Ended | None
    mine: Secrets | None

    @property
    def secrets(self) -> Secrets:
        if self.mine is None:
            raise ValueError("the public has no hand")
        return self.mine

    @property
    def removed(self) -> Hand:
        return cards.removed(self.players, self.jokers)

    @property
    def may_call(self) -> bool:
        return self.lap >= CALL_FROM_LAP and not self.ended

    @property
    def giving_third(self) -> bool:
        return self.stage is Stage.GIVING and len(self.claims) == 2

    def clockwise_from(self, seat: Seat) -> list[Seat]:
        """The other seats, starting on this one's left."""
        return [(seat + step) % self.players for step in range(1, self.players)]


class Topic(StrEnum):
    """What a practice game teaches at one step."""

    NEED = "need"
    TAKE = "take"
    TAKE_EITHER = "take-either"
    GIVE = "give"
    GIVE_SECOND = "give-second"
    GIVE_THIRD = "give-third"
    # The last lap, in which the Joker is offered under another name.
    OFFERED_A_LIE = "offered-a-lie"
    OFFERED_BOTH = "offered-both"
    FOOLED = "fooled"
    DODGED = "dodged"
    LAST_SECOND = "last-second"
    LAST_THIRD = "last-third"
    # The endings, by what the learner did with the Joker.
    KEPT_IT = "kept-it"
    PASSED_IT = "passed-it"
    NEVER_HAD_IT = "never-had-it"


@dataclass(frozen=True, slots=True)
class Lesson:
    """What a learner sees of a practice game."""

    view: View
    choices: list[Move]
    meanwhile: tuple[Passed, ...]  # since their last choice
    topic: Topic = Topic.NEED
    log: tuple[Any, ...] = ()  # empty until the game is over


def legal_moves(view: View) -> list[Move]:
    if view.mine is None or view.ended:
        return []
    said = view.talk[view.mine.seat]
    sayable: list[Card | None] = [None, *cards.claims(view.players)]
    moves = _turn_moves(view, view.mine) if view.mine.seat in view.awaited else []
    moves += [SayHave(card) for card in sayable if card != said.have]
    moves += [SayNeed(card) for card in sayable if card != said.need]
    if view.may_call:
        moves.append(VoteToCall(not view.mine.calling))
    return moves


def _turn_moves(view: View, mine: Secrets) -> list[Move]:
    if view.stage is Stage.CONSENTING:
        return [AnswerSkip(agree=True), AnswerSkip(agree=False)]
    if view.stage is Stage.CHOOSING:
        takes: list[Move] = [TakeFirst(), TakeSecond()]
        return [*takes[: len(view.claims)], AskAgain()]
    claims = [None] if view.giving_third else cards.claims(view.players)
    gives = [Give(card, claim) for card in dict.fromkeys(mine.offerable) for claim in claims]
    further = view.clockwise_from(mine.seat)[1:] if view.may_skip else []
    return [*gives, *map(AskToSkip, further)]
