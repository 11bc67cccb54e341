"""Which of a server's own cards are in play, and how many it takes to play with those alone."""

from collections.abc import Iterable

from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.pack_service import Pack, card_id
from rules.imp.cards import Rule

FEWEST = 2  # the two sides of a Santa card, or the rules of two Imps
ROUNDS_A_GAME = 8  # about, so fewer cards than this are likely to repeat


def in_play(packs: Iterable[Pack], kind: Kind, *, seasonal: bool) -> dict[str, PackCard]:
    return {
        card_id(card): card
        for pack in packs
        for card in pack.cards
        if pack.enabled and card.kind is kind and (seasonal or not card.seasonal)
    }


def as_rule(card: PackCard) -> Rule:
    return Rule(card.text, card.when, card.check, id=card_id(card))
