from statistics import mean

import pytest

from rules.game import FEAT
from rules.imp import recap
from rules.imp.cards import Side
from rules.imp.deed_checks import Pointed
from rules.imp.facts import Accusation, Asked, Fate, Role, Unmasked
from rules.imp.feats import FEATS
from rules.imp.game import IMP
from rules.imp.referee import Finding
from tests.rules.imp.helpers import TWO_WORDS, random_steps


def played(santa, imps, accused, *, points=None, obeyed=True, kept=True):
    """The facts of one round at a table of six."""
    accuser, accusations = santa, []
    for seat in accused:
        accusations.append(Accusation(accuser, seat, right=seat in imps))
        accuser = accuser if seat in imps else seat
    fate = Fate.KEPT if kept else Fate.VOTED_AWAY
    return [
        *(Role(seat, TWO_WORDS if seat in imps else None) for seat in range(6) if seat != santa),
        *(Pointed(seat, at) for seat, at in (points or {}).items()),
        Asked(santa, Side.RED, "Why?"),
        *accusations,
        *(
            Unmasked(s, TWO_WORDS, Finding(obeyed), Fate.CAUGHT if s in accused else fate)
            for s in imps
        ),
    ]


AS_SANTA, AS_ELF, AS_IMP = played(0, [5], [5]), played(1, [5], [0, 5]), played(2, [0], [3, 4])
EARNED = {
    "he-sees-you": (AS_SANTA + played(1, [5], [2, 5]), {0}),
    "tables-turned": (AS_SANTA + played(1, [5], [2, 5]), {2}),
    "got-away": (AS_IMP + played(3, [1], [2, 4], kept=False), {0}),
    "by-the-book": (AS_IMP + played(3, [1], [2, 4], obeyed=False), {0}),
    "silver-tongue": (AS_IMP + played(3, [1], [2, 4], obeyed=False), {1}),
    "plain-sight": (AS_IMP + played(3, [1], [2, 4], points={0: 1, 2: 1}), {1}),
    "called-it": (played(0, [4, 5], [1, 2], points={1: 5, 2: 3, 4: 5}), {1}),
    "red-herring": (AS_IMP + played(0, [5], [3, 5]), {3}),
    "double-catch": (played(0, [4, 5], [4, 5]) + played(1, [4, 5], [4, 2, 5]), {0}),
    "all-rounder": (AS_SANTA + AS_ELF + AS_IMP + played(3, [1], [1]), {0}),
}


@pytest.mark.parametrize("name", FEATS)
def test_a_feat_is_earned_by_those_who_did_it_alone(name):
    facts, seats = EARNED[name]

    assert {c.seat for c in IMP.records(facts) if c.statistic == FEAT + name} == seats


@pytest.mark.parametrize("seed", range(6))
def test_the_recap_of_a_real_log_has_every_round_and_its_imps(seed):
    steps = list(random_steps(8, seed))

    rounds = recap.read([event.fact for step in steps for event in step.events])

    last = steps[-1].state
    assert len(rounds) == last.round.number
    assert mean(len(past.imps) for past in rounds) == 1 + last.options.two_imps
    assert tuple(rounds[-1].imps) == last.round.unmasked
