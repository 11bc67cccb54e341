"""Which cards a computer keeps, and which would help somebody else."""

from random import Random

from rules.elf import cards
from rules.elf.cards import Card, Hand
from rules.elf.views import View


def aliases(view: View) -> list[Card]:
    """The ranks that the Jokers in hand were said to be when they came, where they were named."""
    mine = view.secrets
    if Card.JOKER not in mine.hand:
        return []
    names = [
        moved.passed.claim
        for moved in mine.exchanges.values()
        if moved.card is Card.JOKER and moved.passed.receiver == mine.seat
    ]
    return [name for name in names[-mine.hand.count(Card.JOKER) :] if name]


def as_told(view: View) -> Hand:
    """The hand as it would be had every Joker been what it was called. Talk is of this hand."""
    names = aliases(view)
    return cards.sort((*cards.without(view.secrets.hand, *[Card.JOKER] * len(names)), *names))


def collecting(view: View) -> Card:
    """The rank held most, leaving it to others on a tie, and not changing its mind lightly."""
    mine = view.secrets
    said = view.talk[mine.seat].need
    rivals = [view.talk[seat].need for seat in view.clockwise_from(mine.seat)]
    whole = [rank for rank in cards.ranks(view.players) if rank not in view.removed]
    hand = as_told(view)
    held = [rank for rank in whole if rank in hand]
    return max(
        held or whole, key=lambda rank: (hand.count(rank), -rivals.count(rank), rank == said)
    )


def requests(view: View) -> dict[Card, int]:
    """The ranks that others ask for, nearest first, with how many the asker has been handed."""
    needs = [talk.need for talk in view.talk]
    handed = [0] * view.players
    for passed in view.passes:
        need = needs[passed.receiver]
        if need in passed.claims and need == passed.claim:
            handed[passed.receiver] += 1
            if need == needs[passed.giver]:
                handed[passed.giver] -= 1
    asked: dict[Card, int] = {}
    for seat in [view.receiver, *view.clockwise_from(view.receiver)]:
        if (need := needs[seat]) and seat != view.secrets.seat:
            asked[need] = max(asked.get(need, 0), handed[seat])
    return asked


def to_pass_on(view: View, held: Hand, keeping: Card) -> list[Card]:
    """Ordinary cards to offer, best first, and its own rank last."""
    # Only one card moves at a time, so a table that helps everyone at once helps nobody.
    asked = requests(view)
    urgent = sorted(asked, key=lambda rank: -asked[rank])
    return sorted(
        (card for card in held if card is not Card.JOKER),
        key=lambda card: (
            card == keeping,
            urgent.index(card) if card in urgent else len(urgent),
            held.count(card),
        ),
    )


def invented(view: View, chance: Random, keeping: Card) -> Card:
    """A spare card to speak of, for a hand that has none."""
    names = [rank for rank in cards.ranks(view.players) if rank not in (keeping, *view.claims)]
    return chance.choice(names)
