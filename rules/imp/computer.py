"""A computer player of Weird Little Elf."""

from random import Random

from rules.imp.moves import Aside, Move
from rules.imp.views import View, legal_moves


def asides(view: View, chance: Random) -> list[Move]:
    return []


def move(view: View, chance: Random) -> Move:
    return chance.choice([move for move in legal_moves(view) if not isinstance(move, Aside)])
