"""The families of rule that are about what a player does in a round.

Each returns the deeds that carried the rule out, or None if it was broken.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.game import Seat
from rules.imp.cards import Check
from rules.imp.conduct import Chatter, Conduct, Gestured, Remarked
from rules.imp.grounds import Grounds, Why


@dataclass(frozen=True, slots=True)
class Pointed:
    seat: Seat
    at: Seat


Deed = Pointed | Remarked | Gestured
Done = list[Deed] | None


def point_at(check: Check, conduct: Conduct) -> Done:
    target = conduct.pointed_at
    if target is None or target not in conduct.seats(check.who):
        return None
    return [Pointed(conduct.seat, target)]


def gesture(check: Check, conduct: Conduct) -> Done:
    made = [g for g in conduct.gestures if not check.words or g.value in check.words]
    return [Gestured(conduct.seat, g) for g in made] if len(made) >= check.count else None


def gesture_sequence(check: Check, conduct: Conduct) -> Done:
    made = iter(conduct.gestures)
    found = [next((g for g in made if g.value == wanted), None) for wanted in check.words]
    return None if None in found else [Gestured(conduct.seat, g) for g in found if g]


def copy_gesture(check: Check, conduct: Conduct) -> Done:
    """If none of those to be copied makes a gesture all round, any gesture will do."""
    models = conduct.seats(check.who)
    seen = set()
    for made in conduct.chatter:
        if isinstance(made, Gestured):
            if made.seat == conduct.seat and made.gesture in seen:
                return [made]
            if made.seat in models:
                seen.add(made.gesture)
    return None if seen else gesture(Check("gesture"), conduct)


def remark_count(check: Check, conduct: Conduct) -> Done:
    made: list[Chatter] = [Remarked(conduct.seat, text) for text in conduct.remarks]
    return [*made] if len(made) == check.count else None


FAMILIES: dict[str, Callable[[Check, Conduct], Done]] = {
    family.__name__: family
    for family in (point_at, gesture, gesture_sequence, copy_gesture, remark_count)
}


def grounds(check: Check, conduct: Conduct, *, obeyed: bool) -> Grounds:
    match check.family:
        case "point_at" if conduct.pointed_at is None:
            return Grounds(Why.NOT_POINTED)
        case "point_at":
            return Grounds(Why.POINTED_RIGHTLY if obeyed else Why.POINTED_WRONGLY)
        case "gesture":
            return Grounds(Why.GESTURES, len(gesture(replace(check, count=0), conduct) or ()))
        case "gesture_sequence":
            made = iter(gesture.value for gesture in conduct.gestures)
            return Grounds(Why.IN_ORDER, sum(wanted in made for wanted in check.words))
        case "copy_gesture":
            models = conduct.seats(check.who)
            if any(isinstance(done, Gestured) and done.seat in models for done in conduct.chatter):
                return Grounds(Why.COPIED if obeyed else Why.NOT_COPIED)
            return Grounds(Why.NONE_TO_COPY if obeyed else Why.GESTURES)
        case _:
            return Grounds(Why.REMARKS, len(conduct.remarks))
