"""Plays games through the rules, calling on the players as a table does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from rules.game import Level, Seat, Setup, accepted
from rules.imp import computer
from rules.imp.cards import TEXT_RULES
from rules.imp.computer.part import can_obey
from rules.imp.deck_files import decks
from rules.imp.game import IMP
from rules.imp.moves import Move, Options
from rules.imp.state import Accusing, State
from rules.imp.views import View

NAMES = (
    *("Nick", "Holly", "Ivy", "Robin", "Noel", "Carol", "Jack", "Gloria"),
    *("Pip", "Belle", "Rudy", "Joy", "Fern", "Basil", "Clove"),
)
Cards = Mapping[str, Sequence[object]]


@dataclass(frozen=True)
class Computer:
    level: Level = Level.NORMAL

    def asides(self, view: View, luck: Random) -> Sequence[Move]:
        return computer.asides(view, luck, self.level)

    def move(self, view: View, luck: Random) -> Move:
        return computer.move(view, luck, self.level)


def all_cards(language: str = "en") -> dict[str, Sequence[object]]:
    return {name: list(deck.values()) for name, deck in decks(language).items()}


@cache
def computers_cards(language: str) -> Cards:
    """What a table deals when the Imp is a computer."""
    rules = [*filter(can_obey, decks(language)[TEXT_RULES].values())]
    return all_cards(language) | {TEXT_RULES: rules}


def start(seats: int, luck: Random) -> State:
    setup = Setup(seats, luck.getrandbits(32), tuple(luck.sample(NAMES, seats)))
    return IMP.start(Options(), setup).state


def states(
    state: State, cards: Cards, luck: Random, players: Sequence[Computer] = ()
) -> Iterator[State]:
    """The state after each turn of a game. With no players given, all are normal computers."""
    while IMP.prompt(state):
        if wanted := IMP.wants(state):
            drawn = {deck: luck.sample(cards[deck], n) for deck, n in wanted.items()}
            state = IMP.supply(state, drawn).state
        elif awaited := IMP.awaited(state):
            seat = min(awaited)
            state = _turn(state, seat, players[seat] if players else Computer(), luck)
        else:
            state = IMP.expire(state).state
        yield state


def answered(players: Sequence[Computer], cards: Cards, luck: Random) -> State:
    """A first round, up to Santa's guess."""
    game = states(start(len(players), luck), cards, luck, players)
    return next(state for state in game if isinstance(state.phase, Accusing))


def _turn(state: State, seat: Seat, player: Computer, luck: Random) -> State:
    asked, view = IMP.prompt(state), IMP.view(state, seat)
    for aside in player.asides(view, luck):
        state = accepted(IMP.apply(state, seat, aside)).state
    while IMP.prompt(state) == asked and seat in IMP.awaited(state):
        move = player.move(IMP.view(state, seat), luck)
        state = accepted(IMP.apply(state, seat, move)).state
    return state
