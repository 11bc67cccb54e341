"""The one filter between the state and everyone who looks at it."""

from rules.game import Seat
from rules.imp import state as phases
from rules.imp.facts import Ended
from rules.imp.guessing import tally
from rules.imp.moves import GESTURES_A_ROUND, REMARKS_A_ROUND
from rules.imp.play import asked, awaited
from rules.imp.referee import judge
from rules.imp.state import State
from rules.imp.views import Secrets, Stage, View

_STAGES = {
    phases.Opening: Stage.OPENING,
    phases.Waiting: Stage.WAITING,
    phases.Dealing: Stage.OPENING,
    phases.Pointing: Stage.POINTING,
    phases.Choosing: Stage.CHOOSING,
    phases.Drafting: Stage.DRAFTING,
    phases.Presenting: Stage.PRESENTING,
    phases.Redrafting: Stage.REDRAFTING,
    phases.Speaking: Stage.SPEAKING,
    phases.Accusing: Stage.ACCUSING,
    phases.Objecting: Stage.OBJECTING,
    phases.Voting: Stage.VOTING,
    phases.Tied: Stage.TIED,
    Ended: Stage.OVER,
}
_DISPUTES = phases.Objecting | phases.Voting | phases.Tied


def view(state: State, seat: Seat | None) -> View:
    this, phase = state.round, state.phase
    return View(
        options=state.options,
        stage=_STAGES[type(phase)],
        number=this.number,
        circle=this.circle,
        names=state.names,
        newcomers=tuple(s for s in state.circle if s not in (*this.circle, *state.away)),
        cards=state.cards,
        turn=_turn(state),
        side=this.side,
        question=this.question,
        points={} if isinstance(phase, phases.Pointing) else this.points,
        answers=this.answers,
        chatter=this.chatter,
        chatting=isinstance(phase, phases.Secretive) and not state.options.voice,
        accusations=this.accusations,
        suspects=this.suspects,
        unmasked=this.unmasked,
        disputed=disputed(state),
        ended=phase if isinstance(phase, Ended) else None,
        mine=None if seat is None else _secrets(state, seat),
        idiom=this.idiom,
        reputations=state.reputations,
        computers=state.computers,
        progress=_progress(state),
        tally=tally(this.picks.values()) if this.unmasked else None,
    )


def disputed(state: State) -> Seat | None:
    return state.phase.imp if isinstance(state.phase, _DISPUTES) else None


def _progress(state: State) -> tuple[int, int] | None:
    if not isinstance(state.phase, phases.Pointing | phases.Drafting | phases.Voting):
        return None
    everyone = len(asked(state))
    return everyone - len(awaited(state)), everyone


def _turn(state: State) -> Seat | None:
    match state.phase:
        case phases.Opening():
            return state.circle[0]
        case phases.Choosing() | phases.Tied():
            return state.round.santa
        case (
            phases.Presenting(seat)
            | phases.Redrafting(seat)
            | phases.Speaking(seat)
            | phases.Accusing(seat)
        ):
            return seat
        case _:
            return None


def _secrets(state: State, seat: Seat) -> Secrets:
    this, phase = state.round, state.phase
    role = None if isinstance(phase, phases.Opening | phases.Waiting) else this.roles.get(seat)
    conduct = state.conduct(seat)
    finding = judge(role.rule, conduct) if role and role.rule else None
    voted = isinstance(phase, phases.Voting) and seat in phase.obeyed | phase.broken
    redrafting = phase if isinstance(phase, phases.Redrafting) and phase.seat == seat else None
    return Secrets(
        seat=seat,
        role=role,
        awaited=seat in awaited(state),
        pointed_at=conduct.pointed_at,
        draft=this.drafts.get(seat),
        obeying=finding.obeyed if finding else None,
        card=this.card if isinstance(phase, phases.Choosing) and seat == this.santa else None,
        ballot=seat in phase.obeyed if voted and isinstance(phase, phases.Voting) else None,
        remarks_left=REMARKS_A_ROUND - len(conduct.remarks),
        gestures_left=GESTURES_A_ROUND - len(conduct.gestures),
        repeated=redrafting.repeated if redrafting else None,
        finding=finding,
        pick=this.picks.get(seat),
    )
