"""What players typed: every place where it is shown, and taking back what is not shown yet."""

from dataclasses import replace
from typing import Any

from rules.game import Seat, Step, TextEdit
from rules.imp import answering, play
from rules.imp.conduct import Remarked
from rules.imp.facts import Answer, Unmasked
from rules.imp.moves import Draft, LockIn, Move, Remark, Reword, Submit
from rules.imp.referee import Finding
from rules.imp.state import Drafting, Redrafting, State
from rules.imp.steps import note
from rules.imp.views import View


def publishes_text(move: Move) -> bool:
    return isinstance(move, Submit | Reword | Draft | LockIn | Remark)


def withdraw(state: State, seat: Seat) -> Step[State]:
    """The seat says nothing this round, as if it had missed its deadline."""
    drafts = {writer: text for writer, text in state.round.drafts.items() if writer != seat}
    state = note(state, drafts=drafts)
    match state.phase:
        case Drafting(locked, submitted) if seat in play.awaited(state):
            state = replace(state, phase=Drafting(locked | {seat}, submitted))
            goes_on = play.awaited(state) or submitted
            return Step(state) if goes_on else answering.begin_presenting(state)
        case Redrafting(asked) if asked == seat:
            return answering.present(state, seat)
        case _:
            return Step(state)


def edit_texts(shown: Any, edit: TextEdit) -> Any:
    match shown:
        case View():
            return replace(
                shown,
                answers={seat: text and edit(seat, text) for seat, text in shown.answers.items()},
                chatter=tuple(edit_texts(done, edit) for done in shown.chatter),
                unmasked=tuple(edit_texts(imp, edit) for imp in shown.unmasked),
            )
        case Answer(seat, text) | Remarked(seat, text) if text:
            return replace(shown, text=edit(seat, text))
        case Unmasked(seat=seat, answer=answer, finding=finding):
            return replace(
                shown,
                answer=answer and edit(seat, answer),
                finding=finding and _edit_finding(finding, seat, edit),
            )
        case _:
            return shown


def _edit_finding(finding: Finding, seat: Seat, edit: TextEdit) -> Finding:
    """The verdict stands. The marks go, and so does a reason that quotes the old text."""
    text = finding.text and edit(seat, finding.text)
    source = finding.reason.text if finding.reason else ""
    return replace(
        finding,
        text=text,
        spans=finding.spans if text == finding.text else (),
        deeds=tuple(edit_texts(done, edit) for done in finding.deeds),
        reason=None if source and edit(seat, source) != source else finding.reason,
    )
