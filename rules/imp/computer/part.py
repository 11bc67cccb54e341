"""The part that a computer plays this round. It has no memory, so this follows from its view."""

from random import Random

from rules.game import Level, Seat, chance
from rules.imp import deed_checks
from rules.imp.cards import Rule, When
from rules.imp.computer.skills import SKILLS
from rules.imp.computer.wording import SAMPLE
from rules.imp.conduct import Conduct
from rules.imp.referee import judge
from rules.imp.views import View

ELVES_WHO_ACT = SKILLS[Level.NORMAL].acts[-1]
# No wording round a sample is sure to obey these.
_WHOLE_ANSWER = ("avoid_letter", "short_words", "word_count")


def own_luck(view: View, purpose: str) -> Random:
    """The same all round, and unknown to the other seats since it depends on a secret card."""
    role = view.secrets.role
    card = (role.rule or role.hint) if role else None
    return chance(view.number, purpose, view.secrets.seat, view.names, card.text if card else "")


def shared_luck(view: View, purpose: str) -> Random:
    """The same for every seat, so that computers can share out lines without conferring."""
    return chance(view.number, purpose, [view.names[seat] for seat in view.circle])


def can_obey(rule: Rule) -> bool:
    """Whether a computer is sure to obey it, and still answer the question."""
    if rule.check and rule.check.family in deed_checks.FAMILIES:
        # It acts only when it is awaited, and the gesture to copy may come later.
        return rule.check.family != "copy_gesture"
    if rule.when is When.ROUND:
        return bool(rule.wordings)
    if rule.check and rule.check.family in _WHOLE_ANSWER:
        return False
    return any(SAMPLE in wording for wording in rule.wordings)


def acted_rule(view: View, level: Level = Level.NORMAL) -> Rule | None:
    """An Imp's rule, or the decoy that an Elf obeys in just the same way."""
    role = view.secrets.role
    if role is None:
        return None
    if role.hint and (decoys := [*filter(can_obey, role.hint.decoys)]):
        luck = own_luck(view, "decoy")
        acts = luck.random() < SKILLS[level].acts_among(len(view.circle))
        return luck.choice(decoys) if acts else None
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
