"""Accusing and voting, from what the whole table has seen."""

import re
from itertools import pairwise
from math import log
from random import Random

from rules.game import Level, Seat
from rules.imp import reasons
from rules.imp.cards import When
from rules.imp.computer import part
from rules.imp.computer.clues import Clue, clues
from rules.imp.computer.knowledge import knowledge
from rules.imp.computer.skills import SKILLS
from rules.imp.conduct import Conduct
from rules.imp.confession import confessed
from rules.imp.moves import Accuse
from rules.imp.reading import emoji, words
from rules.imp.reasons import Reason
from rules.imp.reputation import ANY_SIGN, Reputation, signs
from rules.imp.views import View

HUNCH = 2.0  # as many signs as luck can outweigh, for a computer that goes by what is loud
UNSEEN = 15  # the weight against everyone, for the rules that leave no clue
QUIET = 40  # for each recent round, against someone who never stands out and might not as the Imp
WORTH_SAYING = 12  # a lighter clue is called a hunch
# Whoever is missed first gets a guess, so those who fish for one are kept for the last guess.
WOLF_FIRST, WOLF_LAST = 0.2, 2
ALWAYS_ODD_FIRST = 0.005  # what is left of the clues against someone who always stands out


def accusation(view: View, chance: Random, level: Level = Level.NORMAL) -> Accuse:
    skill = SKILLS[level]
    seen = {seat: part.conduct(view, seat) for seat in view.suspects}
    confessing = [seat for seat in seen if confessed(seen[seat])]
    wolves = [seat for seat in confessing if view.reputations.get(seat, Reputation()).cried_wolf]
    believed = [s for s in confessing if s not in wolves and chance.random() < skill.believes]
    is_last = any(not made.right for made in view.accusations)
    remembered = {} if is_last or skill.goes_by_looks else view.reputations
    habits = {seat: remembered.get(seat, Reputation()) for seat in seen}
    known = knowledge(view.idiom.language or "en")
    recalled = {rule for rule in known.accidents if chance.random() < skill.recalls}
    found = {seat: [*clues(seen[seat], recalled, known, habits[seat])] for seat in believed or seen}
    if is_last and not skill.goes_by_looks:
        for seat in found.keys() - view.reputations.keys():
            if not signs(seen[seat]):
                found[seat].append(Clue(QUIET * min(view.number - 1, 3), Reason(reasons.QUIET)))

    def suspicion(seat: Seat) -> float:
        excused = ALWAYS_ODD_FIRST ** habits[seat].share(ANY_SIGN)
        weight = UNSEEN + excused * sum(clue.weight for clue in found[seat])
        weight *= (WOLF_LAST if is_last else WOLF_FIRST) if seat in wolves else 1
        loudness = oddness(seen[seat]) / HUNCH if skill.goes_by_looks else 0
        return log(weight) + loudness + chance.gauss(0, skill.whim)

    accused = max(found, key=suspicion)
    if accused in confessing:
        return Accuse(
            accused, Reason(reasons.CRIED_WOLF if accused in wolves else reasons.CONFESSION)
        )
    telling = [clue for clue in found[accused] if clue.weight >= WORTH_SAYING]
    if telling:
        return Accuse(accused, max(telling, key=lambda clue: clue.weight).reason)
    excuse = Reason(reasons.CRIED_WOLF, about=wolves[0]) if wolves else Reason(reasons.HUNCH)
    return Accuse(accused, excuse)


def suspect(view: View, chance: Random, level: Level = Level.NORMAL) -> Seat:
    return accusation(view, chance, level).seat


def oddness(seen: Conduct) -> int:
    """How many signs of a rule a player shows. Not using a sample is none: no person does."""
    text = seen.answer or ""
    found = words(text)
    plain = [word.plain for word in found]
    names = {name.lower() for name in seen.names.values()}
    shown = (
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
    return sum(map(bool, shown))


def obeyed(view: View) -> bool:
    """A certain finding, or else the benefit of the doubt for an Imp who said anything."""
    imp = next(shown for shown in view.unmasked if shown.seat == view.disputed)
    if imp.finding and imp.finding.certain:
        return imp.finding.obeyed
    seen = part.conduct(view, imp.seat)
    return bool(seen.answer if imp.rule.when is When.ANSWER else seen.remarks or seen.gestures)
