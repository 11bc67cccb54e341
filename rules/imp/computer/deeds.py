"""Pointing, remarks and gestures: those that a rule asks for, among idle ones.

A computer is sure of two chances to act, at the pointing and at the drafting. It plans the
round's remarks and gestures the same way each time, and makes those that it has not yet made.
"""

from dataclasses import replace
from random import Random

from rules.game import Level, Seat
from rules.imp import word_checks
from rules.imp.cards import Check, Gesture, Rule, When
from rules.imp.computer import part
from rules.imp.computer.wording import wordings
from rules.imp.conduct import Remarked
from rules.imp.moves import GESTURES_A_ROUND, LONGEST_REMARK, REMARKS_A_ROUND, MakeGesture, Remark
from rules.imp.views import Stage, View
from rules.text import tidy

IDLE_REMARKS = (0, 0, 0, 0, 0, 0, 1)
IDLE_GESTURES = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2)


def target(view: View, chance: Random, level: Level = Level.NORMAL) -> Seat:
    check = _check(part.acted_rule(view, level))
    who = check.who if check and check.family == "point_at" else "anyone"
    return chance.choice(sorted(part.conduct(view, view.secrets.seat).seats(who)))


def remarks(view: View, level: Level = Level.NORMAL) -> list[Remark]:
    rule = part.acted_rule(view, level)
    luck, check = part.own_luck(view, "remarks"), _check(rule)
    counted = min(check.count, REMARKS_A_ROUND) if check and check.family == "remark_count" else 0
    plan = luck.sample(_small_talk(view), counted or luck.choice(IDLE_REMARKS))
    early = luck.randint(0, len(plan))
    if rule and rule.when is When.ROUND and (line := _obeying_remark(view, rule, luck)):
        plan = [line]
        early = early if rule.check else 0  # a rule of judgement may be about the question
    due = plan[:early] if view.stage is Stage.POINTING else plan
    return [Remark(text) for text in due[REMARKS_A_ROUND - view.secrets.remarks_left :]]


def gestures(view: View, chance: Random, level: Level = Level.NORMAL) -> list[MakeGesture]:
    luck, rule = part.own_luck(view, "gestures"), part.acted_rule(view, level)
    plan = _planned_gestures(_check(rule), luck)[:GESTURES_A_ROUND]
    # Whoever gestures at all begins early, so that a computer who must copy them gets to.
    due = plan[: luck.randint(1, len(plan))] if plan and view.stage is Stage.POINTING else plan
    left = view.secrets.gestures_left
    made = _copy(view, rule, chance) or due[GESTURES_A_ROUND - left :]
    return [MakeGesture(gesture) for gesture in made[:left]]


def _check(rule: Rule | None) -> Check | None:
    return rule.check if rule else None


def _small_talk(view: View) -> list[str]:
    """This seat's share of the idle remarks, so that no two computers make the same one."""
    stock = view.idiom.remarks or ("…",) * REMARKS_A_ROUND * len(view.circle)
    lines = part.shared_luck(view, "remarks").sample(stock, len(stock))
    return lines[view.circle.index(view.secrets.seat) :: len(view.circle)]


def _obeying_remark(view: View, rule: Rule, luck: Random) -> str | None:
    if rule.check and rule.check.family not in word_checks.FAMILIES:
        return None
    scene = part.conduct(view, view.secrets.seat)
    for text in map(tidy, wordings(rule, scene, luck)):
        said = replace(scene, chatter=(Remarked(scene.seat, text),))
        if len(text) <= LONGEST_REMARK and part.obeys(rule, said):
            return text
    return None


def _planned_gestures(check: Check | None, luck: Random) -> list[Gesture]:
    match check:
        case Check(family="gesture", words=named, count=count):
            return luck.choices([*map(Gesture, named or Gesture)], k=count)
        case Check(family="gesture_sequence", words=named):
            return [*map(Gesture, named)]
        case Check(family="copy_gesture"):  # any will do, until there is one to copy
            return [luck.choice(list(Gesture))]
        case _:
            return luck.choices(list(Gesture), k=luck.choice(IDLE_GESTURES))


def _copy(view: View, rule: Rule | None, chance: Random) -> list[Gesture]:
    """The gesture that a rule about copying still asks for, if any."""
    scene = part.conduct(view, view.secrets.seat)
    if not (rule and rule.check and rule.check.family == "copy_gesture") or part.obeys(rule, scene):
        return []
    models = sorted(scene.seats(rule.check.who))
    seen = [gesture for seat in models for gesture in part.conduct(view, seat).gestures]
    return [chance.choice(seen)] if seen else []
