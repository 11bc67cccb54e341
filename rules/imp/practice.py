"""Single rounds against computers: one as the Imp, one as an Elf, and one as Santa."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.game import Refusal, Seat, Setup, accepted, chance
from rules.imp import cards, opening
from rules.imp.answering import may_be_reworded
from rules.imp.cards import Rule, When
from rules.imp.computer.part import can_obey
from rules.imp.game import IMP
from rules.imp.moves import Move, Options
from rules.imp.state import Opening, State
from rules.imp.steps import note
from rules.imp.views import View

LEARNER = 0


def lesson(
    seed: int,
    decks: Mapping[str, Mapping[str, Any]],
    names: tuple[str, ...],
    moves: Sequence[Move],
    *,
    as_santa: bool,
    as_elf: bool = False,
) -> View | Refusal:
    """The learner's view after these moves of theirs. As the Imp or an Elf they answer first."""
    santa = LEARNER if as_santa else len(names) - 1
    computers = frozenset(range(len(names))) - {LEARNER}
    state = IMP.start(
        Options(), Setup(len(names), seed, names, frozenset({santa}), computers)
    ).state
    state = _computers_play(_dealt(opening.chant(state).state, decks, as_elf))
    for move in moves:
        step = IMP.apply(state, LEARNER, move)
        if isinstance(step, Refusal):
            return step
        state = _computers_play(step.state)
    return IMP.view(state, LEARNER)


def _dealt(state: State, decks: Mapping[str, Mapping[str, Any]], as_elf: bool) -> State:
    """With a rule that the referee can see in the answer, which is the easiest kind to learn on."""
    piles = {name: list(deck.values()) for name, deck in decks.items()}
    rules: list[Rule] = piles[cards.TEXT_RULES]
    rules = [rule for rule in rules if rule.check and rule.when is When.ANSWER]
    piles[cards.TEXT_RULES] = [*filter(can_obey, rules)]
    luck = chance(state.seed, "cards", state.round.santa)
    drawn = {name: luck.sample(piles[name], count) for name, count in IMP.wants(state).items()}
    state = IMP.supply(state, drawn).state
    if state.round.santa == LEARNER:
        return state
    roles = list(state.round.roles.values())
    learners = next(role for role in roles if (role.rule is None) == as_elf)
    others = luck.sample([role for role in roles if role is not learners], len(roles) - 1)
    seats = zip(state.round.answerers, [learners, *others], strict=True)
    return note(state, roles={seat: replace(role, seat=seat) for seat, role in seats})


def _computers_play(state: State) -> State:
    """Until the learner is awaited or may reword, or the round is over. Pauses take no time."""
    turns = 0
    while not isinstance(state.phase, Opening) and LEARNER not in (awaited := IMP.awaited(state)):
        if not awaited and may_be_reworded(state):
            break
        turns += 1
        state = _move(state, min(awaited), turns) if awaited else IMP.expire(state).state
        state = _asides(state, turns)
    return state


def _asides(state: State, turn: int) -> State:
    for seat in state.round.circle:
        if seat != LEARNER:
            luck = chance(state.seed, "asides", seat, turn)
            for move in IMP.computer_asides(IMP.view(state, seat), luck):
                state = accepted(IMP.apply(state, seat, move)).state
    return state


def _move(state: State, seat: Seat, turn: int) -> State:
    move = IMP.computer_move(IMP.view(state, seat), chance(state.seed, "move", seat, turn))
    return accepted(IMP.apply(state, seat, move)).state
