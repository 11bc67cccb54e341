"""The deck."""

from collections.abc import Iterable
from enum import IntEnum

PLAYERS = range(4, 14)
BIG_TABLE = 7
SET_SIZE = 4


class Card(IntEnum):
    JOKER = 0
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13


Hand = tuple[Card, ...]


def ranks(players: int) -> Hand:
    return tuple(Card(rank) for rank in range(1, players + 1))


def claims(players: int) -> Hand:
    return (*ranks(players), Card.JOKER)


def usual_jokers(players: int) -> int:
    return 2 if players >= BIG_TABLE else 1


def removed(players: int, jokers: int) -> Hand:
    return (Card(players),) * (jokers - 1)


def deck(players: int, jokers: int) -> list[Card]:
    cards = [*ranks(players) * SET_SIZE, *[Card.JOKER] * jokers]
    for card in removed(players, jokers):
        cards.remove(card)
    return cards


def sort(cards: Iterable[Card]) -> Hand:
    """Hands are kept sorted, so that their order never tells which card came last."""
    return tuple(sorted(cards, key=lambda card: (card is Card.JOKER, card)))


def without(hand: Hand, *cards: Card) -> Hand:
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def is_set(hand: Hand) -> bool:
    return len(hand) == SET_SIZE and len(set(hand)) == 1 and Card.JOKER not in hand
