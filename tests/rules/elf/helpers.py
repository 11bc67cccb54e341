"""Deals written on the page: A is an Ace, J a Joker, and digits are themselves."""

from random import Random

from rules.elf import play as rules
from rules.elf.cards import Card, sort
from rules.elf.game import ELF
from rules.elf.moves import Give, Options, TakeFirst
from rules.game import Setup, Step

ACE, TWO, THREE, FOUR, JOKER = Card.ACE, Card.TWO, Card.THREE, Card.FOUR, Card.JOKER


def cards(text):
    return sort(
        {"A": ACE, "J": JOKER}.get(letter, letter.isdigit() and Card(int(letter)))
        for letter in text
    )


def dealt(*hands, **options):
    return rules.begin(Options(**options), 0, [cards(hand) for hand in hands]).state


def shuffled(players, seed=0, **options):
    return ELF.start(Options(**options), Setup(players, seed)).state


def play(game, *moves):
    """Each move is made by the first seat awaited, unless it is given as (seat, move)."""
    for move in moves:
        seat, move = move if isinstance(move, tuple) else (min(ELF.awaited(game)), move)
        step = ELF.apply(game, seat, move)
        assert isinstance(step, Step), step
        game = step.state
    return game


def hand_on(game, *passed):
    """Each card in turn is offered honestly and taken."""
    for card in passed:
        game = play(game, Give(card, card), TakeFirst())
    return game


def computers_play(game, seed):
    """Every state of a game between computer players."""
    chance = Random(seed)
    while ELF.prompt(game):
        seat = min(ELF.awaited(game))
        for aside in ELF.computer_asides(ELF.view(game, seat), chance):
            game = play(game, (seat, aside))
        if ELF.prompt(game):
            game = play(game, (seat, ELF.computer_move(ELF.view(game, seat), chance)))
        yield game
