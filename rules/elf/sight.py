"""The one filter between the state and everyone who looks at it."""

from typing import assert_never

from rules.elf.facts import Ended
from rules.elf.play import awaited, offerable
from rules.elf.state import (
    AskingToSkip,
    Giving,
    GivingSecond,
    GivingThird,
    OneOffered,
    State,
    TwoOffered,
)
from rules.elf.views import Secrets, Stage, View
from rules.game import Seat


def view(state: State, seat: Seat | None) -> View:
    phase = state.phase
    return View(
        options=state.options,
        players=state.players,
        jokers=state.jokers,
        lap=state.lap,
        stage=_stage(state),
        giver=state.giver,
        receiver=state.receiver,
        awaited=awaited(state),
        claims=tuple(offer.claim for offer in state.offers),
        may_skip=isinstance(phase, Giving) and phase.may_skip,
        skip_to=phase.receiver if isinstance(phase, AskingToSkip) else None,
        talk=state.talk,
        news=state.news,
        passes=tuple(moved.passed for moved in state.trail),
        ended=phase if isinstance(phase, Ended) else None,
        mine=None if seat is None else _secrets(state, seat),
    )


def _stage(state: State) -> Stage:
    match state.phase:
        case Giving() | GivingSecond() | GivingThird():
            return Stage.GIVING
        case OneOffered() | TwoOffered():
            return Stage.CHOOSING
        case AskingToSkip():
            return Stage.CONSENTING
        case Ended():
            return Stage.OVER
        case _:
            assert_never(state.phase)


def _secrets(state: State, seat: Seat) -> Secrets:
    gives = seat == state.giver
    return Secrets(
        seat=seat,
        hand=state.hands[seat],
        offered=tuple(offer.card for offer in state.offers) if gives else (),
        offerable=offerable(state) if gives and _stage(state) is Stage.GIVING else (),
        ready=seat in state.ready,
        calling=seat in state.calling,
        exchanges={
            place: moved
            for place, moved in enumerate(state.trail)
            if seat in (moved.passed.giver, moved.passed.receiver)
        },
    )
