"""A round up to the question: roles, the chant, and pointing (W1 to W6)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.game import Event, Refusal, Seat, Setup, Step, chance
from rules.imp import cards, side_guesses
from rules.imp.cards import PLAYER, Question, SantaCard, Side
from rules.imp.deed_checks import Pointed
from rules.imp.facts import Asked, Role
from rules.imp.moves import ImpRefusal, Options
from rules.imp.state import Choosing, Dealing, Drafting, Opening, Pointing, Round, Speaking, State
from rules.imp.steps import enter, note
from rules.text import tidy


def start(options: Options, setup: Setup) -> Step[State]:
    seats = range(setup.players)
    santa = chance(setup.seed, "jolliest").choice(sorted(setup.volunteers) or seats)
    circle = (*seats[santa:], *seats[:santa])
    names = setup.names or ("",) * setup.players
    held = (0,) * setup.players
    state = State(options, setup.seed, names, held, circle, Round(0, circle), Opening())
    return Step(replace(state, computers=setup.computers))


def chant(state: State) -> Step[State]:
    following = replace(state, round=Round(state.round.number + 1, state.circle))
    return side_guesses.close(state).then(enter(following, Dealing()))


def wants(state: State) -> dict[str, int]:
    if not isinstance(state.phase, Dealing):
        return {}
    imps = state.options.imps_among(len(state.circle))
    if state.options.voice:
        return {cards.QUESTIONS: 1, cards.VOICE_RULES: imps}
    elves = len(state.round.answerers) - imps
    return {cards.QUESTIONS: 1, cards.TEXT_RULES: imps, cards.HINTS: elves}


def supply(state: State, drawn: Mapping[str, Sequence[Any]]) -> Step[State]:
    rules = drawn[cards.VOICE_RULES if state.options.voice else cards.TEXT_RULES]
    seats = state.round.answerers
    imps = next_imps(state, len(rules))
    rule_of, hints = dict(zip(imps, rules, strict=True)), iter(drawn.get(cards.HINTS, ()))
    roles = {
        seat: Role(seat, rule_of[seat]) if seat in imps else Role(seat, hint=next(hints, None))
        for seat in seats
    }
    state = note(state, card=_naming_a_player(state, drawn[cards.QUESTIONS][0]), roles=roles)
    dealt = tuple(Event(role, frozenset({seat})) for seat, role in roles.items())
    everyone = frozenset(state.circle)  # Santa too, whose panel still shows last round's role
    return Step(replace(state, phase=Pointing()), dealt, (), everyone, letters_for=frozenset(seats))


def next_imps(state: State, count: int) -> list[Seat]:
    """Known before the cards are drawn, so that a computer can be drawn a rule that suits it."""
    return chance(state.seed, "imps", state.round.number).sample(state.round.answerers, count)


def _naming_a_player(state: State, card: SantaCard) -> SantaCard:
    """Drawn apart from the roles, so that being named says nothing."""
    seat = chance(state.seed, "named", state.round.number).choice(state.circle)
    name = tidy(state.names[seat]) or card.idiom.elf

    def named(question: Question) -> Question:
        return replace(question, text=question.text.replace(PLAYER, name))

    return replace(card, red=named(card.red), blue=named(card.blue))


def point(state: State, seat: Seat, at: Seat) -> Step[State] | Refusal:
    if at == seat or at not in state.round.circle:
        return ImpRefusal.NOT_ANOTHER_PLAYER
    return Step(note(state, points=state.round.points | {seat: at}), news_for=frozenset({seat}))


def show_pointing(state: State) -> Step[State]:
    # In the order of the circle, since the order of the clicks would show who read for longest.
    this = state.round
    points = {seat: this.points[seat] for seat in this.circle if seat in this.points}
    return enter(note(state, points=points), Choosing(), *map(Pointed, points, points.values()))


def ask(state: State, side: Side) -> Step[State]:
    state = note(state, side=side)
    this = state.round
    assert this.question is not None
    phase = Speaking(this.answerers[0]) if state.options.voice else Drafting()
    return enter(state, phase, Asked(this.santa, side, this.question.text, this.question.seasonal))
