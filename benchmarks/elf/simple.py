"""The baseline: it trusts claims, helps others, and hides the Joker at random."""

from random import Random

from rules.elf import cards
from rules.elf.cards import Card, Hand
from rules.elf.moves import (
    AnswerSkip,
    AskAgain,
    Give,
    Move,
    SayNeed,
    TakeFirst,
    TakeSecond,
    VoteToCall,
)
from rules.elf.views import Secrets, Stage, View

OFFERS = 3
ASKS_AGAIN = 0.3


def asides(view: View) -> list[Move]:
    mine = view.secrets
    moves: list[Move] = []
    if (need := _collecting(view, mine)) != view.talk[mine.seat].need:
        moves.append(SayNeed(need))
    if view.may_call and mine.calling == (Card.JOKER in mine.hand):
        moves.append(VoteToCall(not mine.calling))
    return moves


def move(view: View, chance: Random) -> Move:
    mine = view.secrets
    if view.stage is Stage.CONSENTING:
        return AnswerSkip(agree=True)
    if view.stage is Stage.CHOOSING:
        return _choose(view, mine, chance)
    return _give(view, mine, chance)


def _collecting(view: View, mine: Secrets) -> Card:
    """The rank held most, leaving it to others on a tie, and not changing its mind lightly."""
    said = view.talk[mine.seat].need
    rivals = [view.talk[seat].need for seat in view.clockwise_from(mine.seat)]
    return max(
        (rank for rank in cards.ranks(view.players) if rank not in view.removed),
        key=lambda rank: (mine.hand.count(rank), -rivals.count(rank), rank == said),
    )


def _choose(view: View, mine: Secrets, chance: Random) -> Move:
    takes: list[Move] = [TakeFirst(), TakeSecond()]
    onward = [view.talk[seat].need for seat in view.clockwise_from(mine.seat) if seat != view.giver]
    for rank in [_collecting(view, mine), *onward]:
        if rank and rank in view.claims:
            return takes[view.claims.index(rank)]
    # Any card keeps the others moving, but a second look keeps the giver guessing.
    if view.claims[-1] is Card.JOKER or chance.random() < ASKS_AGAIN:
        return AskAgain()
    return takes[len(view.claims) - 1]


def _give(view: View, mine: Secrets, chance: Random) -> Give:
    spare = _by_usefulness_to_others(view, mine, chance)
    honest = spare[0] if spare else Card.JOKER
    offers_left = OFFERS - len(view.claims)
    hides_now = Card.JOKER in mine.offerable and chance.randrange(offers_left) == 0
    card = Card.JOKER if hides_now else honest
    if view.giving_third:
        return Give(card)
    # The Joker goes by the name of the card that would have been offered anyway.
    return Give(card, honest if spare else chance.choice(cards.ranks(view.players)))


def _by_usefulness_to_others(view: View, mine: Secrets, chance: Random) -> Hand:
    """Ordinary cards to offer, best first: what the nearest seat needs, and its own rank last."""
    keeping = _collecting(view, mine)
    onward = [view.receiver, *view.clockwise_from(view.receiver)]
    needs = [view.talk[seat].need for seat in onward if seat != mine.seat]
    ordinary = [card for card in mine.offerable if card is not Card.JOKER]
    chance.shuffle(ordinary)
    return tuple(
        sorted(
            ordinary,
            key=lambda card: (card == keeping, needs.index(card) if card in needs else len(needs)),
        )
    )
