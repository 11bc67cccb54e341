"""A game of Elf at one moment. Snapshots store these classes by name."""

from dataclasses import dataclass

from rules.elf.cards import Card, Hand
from rules.elf.facts import Ended, Moved, News, Talk
from rules.elf.moves import Options
from rules.game import Seat


@dataclass(frozen=True, slots=True)
class Offer:
    card: Card
    claim: Card


@dataclass(frozen=True, slots=True)
class Giving:
    may_skip: bool


@dataclass(frozen=True, slots=True)
class AskingToSkip:
    receiver: Seat
    waiting_for: frozenset[Seat]


@dataclass(frozen=True, slots=True)
class OneOffered:
    first: Offer


@dataclass(frozen=True, slots=True)
class GivingSecond:
    first: Offer


@dataclass(frozen=True, slots=True)
class TwoOffered:
    first: Offer
    second: Offer


@dataclass(frozen=True, slots=True)
class GivingThird:
    first: Offer
    second: Offer


Phase = Giving | AskingToSkip | OneOffered | GivingSecond | TwoOffered | GivingThird | Ended


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    seed: int
    jokers: int
    hands: tuple[Hand, ...]  # cards on offer stay in the giver's hand until one is taken
    giver: Seat
    receiver: Seat
    phase: Phase
    talk: tuple[Talk, ...]
    trail: tuple[Moved, ...] = ()  # the latest hand-overs, oldest first
    ready: frozenset[Seat] = frozenset()
    calling: frozenset[Seat] = frozenset()
    travelled: int = 0  # seats that the fifth card has moved on by, skipped ones included
    news: tuple[News, ...] = ()

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def lap(self) -> int:
        return self.travelled // self.players + 1

    def left_of(self, seat: Seat) -> Seat:
        return (seat + 1) % self.players

    def between(self, giver: Seat, receiver: Seat) -> frozenset[Seat]:
        distance = (receiver - giver) % self.players
        return frozenset((giver + step) % self.players for step in range(1, distance))

    @property
    def offers(self) -> tuple[Offer, ...]:
        match self.phase:
            case OneOffered(first) | GivingSecond(first):
                return (first,)
            case TwoOffered(first, second) | GivingThird(first, second):
                return first, second
            case _:
                return ()
