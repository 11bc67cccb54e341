"""Shorthand for the rules' transitions."""

from dataclasses import replace
from typing import Any

from rules.game import Event, Step
from rules.imp.state import Phase, State


def note(state: State, **changes: Any) -> State:
    """The state with something more known about this round."""
    return replace(state, round=replace(state.round, **changes))


def enter(state: State, phase: Phase, *facts: object) -> Step[State]:
    """Go on to a phase, with facts that everyone may know."""
    return Step(replace(state, phase=phase), tuple(map(Event, facts)))
