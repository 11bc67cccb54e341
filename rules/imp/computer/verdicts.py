"""Accusing and voting, from what the whole table has seen."""

import re
from itertools import pairwise
from random import Random

from rules.game import Seat
from rules.imp.cards import When
from rules.imp.computer import part
from rules.imp.conduct import Conduct
from rules.imp.reading import emoji, words
from rules.imp.views import View

HUNCH = 2.0  # as many signs as luck can outweigh, so that nobody can steer a computer for sure


def suspect(view: View, chance: Random) -> Seat:
    def suspicion(seat: Seat) -> float:
        return oddness(part.conduct(view, seat)) + chance.uniform(0, HUNCH)

    return max(view.suspects, key=suspicion)


def oddness(seen: Conduct) -> int:
    """How many signs of a rule a player shows. Not using a sample is none: no person does."""
    text = seen.answer or ""
    found = words(text)
    plain = [word.plain for word in found]
    names = {name.lower() for name in seen.names.values()}
    signs = (
        len(plain) >= 7,
        len(set(plain)) < len(plain),
        any(one[:1] == next_one[:1] for one, next_one in pairwise(plain)),
        any(len(word) >= 11 for word in plain),
        any(len(word.typed) > 1 and word.typed.isupper() for word in found),
        not names.isdisjoint(plain),
        any(char.isdigit() or char in seen.idiom.rare_letters for char in text.lower()),
        re.search(r'[,.:;!?("]', text),
        emoji(text),
        seen.remarks,
        len(seen.remarks) > 1,
        len(seen.gestures) > 1,
    )
    return sum(map(bool, signs))


def obeyed(view: View) -> bool:
    """The referee's finding. With none, an Imp who said anything has the benefit of the doubt."""
    imp = next(shown for shown in view.unmasked if shown.seat == view.disputed)
    if imp.finding:
        return imp.finding.obeyed
    seen = part.conduct(view, imp.seat)
    return bool(seen.answer or (imp.rule.when is When.ROUND and seen.chatter))
