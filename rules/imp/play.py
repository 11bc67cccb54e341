"""The rules of Weird Little Elf: who may do what when, and what happens if they do not."""

from dataclasses import replace
from typing import assert_never

from rules.game import Refusal, Seat, Step, TurnRefusal, chance
from rules.imp import answering, opening, reckoning, side_guesses
from rules.imp.cards import Side
from rules.imp.facts import Ended
from rules.imp.moves import (
    Accuse,
    Ask,
    Chant,
    Draft,
    Guess,
    ImpRefusal,
    LockIn,
    MakeGesture,
    Move,
    Object,
    Point,
    Remark,
    Reword,
    SayAloud,
    Submit,
    Vote,
)
from rules.imp.state import (
    Accusing,
    Choosing,
    Dealing,
    Drafting,
    Objecting,
    Opening,
    Pointing,
    Presenting,
    Redrafting,
    Secretive,
    Speaking,
    State,
    Tied,
    Voting,
    Waiting,
)
from rules.imp.steps import enter


def awaited(state: State) -> frozenset[Seat]:
    return _yet_to_move(state) - state.away


def asked(state: State) -> frozenset[Seat]:
    """Those awaited, and those who are in already."""
    match state.phase:
        case Pointing() | Drafting():
            return frozenset(state.round.answerers) - state.away
        case Voting():
            return state.round.elves - state.away
        case _:
            return awaited(state)


def _yet_to_move(state: State) -> frozenset[Seat]:
    this = state.round
    match state.phase:
        case Opening():
            return frozenset(state.circle[:1])
        case Choosing() | Tied():
            return frozenset({this.santa})
        case Pointing():
            return frozenset(this.answerers) - this.points.keys()
        case Drafting(locked):
            return frozenset(this.answerers) - locked
        case Redrafting(seat, _, submitted):
            return frozenset(() if submitted else {seat})
        case Speaking(seat) | Accusing(seat):
            return frozenset({seat})
        case Voting(_, obeyed, broken):
            return this.elves - obeyed - broken
        case Waiting() | Dealing() | Presenting() | Objecting() | Ended():
            return frozenset()
        case _:
            assert_never(state.phase)


def apply(state: State, seat: Seat, move: Move) -> Step[State] | Refusal:
    step = _open_move(state, seat, move) or _turn_move(state, seat, move)
    if isinstance(step, Refusal):
        return step
    shared = isinstance(step.state.phase, Pointing | Drafting | Voting)
    is_done = shared and not awaited(step.state) and not answering.may_be_reworded(step.state)
    return step.then(expire(step.state)) if is_done else step


def _open_move(state: State, seat: Seat, move: Move) -> Step[State] | Refusal | None:
    """A move that is open to more seats than those awaited: it can be changed, or left unmade."""
    this = state.round
    chatting = isinstance(state.phase, Secretive) and not state.options.voice
    match state.phase, move:
        case _, Remark(text) if chatting and seat in this.circle:
            return answering.remark(state, seat, text)
        case _, MakeGesture(made) if chatting and seat in this.circle:
            return answering.gesture(state, seat, made)
        case _, Remark() | MakeGesture():
            return TurnRefusal.NOT_NOW
        case Pointing(), Point(at) if seat in this.answerers:
            return opening.point(state, seat, at)
        case Drafting(), Draft(text) if seat in this.answerers:
            return answering.draft(state, seat, text)
        case _, Submit(text) if _is_writing(state, seat):
            return answering.submit(state, seat, text)
        case _, Reword() if _is_writing(state, seat):
            return answering.reword(state, seat)
        case Drafting(locked, submitted), LockIn() if seat in submitted:  # they need no moment
            return Step(replace(state, phase=Drafting(locked, submitted - {seat})))
        case _, Guess() as made:
            return side_guesses.guess(state, seat, made)
        case Objecting(imp), Object() if seat in this.circle:
            return ImpRefusal.OWN_CARD if seat == imp else enter(state, Voting(imp))
        case Voting() as voting, Vote(obeyed):
            is_elf = seat in this.elves
            return reckoning.vote(state, voting, seat, obeyed) if is_elf else ImpRefusal.ELVES_ONLY
    return None


def _is_writing(state: State, seat: Seat) -> bool:
    if isinstance(state.phase, Redrafting):
        return seat == state.phase.seat
    return isinstance(state.phase, Drafting) and seat in state.round.answerers


def _turn_move(state: State, seat: Seat, move: Move) -> Step[State] | Refusal:
    this = state.round
    if seat not in awaited(state):
        return TurnRefusal.NOT_YOUR_MOVE
    match state.phase, move:
        case Opening(), Chant():
            return opening.chant(state)
        case Choosing(), Ask(side):
            return opening.ask(state, side)
        case Drafting() | Redrafting(), LockIn() if seat not in this.drafts:
            return ImpRefusal.NO_DRAFT
        case Drafting(locked, submitted), LockIn():
            return Step(replace(state, phase=Drafting(locked | {seat}, submitted)))
        case Redrafting(), Draft(text):
            return answering.draft(state, seat, text)
        case Redrafting(), LockIn():
            return answering.present(state, seat)
        case Speaking(), SayAloud():
            return answering.answer(state, seat, "")
        case Accusing(), Accuse(accused, reason):
            return reckoning.accuse(state, seat, accused, reason)
        case Tied(imp, each), Vote(obeyed):
            return reckoning.settle(state, imp, obeyed, (each + obeyed, each + (not obeyed)))
        case _:
            return TurnRefusal.NOT_NOW


def expire(state: State) -> Step[State]:
    """Go on without those awaited. Nothing here looks at a role, so silence looks the same."""
    this = state.round
    luck = chance(state.seed, "absent", this.number, len(this.accusations))
    match state.phase:
        case Opening():
            return opening.chant(state)
        case Pointing():
            return opening.show_pointing(state)
        case Choosing():
            return opening.ask(state, luck.choice(list(Side)))
        case Drafting():
            return answering.begin_presenting(state)
        case Presenting(seat) | Redrafting(seat) | Speaking(seat):
            return answering.present(state, seat)
        case Accusing(accuser):
            step = reckoning.accuse(state, accuser, luck.choice(this.suspects))
            assert isinstance(step, Step)
            return step
        case Objecting(imp):
            return reckoning.settle(state, imp, obeyed=None)
        case Voting() as voting:
            return reckoning.count_votes(state, voting)
        case Tied(imp, each):
            return reckoning.settle(state, imp, None, (each, each))
        case Waiting():
            return reckoning.finish(state)
        case Dealing() | Ended():
            return Step(state)
        case _:
            assert_never(state.phase)
