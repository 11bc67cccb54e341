"""The receiver's choice: how useful each card is said to be, against the risk of the Joker."""

from random import Random

from rules.elf.cards import Card
from rules.elf.computer import habits, memory, wants
from rules.elf.computer.skills import Skill
from rules.elf.moves import AskAgain, Move, TakeFirst, TakeSecond
from rules.elf.views import View

# What a card is worth, by who needs it.
MINE = 0.3
ONWARD = 0.15
URGENCY = 0.1  # more for each of the first two cards that the asker has been handed
NOBODYS = 0.05
GIVERS = -0.15  # breaking up the giver's set puts off the end, which only helps the Joker
UNNAMED = -0.2  # the third card often comes from that set
JOKER = -1.0

GRUDGE = 0.15  # suspicion added by each lie
WHIM = 0.1  # enough chance that a close choice cannot be foreseen


def choose(view: View, chance: Random, skill: Skill) -> Move:
    fear = skill.caution * _threat(view, skill)
    worths = [_worth(view, claim) for claim in view.claims]
    if len(worths) == 1:
        looks_again = worths[0] < ONWARD or chance.random() < skill.curiosity + fear
        return AskAgain() if looks_again else TakeFirst()
    risks = habits.likely_hiding(view, skill)
    scores = [
        worth - fear * risk + chance.uniform(0, WHIM * (1 + fear))
        for worth, risk in zip([*worths, UNNAMED], risks, strict=True)
    ]
    moves: list[Move] = [TakeFirst(), TakeSecond(), AskAgain()]
    return moves[scores.index(max(scores))]


def _threat(view: View, skill: Skill) -> float:
    if not skill.remembers or view.secrets.hand.count(Card.JOKER) == view.jokers:
        return 0.0
    return min(1.0, memory.suspicion(view, view.giver) + GRUDGE * memory.lies(view, view.giver))


def _worth(view: View, claim: Card) -> float:
    if claim is Card.JOKER:
        return JOKER
    if claim == wants.collecting(view):
        return MINE
    if claim == view.talk[view.giver].need:
        return GIVERS
    asked = wants.requests(view)
    return ONWARD + URGENCY * min(asked[claim], 2) if claim in asked else NOBODYS
