"""Taking side guesses, from players and spectators alike. Nothing here looks at a role."""

from dataclasses import replace

from rules.game import Event, Refusal, Seat, Step, TurnRefusal
from rules.imp.facts import Ended
from rules.imp.guessing import Picked
from rules.imp.moves import Guess, ImpRefusal
from rules.imp.state import Accusing, State
from rules.imp.steps import note


def guess(state: State, seat: Seat, made: Guess) -> Step[State] | Refusal:
    this = state.round
    if made.round != this.number or isinstance(state.phase, Ended):
        return ImpRefusal.TOO_LATE_TO_GUESS
    if not (isinstance(state.phase, Accusing) or this.unmasked):
        return TurnRefusal.NOT_NOW
    step = _pick(state, seat, made.suspect, made.funniest)
    return step if isinstance(step, Refusal) else replace(step, news_for=frozenset({seat}))


def spectate(
    state: State, spectator: int, suspect: Seat | None, favourite: Seat | None
) -> Step[State] | Refusal:
    return _pick(state, -1 - spectator, suspect, favourite)


def close(state: State) -> Step[State]:
    """The round is leaving the table, so its picks are final and go in the log."""
    picks = sorted(state.round.picks.items())
    return Step(state, tuple(Event(p, frozenset({v} if v >= 0 else ())) for v, p in picks))


def _pick(
    state: State, voter: int, suspect: Seat | None, funniest: Seat | None
) -> Step[State] | Refusal:
    """A form that comes in after the Imp is known still counts for the funniest answer."""
    this = state.round
    if suspect is not None and (suspect == voter or suspect not in this.answerers):
        return ImpRefusal.NOT_ANOTHERS_ANSWER
    if funniest is not None and (funniest == voter or this.answers.get(funniest) is None):
        return ImpRefusal.NOT_ANOTHERS_ANSWER
    if this.unmasked or any(made.right and made.accused == suspect for made in this.accusations):
        suspect = None
    if suspect is None and funniest is None:
        return ImpRefusal.TOO_LATE_TO_GUESS
    before = this.picks.get(voter, Picked(voter))
    picked = Picked(
        voter,
        before.suspect if suspect is None else suspect,
        before.funniest if funniest is None else funniest,
    )
    return Step(note(state, picks=this.picks | {voter: picked}))
