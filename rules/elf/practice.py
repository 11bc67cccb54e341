"""A short game against computers from a fixed deal. The learner's choices so far are all of it."""

from collections.abc import Sequence

from rules.elf import play
from rules.elf.cards import Card
from rules.elf.facts import Ending
from rules.elf.game import ELF
from rules.elf.moves import Aside, Move, Options, SayNeed
from rules.elf.state import State
from rules.elf.views import Lesson
from rules.game import Seat, accepted, chance

LEARNER = 0
LAPS = 4
DEAL = [
    [Card(rank) for rank in hand]
    for hand in ((1, 1, 3, 4, 0), (2, 2, 2, 3), (3, 3, 1, 4), (4, 4, 1, 2))
]


def lesson(chosen: Sequence[int]) -> Lesson:
    """The game after these choices, each an index into the list that was on offer."""
    state, seen = play.begin(Options(), 0, DEAL).state, 0
    for seat in range(1, len(DEAL)):
        state = _speak(state, seat)
    for index in chosen:
        seen, choices = len(state.trail), _choices(state)
        if index < len(choices):  # it may not be, if the computers have changed since
            state = _computers_play(_make(state, LEARNER, choices[index]))
    view = ELF.view(state, LEARNER)
    return Lesson(view, _choices(state), view.passes[seen:])


def _choices(state: State) -> list[Move]:
    legal = ELF.legal_moves(ELF.view(state, LEARNER))
    if state.talk[LEARNER].need is None:
        return [move for move in legal if isinstance(move, SayNeed) and move.card]
    return [move for move in legal if not isinstance(move, Aside)]


def _computers_play(state: State) -> State:
    while ELF.prompt(state):
        if state.lap > LAPS:
            return play.end(state, Ending.CALLED).state
        (seat,) = ELF.awaited(state)
        if seat == LEARNER:
            break
        state = _speak(state, seat)
        luck = chance(0, state.travelled, len(state.offers), seat)
        state = _make(state, seat, ELF.computer_move(ELF.view(state, seat), luck))
    return state


def _speak(state: State, seat: Seat) -> State:
    for aside in ELF.computer_asides(ELF.view(state, seat), chance(0, state.travelled, seat)):
        state = _make(state, seat, aside)
    return state


def _make(state: State, seat: Seat, move: Move) -> State:
    return accepted(ELF.apply(state, seat, move)).state
