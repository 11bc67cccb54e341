"""Everyone who plays in the tournament."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from time import process_time
from typing import Protocol

from benchmarks.elf import simple
from rules.elf.cards import Card
from rules.elf.computer import giving
from rules.elf.computer.skills import SKILLS
from rules.elf.game import ELF
from rules.elf.moves import AskAgain, Move, TakeFirst, TakeSecond, VoteToCall
from rules.elf.views import Stage, View
from rules.game import Level


class Player(Protocol):
    def asides(self, view: View, chance: Random) -> Sequence[Move]: ...

    def move(self, view: View, chance: Random) -> Move: ...


class Simple:
    def asides(self, view: View, chance: Random) -> Sequence[Move]:
        return simple.asides(view)

    def move(self, view: View, chance: Random) -> Move:
        return simple.move(view, chance)


@dataclass(frozen=True)
class Computer:
    level: Level

    def asides(self, view: View, chance: Random) -> Sequence[Move]:
        return ELF.computer_asides(view, chance, self.level)

    def move(self, view: View, chance: Random) -> Move:
        return ELF.computer_move(view, chance, self.level)


class NeverCalls(Computer):
    """Shows how long a game would have gone on without the vote."""

    def asides(self, view: View, chance: Random) -> Sequence[Move]:
        return [move for move in super().asides(view, chance) if not isinstance(move, VoteToCall)]


@dataclass(frozen=True)
class Timed(Computer):
    """Keeps the processor time of each decision, with the talk that comes before it."""

    seconds: list[float] = field(default_factory=list)

    def move(self, view: View, chance: Random) -> Move:
        began = process_time()
        self.asides(view, chance)
        move = super().move(view, chance)
        self.seconds.append(process_time() - began)
        return move


@dataclass(frozen=True)
class AlwaysTakes(Computer):
    offer: int

    def move(self, view: View, chance: Random) -> Move:
        if view.stage is not Stage.CHOOSING:
            return super().move(view, chance)
        if len(view.claims) < self.offer:
            return AskAgain()
        return TakeFirst() if self.offer == 1 else TakeSecond()


class JokerFirst(Computer):
    def move(self, view: View, chance: Random) -> Move:
        if Card.JOKER not in view.secrets.offerable or view.claims:
            return super().move(view, chance)
        skill = replace(SKILLS[self.level], hides=(1, 0, 0), reads_habits=False)
        return giving.give(view, chance, skill)
