"""The giver's choice: which card to put down, and what to call it."""

from random import Random

from rules.elf.cards import Card
from rules.elf.computer import habits, wants
from rules.elf.computer.skills import Skill
from rules.elf.moves import Give
from rules.elf.views import View


def give(view: View, chance: Random, skill: Skill) -> Give:
    mine = view.secrets
    keeping = wants.collecting(view)
    ordinary = wants.to_pass_on(view, mine.offerable, keeping)
    if view.giving_third:
        return Give(Card.JOKER if Card.JOKER in mine.offerable else ordinary[0])
    # A card whose name the Joker has borrowed would give the bluff away if it were named again.
    unnamed = list(ordinary)
    for card, claim in zip(mine.offered, view.claims, strict=True):
        if card is Card.JOKER and claim in unnamed and skill.remembers:
            unnamed.remove(claim)
    spare = [card for card in unnamed if card != keeping]
    if not ordinary or (Card.JOKER in mine.offerable and _hides_now(view, chance, skill)):
        # The Joker goes by the name of the card that would have been offered anyway.
        # One card short, it would name the wanted rank too seldom, so its alias may fill the gap.
        aliases = wants.aliases(view) if chance.random() < skill.keeps_alias else []
        fresh = [name for name in aliases if name not in (keeping, *view.claims)]
        names = wants.to_pass_on(view, (*spare, *fresh), keeping) if fresh else spare
        return Give(Card.JOKER, names[0] if names else _cover(view, chance, keeping))
    if spare:
        return Give(spare[0], spare[0])
    card = ordinary[0]
    return Give(card, card if card in unnamed else _cover(view, chance, keeping))


def _hides_now(view: View, chance: Random, skill: Skill) -> bool:
    places = habits.best_hiding(view, skill)
    # Where a refused card may be given as the third, there is no need to hold the Joker back.
    left = places[len(view.claims) : 2 if view.options.third_card_any else 3]
    return chance.random() * sum(left) < left[0]


def _cover(view: View, chance: Random, keeping: Card) -> Card:
    """A false name, which agrees with what it has said that it has, if it can."""
    said = view.talk[view.giver].have
    if said and said != keeping and not view.claims:
        return said
    return wants.invented(view, chance, keeping)
