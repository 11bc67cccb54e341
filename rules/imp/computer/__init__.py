"""A computer player of Weird Little Elf. docs/imp-computers.md describes how it plays."""

from random import Random

from rules.game import Level
from rules.imp.cards import Side
from rules.imp.computer import answers, deeds, verdicts
from rules.imp.moves import Ask, Chant, Draft, LockIn, Move, Point, SayAloud, Vote
from rules.imp.views import Stage, View


def asides(view: View, chance: Random, level: Level = Level.NORMAL) -> list[Move]:
    """The remarks and gestures that are due by now. Asking again adds none."""
    if not view.chatting or view.secrets.seat not in view.circle:
        return []
    return [*deeds.remarks(view, level), *deeds.gestures(view, chance, level)]


def move(view: View, chance: Random, level: Level = Level.NORMAL) -> Move:
    match view.stage:
        case Stage.OPENING:
            return Chant()
        case Stage.POINTING:
            return Point(deeds.target(view, chance, level))
        case Stage.CHOOSING:
            return Ask(chance.choice(list(Side)))
        case Stage.DRAFTING | Stage.REDRAFTING:
            return LockIn() if view.secrets.draft else Draft(answers.answer(view, chance, level))
        case Stage.SPEAKING:
            return SayAloud()
        case Stage.ACCUSING:
            return verdicts.accusation(view, chance, level)
        case Stage.VOTING | Stage.TIED:
            return Vote(verdicts.obeyed(view))
        case _:
            raise ValueError(f"nobody is awaited at this stage: {view.stage}")
