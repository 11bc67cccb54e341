"""What the table is asked at each step of a round, and how long that deserves."""

from typing import assert_never

from rules.game import Fuse, Patience, Prompt
from rules.imp import answering, play, sight
from rules.imp import state as phases
from rules.imp.facts import Ended
from rules.imp.state import State


def prompt(state: State) -> Prompt | None:
    this, phase = state.round, state.phase
    key = (this.number, type(phase).__name__, len(this.answers), len(this.accusations))

    def unless_aloud(fuse: Fuse) -> Fuse:
        return Fuse.TALK if state.options.voice else fuse

    match phase:
        case Ended():
            return None
        case phases.Waiting():
            return Prompt(key, Patience.WAIT)
        case phases.Objecting(imp):
            return Prompt((key, imp), Patience.MOMENT, fuse=Fuse.VOTE)
        case phases.Dealing() | phases.Presenting():
            return Prompt(key, Patience.BEAT, beats=len(this.answerers))
        case _ if not (play.awaited(state) or answering.may_be_reworded(state)):
            return Prompt((key, sight.disputed(state)), Patience.BEAT)  # those asked have left
        case phases.Opening():
            reading = 10 if this.number else 0
            return Prompt((key, state.circle[0]), reading=reading, fuse=unless_aloud(Fuse.TURN))
        case phases.Pointing():
            return Prompt(key, secret=True, fuse=Fuse.TAP)
        case phases.Choosing() | phases.Speaking():
            return Prompt(key, fuse=unless_aloud(Fuse.TURN))
        case phases.Drafting():
            return Prompt(key, Patience.THOUGHT, secret=True, fuse=Fuse.WRITING)
        case phases.Redrafting():
            return Prompt(key, fuse=Fuse.WRITING)
        case phases.Accusing():
            # A computer thinks for long enough that the others can make their side guesses.
            reading = 6 if this.accusations else 7 + len(this.answerers)
            return Prompt(key, Patience.THOUGHT, reading=reading, fuse=unless_aloud(Fuse.DECISION))
        case phases.Voting(imp):
            return Prompt((key, imp), Patience.CONSENT, secret=True, fuse=Fuse.VOTE)
        case phases.Tied(imp):
            return Prompt((key, imp), Patience.CONSENT, fuse=unless_aloud(Fuse.TURN))
        case _:
            assert_never(phase)
