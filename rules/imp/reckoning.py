"""Accusations, disputes, and who gets the Imp card (W8 to W14)."""

from dataclasses import replace

from rules.game import PLAYED, WON, Credit, Refusal, Seat, Step
from rules.imp import side_guesses
from rules.imp.cards import Rule
from rules.imp.circle import reform
from rules.imp.deed_checks import point_at
from rules.imp.facts import AS_ELF, AS_IMP, AS_SANTA, Accusation, Ended, Fate, Unmasked
from rules.imp.moves import CARDS_TO_WIN, ImpRefusal
from rules.imp.reasons import Reason
from rules.imp.referee import Finding, judge
from rules.imp.reputation import remembered
from rules.imp.state import Accusing, Objecting, Opening, State, Tied, Voting, Waiting
from rules.imp.steps import enter, note

MISSES = 2


def accuse(
    state: State, accuser: Seat, accused: Seat, reason: Reason | None = None
) -> Step[State] | Refusal:
    this = state.round
    if accused not in this.suspects:
        return ImpRefusal.NOT_A_SUSPECT
    made = Accusation(accuser, accused, right=accused in this.imps, reason=reason)
    accusations = (*this.accusations, made)
    caught = sum(accusation.right for accusation in accusations)
    state = note(state, accusations=accusations)
    step = enter(state, Accusing(accuser if made.right else accused), made)
    if made.right:
        step = step.then(_award(step.state, accuser, AS_SANTA if accuser == this.santa else AS_ELF))
    if _winners(step.state):
        return step.then(finish(step.state))
    if caught == len(this.imps) or len(accusations) - caught == MISSES:
        return step.then(_next_dispute(_unmask(step.state)))
    return step


def vote(state: State, voting: Voting, seat: Seat, obeyed: bool) -> Step[State]:
    yes, no = voting.obeyed - {seat}, voting.broken - {seat}
    voting = (
        Voting(voting.imp, yes | {seat}, no) if obeyed else Voting(voting.imp, yes, no | {seat})
    )
    return Step(replace(state, phase=voting), news_for=frozenset({seat}))


def count_votes(state: State, voting: Voting) -> Step[State]:
    yes, no = len(voting.obeyed), len(voting.broken)
    if yes == no > 0:
        return enter(state, Tied(voting.imp, yes))
    return settle(state, voting.imp, yes > no if yes or no else None, (yes, no))


def settle(
    state: State, imp: Seat, obeyed: bool | None, votes: tuple[int, int] | None = None
) -> Step[State]:
    """Decide an Imp's card. With no word from the players, a certain finding stands."""

    def settled(shown: Unmasked) -> Unmasked:
        keeps = not _is_convicted(shown) if obeyed is None else obeyed
        return replace(shown, fate=Fate.KEPT if keeps else Fate.VOTED_AWAY, votes=votes)

    unmasked = tuple(settled(u) if u.seat == imp else u for u in state.round.unmasked)
    return _next_dispute(note(state, unmasked=unmasked))


def call(state: State, *, at_once: bool = False) -> Step[State]:
    state = replace(state, is_called=True)
    return finish(state) if at_once or isinstance(state.phase, Opening | Waiting) else Step(state)


def finish(state: State, *, scored: bool = True) -> Step[State]:
    """End the game, showing this round's Imps if they are still hidden."""
    shown = state.round.unmasked
    state = state if shown else _unmask(state)
    called = scored and state.is_called and not _winners(state)
    winners = _leaders(state) if called else _winners(state) if scored else ()
    played = [Credit(seat, PLAYED) for seat in range(len(state.cards))] if scored else []
    ended = Ended(winners, stopped=not scored, called=called)
    step = enter(state, ended, *(() if shown else state.round.unmasked))
    step = step.then(side_guesses.close(step.state)).then(enter(step.state, ended, ended))
    return replace(step, credits=(*played, *(Credit(seat, WON) for seat in winners)))


def _unmask(state: State) -> State:
    this = state.round
    catchers = {a.accused: a.accuser for a in this.accusations}
    unmasked = tuple(
        Unmasked(
            seat=seat,
            rule=rule,
            finding=_finding(state, seat, rule),
            fate=Fate.CAUGHT if seat in catchers else Fate.AT_LARGE,
            answer=this.answers.get(seat),
            catcher=catchers.get(seat),
        )
        for seat, rule in this.imps.items()
    )
    return note(state, unmasked=unmasked)


def _finding(state: State, seat: Seat, rule: Rule) -> Finding | None:
    """Pointing can close within seconds, so an Imp who missed it is left to the table."""
    this = state.round
    finding = judge(rule, replace(state.conduct(seat), answer=this.answers.get(seat)))
    is_pointing = rule.check is not None and rule.check.family == point_at.__name__
    return (
        replace(finding, certain=False)
        if finding and is_pointing and seat not in this.points
        else finding
    )


def _next_dispute(state: State) -> Step[State]:
    for imp in state.round.unmasked:
        if imp.fate is Fate.AT_LARGE:
            return enter(state, Voting(imp.seat) if _is_convicted(imp) else Objecting(imp.seat))
    return _close_round(state)


def _is_convicted(imp: Unmasked) -> bool:
    return imp.finding is not None and imp.finding.certain and not imp.finding.obeyed


def _close_round(state: State) -> Step[State]:
    elves = map(state.conduct, sorted(state.round.elves))
    state = replace(state, reputations=remembered(state.reputations, elves))
    # Kept cards are awarded together, so that two Imps can share the win.
    state = reform(replace(state, circle=(*state.circle[1:], state.circle[0])))
    step = enter(state, state.phase, *state.round.unmasked)
    for imp in state.round.unmasked:
        if imp.fate is Fate.KEPT:
            step = step.then(_award(step.state, imp.seat, AS_IMP))
    return step.then(finish(step.state)) if _winners(step.state) or state.is_called else step


def _award(state: State, seat: Seat, role: str) -> Step[State]:
    cards = tuple(held + (holder == seat) for holder, held in enumerate(state.cards))
    return Step(replace(state, cards=cards), credits=(Credit(seat, role),))


def _winners(state: State) -> tuple[Seat, ...]:
    return tuple(seat for seat, held in enumerate(state.cards) if held >= CARDS_TO_WIN)


def _leaders(state: State) -> tuple[Seat, ...]:
    """Of those who have stayed. With no card, nobody leads."""
    held = {seat: cards for seat, cards in enumerate(state.cards) if seat not in state.away}
    most = max(held.values(), default=0)
    return tuple(seat for seat, cards in held.items() if cards == most > 0)
