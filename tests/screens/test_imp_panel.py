"""Random rounds, with each seat's panel drawn twice: as an Elf's, and as an Imp's."""

from dataclasses import replace
from random import Random

import pytest

from bot.games.imp.decks import decks
from bot.games.imp.screens import role
from bot.locales import catalog
from bot.screens.practice import table_view
from bot.tables.types import Person
from rules.game import Refusal, Setup
from rules.imp import moves
from rules.imp.cards import TEXT_RULES, VOICE_RULES, When
from rules.imp.facts import Role
from rules.imp.game import IMP
from rules.imp.steps import note

SEATS = 4
TEXTS = ["Coal", "coal!", "Sorry, Santa", "Hmm, a llama?", "One two three four five six"]


def one_of_each_kind(deck):
    kinds = {(r.when, r.check and r.check.family): r for r in decks()[deck].values()}
    return [rule for (when, family), rule in kinds.items() if when is When.ROUND or not family]


ANIMAL = next(r for r in decks()[TEXT_RULES].values() if r.check and "animal" in r.text)
RULES = [(False, rule) for rule in [*one_of_each_kind(TEXT_RULES), ANIMAL]]
RULES += [(True, rule) for rule in one_of_each_kind(VOICE_RULES)]


def secret_states(voice, chance):
    """One round up to its reveal, with every deadline now and then missed."""
    state = IMP.start(moves.Options(voice=voice), Setup(SEATS, chance.getrandbits(32))).state
    state = IMP.expire(state).state
    drawn = {deck: [*decks()[deck].values()][:n] for deck, n in IMP.wants(state).items()}
    state = IMP.supply(state, drawn).state
    while not state.round.unmasked:
        yield state
        seat = chance.randrange(SEATS)
        legal = IMP.legal_moves(IMP.view(state, seat))
        if not legal or chance.random() < 0.06:
            state = IMP.expire(state).state
            continue
        kind = chance.choice(sorted({type(move).__name__ for move in legal}))
        move = chance.choice([move for move in legal if type(move).__name__ == kind])
        move = replace(move, text=chance.choice(TEXTS)) if hasattr(move, "text") else move
        step = IMP.apply(state, seat, move)
        state = state if isinstance(step, Refusal) else step.state


def panel(state, secret):
    game = IMP.view(note(state, roles=state.round.roles | {secret.seat: secret}), secret.seat)
    view = table_view(IMP, game, Person(1, "Ana"), SEATS, catalog())
    screen = role.panel(replace(view, seat=secret.seat), catalog())
    return str(screen.payload()), game.secrets


@pytest.mark.parametrize(("voice", "rule"), RULES, ids=lambda v: getattr(v, "id", None))
def test_an_imps_panel_changes_when_an_elfs_does_and_its_tick_is_true(voice, rule):
    for seed in range(12):
        before = None
        for state in secret_states(voice, Random(seed)):
            seat = state.round.answerers[-1]
            (elf, _), (imp, mine) = panel(state, Role(seat)), panel(state, Role(seat, rule))

            assert before is None or (elf == before[0]) == (imp == before[1]), (before, elf, imp)
            assert "✅" not in imp or mine.obeying
            before = elf, imp
