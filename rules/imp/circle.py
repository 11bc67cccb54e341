"""Players joining and leaving. The circle changes only between rounds."""

from dataclasses import replace

from rules.game import Seat, Step
from rules.imp.moves import PLAYERS
from rules.imp.state import Opening, State, Waiting
from rules.imp.steps import note


def leave(state: State, seat: Seat) -> Step[State]:
    """They stay in the round as a silent suspect, or its course would tell what they were."""
    return _between_rounds(replace(state, away=state.away | {seat}))


def join(state: State, seat: Seat, name: str) -> Step[State]:
    """A newcomer sits last in the order of Santas, so that nobody's turn comes twice or never."""
    state = replace(
        state,
        names=(*state.names[:seat], name, *state.names[seat + 1 :]),
        cards=state.cards if seat < len(state.cards) else (*state.cards, 0),
        circle=state.circle if seat in state.circle else (*state.circle, seat),
        away=state.away - {seat},
        computers=state.computers - {seat},
    )
    return _between_rounds(state)


def reform(state: State) -> State:
    """Between rounds: those who have left drop out, and too few must wait."""
    circle = tuple(seat for seat in state.circle if seat not in state.away)
    state = replace(state, circle=circle, phase=Opening() if len(circle) in PLAYERS else Waiting())
    return note(state, circle=circle) if circle and not state.round.number else state


def _between_rounds(state: State) -> Step[State]:
    return Step(reform(state) if isinstance(state.phase, Opening | Waiting) else state)
