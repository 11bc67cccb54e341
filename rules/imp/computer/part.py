"""The part that a computer plays this round. It has no memory, so this follows from its view."""

from random import Random

from rules.game import Seat, chance
from rules.imp.cards import Rule
from rules.imp.conduct import Conduct
from rules.imp.referee import judge
from rules.imp.views import View

# Less than always, so that oddness is still a clue, if a weak one.
ELVES_WHO_ACT = 0.8


def own_luck(view: View, purpose: str) -> Random:
    """The same all round, and unknown to the other seats since it depends on a secret card."""
    role = view.secrets.role
    card = (role.rule or role.hint) if role else None
    return chance(view.number, purpose, view.secrets.seat, view.names, card.text if card else "")


def shared_luck(view: View, purpose: str) -> Random:
    """The same for every seat, so that computers can share out lines without conferring."""
    return chance(view.number, purpose, [view.names[seat] for seat in view.circle])


def acted_rule(view: View) -> Rule | None:
    """An Imp's rule, or the decoy that an Elf obeys in just the same way."""
    role = view.secrets.role
    if role is None:
        return None
    if role.hint and role.hint.decoys:
        luck = own_luck(view, "decoy")
        return luck.choice(role.hint.decoys) if luck.random() < ELVES_WHO_ACT else None
    return role.rule


def conduct(view: View, seat: Seat) -> Conduct:
    """What the table has seen of a seat."""
    return Conduct(
        seat=seat,
        santa=view.santa,
        circle=view.circle,
        names=dict(enumerate(view.names)),
        question=view.question.text if view.question else "",
        answer=view.answers.get(seat),
        pointed_at=view.points.get(seat),
        chatter=view.chatter,
        idiom=view.idiom,
    )


def obeys(rule: Rule, done: Conduct) -> bool:
    """False only if the referee would find the rule broken."""
    finding = judge(rule, done)
    return finding is None or finding.obeyed
