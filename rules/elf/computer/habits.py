"""Which offer a player tends to take, and which tends to be their Joker."""

from rules.elf.cards import Card
from rules.elf.computer import memory
from rules.elf.computer.skills import Places, Skill
from rules.elf.views import View

USUAL_HIDING = (0.42, 0.38, 0.2)
TABLE_WEIGHT = 1.0  # the rest of the table counts for this many of the receiver's own choices
SHARPNESS = 1.5  # how closely the Joker follows a habit; chance is left, so as not to be read

# How much likelier each sign makes it that an offer is the Joker.
SEEN_THERE = 3.0
NAMED_TWICE = 4.0


def best_hiding(view: View, skill: Skill) -> Places:
    """How much to favour each offer for the Joker."""
    if not skill.reads_habits:
        return skill.hides
    table, own = [weight / 3 for weight in skill.hides], [0, 0, 0]
    for passed in view.passes:
        if passed.receiver == view.receiver:
            own[passed.taken - 1] += 1
        elif passed.receiver != view.giver:
            table[passed.taken - 1] += 1
    scale = TABLE_WEIGHT / sum(table)
    return tuple(
        (theirs + everyones * scale) ** SHARPNESS
        for theirs, everyones in zip(own, table, strict=True)
    )


def likely_hiding(view: View, skill: Skill) -> Places:
    """The chance that each offer is the Joker, if the giver has one."""
    weights = list(USUAL_HIDING)
    if skill.reads_habits:
        for moved in memory.received(view, view.giver):
            if moved.card is Card.JOKER:
                weights[moved.passed.taken - 1] *= SEEN_THERE
        # A careless bluffer names the Joker after a real card, and then offers that card too.
        if len(set(view.claims)) < len(view.claims):
            weights[0] *= NAMED_TWICE
    first, second, third = (weight / sum(weights) for weight in weights)
    # Where a refused card may be given as the third, the Joker always is.
    return first, second, 1.0 if view.options.third_card_any else third
