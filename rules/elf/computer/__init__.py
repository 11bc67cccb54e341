"""Computer players. Each decision is made afresh, from one seat's view and nothing else."""

from random import Random

from rules.elf.computer import choosing, giving, talk, votes
from rules.elf.computer.skills import SKILLS
from rules.elf.moves import Move
from rules.elf.views import Stage, View
from rules.game import Level


def asides(view: View, chance: Random) -> list[Move]:
    if view.ended:
        return []
    # The vote comes last, since it may end the game.
    return [*talk.say(view, chance), *votes.on_calling(view)]


def move(view: View, chance: Random, level: Level) -> Move:
    skill = SKILLS[level]
    if view.stage is Stage.CONSENTING:
        return votes.on_skipping(view, skill)
    if view.stage is Stage.CHOOSING:
        return choosing.choose(view, chance, skill)
    return giving.give(view, chance, skill)
