"""Plays one game, calling on the players as a table does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from benchmarks.elf.players import Player
from rules.elf.facts import Ended, Ending
from rules.elf.game import ELF
from rules.elf.moves import Move, Options
from rules.elf.state import State
from rules.elf.views import View
from rules.game import Refusal, Seat, Setup

STALLED_AFTER = 40  # laps

# Is shown a seat's view, what it then said, and the move that it made.
Watcher = Callable[[View, Sequence[Move], Move], None]


@dataclass(frozen=True, slots=True)
class Result:
    ending: Ending | None  # None: it stalled
    losers: tuple[Seat, ...]
    laps: int
    turns: int


def play(players: Sequence[Player], seed: int, watch: Watcher | None = None) -> Result:
    chance = Random(seed)
    state = ELF.start(Options(), Setup(len(players), seed)).state
    for seat, player in enumerate(players):
        state = _made(state, seat, player.asides(ELF.view(state, seat), chance))
    while (awaited := ELF.awaited(state)) and state.lap <= STALLED_AFTER:
        seat = min(awaited)
        view = ELF.view(state, seat)
        asides = players[seat].asides(view, chance)
        state = _made(state, seat, asides)
        if not isinstance(state.phase, Ended):
            move = players[seat].move(ELF.view(state, seat) if asides else view, chance)
            state = _made(state, seat, [move])
            if watch:
                watch(view, asides, move)
    if isinstance(state.phase, Ended):
        return Result(state.phase.ending, state.phase.losers, state.lap, state.travelled)
    return Result(None, (), state.lap, state.travelled)


def _made(state: State, seat: Seat, moves: Sequence[Move]) -> State:
    for move in moves:
        step = ELF.apply(state, seat, move)
        if isinstance(step, Refusal):
            raise AssertionError(f"{move} was refused: {step}")
        state = step.state
    return state
