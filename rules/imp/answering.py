"""Answers, remarks and gestures (W4, W7)."""

from dataclasses import replace

from rules.game import Delay, Event, Refusal, Seat, Step
from rules.imp import moves
from rules.imp.cards import Gesture
from rules.imp.conduct import Chatter, Gestured, Remarked
from rules.imp.facts import Answer
from rules.imp.moves import ImpRefusal
from rules.imp.reading import same_answer
from rules.imp.state import Accusing, Drafting, Presenting, Redrafting, Speaking, State
from rules.imp.steps import enter, note
from rules.text import tidy


def draft(state: State, seat: Seat, typed: str) -> Step[State] | Refusal:
    if not (text := tidy(typed)):
        return ImpRefusal.EMPTY
    if len(text) > moves.LONGEST_ANSWER:
        return ImpRefusal.LONG_ANSWER
    # Held against answers given, never against drafts: that would give another's away.
    if _is_repeat(state, text):
        return ImpRefusal.REPEATED
    if isinstance(state.phase, Drafting):
        locked, submitted = state.phase.locked, state.phase.submitted
        state = replace(state, phase=Drafting(locked - {seat}, submitted - {seat}))
    return Step(note(state, drafts=state.round.drafts | {seat: text}), news_for=frozenset({seat}))


def submit(state: State, seat: Seat, typed: str) -> Step[State] | Refusal:
    if isinstance(step := draft(state, seat, typed), Refusal):
        return step
    match phase := step.state.phase:
        case Drafting(locked, submitted):
            phase = Drafting(locked | {seat}, submitted | {seat})
        case Redrafting():
            phase = replace(phase, submitted=True)
    return replace(step, state=replace(step.state, phase=phase), delays=((seat, Delay.GLANCE),))


def reword(state: State, seat: Seat) -> Step[State] | Refusal:
    if seat not in state.round.drafts:
        return ImpRefusal.NO_DRAFT
    return Step(state, delays=((seat, Delay.REWORD),))


def may_be_reworded(state: State) -> bool:
    """If so, it is the clock that closes the writing, and not the last answer."""
    return isinstance(state.phase, Drafting | Redrafting) and bool(state.phase.submitted)


def begin_presenting(state: State) -> Step[State]:
    return enter(state, Presenting(state.round.answerers[0]))


def present(state: State, seat: Seat) -> Step[State]:
    """Give a seat's draft as its answer, unless somebody has said the same."""
    drafts = dict(state.round.drafts)
    text = drafts.pop(seat, None)
    state = note(state, drafts=drafts)
    if text is not None and _is_repeat(state, text):
        return replace(enter(state, Redrafting(seat, text)), news_for=frozenset({seat}))
    return answer(state, seat, text)


def answer(state: State, seat: Seat, text: str | None) -> Step[State]:
    state = note(state, answers=state.round.answers | {seat: text})
    this, given = state.round, Answer(seat, text)
    following = next((seat for seat in this.answerers if seat not in this.answers), None)
    if following is None:
        return enter(state, Accusing(this.santa), given)
    return enter(state, (Speaking if state.options.voice else Presenting)(following), given)


def remark(state: State, seat: Seat, typed: str) -> Step[State] | Refusal:
    if len(state.conduct(seat).remarks) >= moves.REMARKS_A_ROUND:
        return ImpRefusal.NO_REMARKS_LEFT
    if not (text := tidy(typed)):
        return ImpRefusal.EMPTY
    if len(text) > moves.LONGEST_REMARK:
        return ImpRefusal.LONG_REMARK
    return _chat(state, Remarked(seat, text))


def gesture(state: State, seat: Seat, made: Gesture) -> Step[State] | Refusal:
    if len(state.conduct(seat).gestures) >= moves.GESTURES_A_ROUND:
        return ImpRefusal.NO_GESTURES_LEFT
    return _chat(state, Gestured(seat, made))


def _chat(state: State, chatter: Chatter) -> Step[State]:
    state = note(state, chatter=(*state.round.chatter, chatter))
    return Step(state, (Event(chatter),), news_for=frozenset({chatter.seat}))


def _is_repeat(state: State, text: str) -> bool:
    this = state.round
    return any(
        same_answer(text, said, this.idiom.articles) for said in this.answers.values() if said
    )
