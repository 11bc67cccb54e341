"""A computer player of Weird Little Elf. docs/imp-computers.md describes how it plays."""

from random import Random

from rules.imp.cards import Side
from rules.imp.computer import answers, deeds, verdicts
from rules.imp.moves import Accuse, Ask, Chant, Draft, LockIn, Move, Point, SayAloud, Vote
from rules.imp.views import Stage, View


def asides(view: View, chance: Random) -> list[Move]:
    """The remarks and gestures that are due by now. Asking again adds none."""
    if not view.chatting or view.secrets.seat not in view.circle:
        return []
    return [*deeds.remarks(view), *deeds.gestures(view, chance)]


def move(view: View, chance: Random) -> Move:
    match view.stage:
        case Stage.OPENING:
            return Chant()
        case Stage.POINTING:
            return Point(deeds.target(view, chance))
        case Stage.CHOOSING:
            return Ask(chance.choice(list(Side)))
        case Stage.DRAFTING | Stage.REDRAFTING:
            return LockIn() if view.secrets.draft else Draft(answers.answer(view, chance))
        case Stage.SPEAKING:
            return SayAloud()
        case Stage.ACCUSING:
            return Accuse(verdicts.suspect(view, chance))
        case Stage.VOTING | Stage.TIED:
            return Vote(verdicts.obeyed(view))
        case _:
            raise ValueError(f"nobody is awaited at this stage: {view.stage}")
