"""What a computer says that it has and needs. A Joker in hand makes no difference to it."""

from random import Random

from rules.elf.cards import Card
from rules.elf.computer import wants
from rules.elf.moves import Move, SayHave, SayNeed
from rules.elf.views import Stage, View

KEEPS_STORY = 0.7


def say(view: View, chance: Random) -> list[Move]:
    mine = view.secrets
    said = view.talk[mine.seat]
    need = wants.collecting(view)
    moves: list[Move] = [] if need == said.need else [SayNeed(need)]
    opens_turn = view.stage is Stage.GIVING and view.giver == mine.seat and not view.claims
    if opens_turn or said.have is None:
        spare = [card for card in wants.as_told(view) if card != need]
        have = chance.choice(spare or [Card.JOKER])
        if have is Card.JOKER:
            have = _story(view, chance, need)
        if have != said.have:
            moves.append(SayHave(have))
    return moves


def _story(view: View, chance: Random, need: Card) -> Card:
    """A name for a Joker that came without one. It changes about as often as a real card."""
    mine = view.secrets
    said, gave = view.talk[mine.seat].have, mine.last_gave
    accounted_for = (need, *mine.hand, gave.passed.claim if gave else None)
    if said and said not in accounted_for and chance.random() < KEEPS_STORY:
        return said
    return wants.invented(view, chance, need)
