"""What one player did in a round, and what they had to go on: all that the referee looks at."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.game import Seat
from rules.imp.cards import Gesture, Idiom


@dataclass(frozen=True, slots=True)
class Remarked:
    seat: Seat
    text: str


@dataclass(frozen=True, slots=True)
class Gestured:
    seat: Seat
    gesture: Gesture


Chatter = Remarked | Gestured
WHO = ("anyone", "self", "santa", "neighbour", "left", "right", "santas-neighbour", "stranger")


@dataclass(frozen=True, slots=True)
class Conduct:
    seat: Seat
    santa: Seat
    circle: tuple[Seat, ...]
    names: Mapping[Seat, str]
    question: str = ""
    answer: str | None = None
    pointed_at: Seat | None = None
    chatter: tuple[Chatter, ...] = ()  # everyone's, in order
    idiom: Idiom = Idiom()

    @property
    def remarks(self) -> list[str]:
        return [c.text for c in self.chatter if isinstance(c, Remarked) and c.seat == self.seat]

    @property
    def gestures(self) -> list[Gesture]:
        return [c.gesture for c in self.chatter if isinstance(c, Gestured) and c.seat == self.seat]

    def seats(self, who: str) -> set[Seat]:
        """Whom one of the words in WHO means, as seen from this seat."""
        others = set(self.circle) - {self.seat}
        left, right = self._beside(self.seat)
        return {
            "anyone": others,
            "self": {self.seat},
            "santa": {self.santa},
            "neighbour": {left, right},
            "left": {left},
            "right": {right},
            "santas-neighbour": set(self._beside(self.santa)) & others,
            "stranger": others - {left, right},
        }[who]

    def _beside(self, seat: Seat) -> tuple[Seat, Seat]:
        place = self.circle.index(seat)
        return self.circle[(place + 1) % len(self.circle)], self.circle[place - 1]
