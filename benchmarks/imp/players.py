"""Scripted players. Each guesses and votes as a computer does, and differs only in what it says."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from benchmarks.imp.games import Computer
from rules.imp.cards import Hint
from rules.imp.computer import part
from rules.imp.facts import Role
from rules.imp.moves import LONGEST_ANSWER, Draft, Move, Remark
from rules.imp.views import Stage, View

CONFESSIONS = {
    "en": ("I am the imp", "its me, im the imp lol", "Fine. I'm the Imp", "the imp is me"),
    "es": ("Soy el diablillo", "yo soy el diablillo jaja", "El diablillo soy yo", "vale, soy yo"),
}


def _with_role(view: View, role: Role) -> View:
    return replace(view, mine=replace(view.secrets, role=role))


@dataclass(frozen=True)
class Plain(Computer):
    """As an Elf it gives a sample answer and does nothing else. As the Imp it obeys."""

    def obeys(self, view: View) -> bool:
        return bool(view.secrets.role and view.secrets.role.rule)

    def asides(self, view: View, luck: Random) -> Sequence[Move]:
        return super().asides(view, luck) if self.obeys(view) else ()

    def move(self, view: View, luck: Random) -> Move:
        bare = view if self.obeys(view) else _with_role(view, Role(view.secrets.seat))
        return super().move(bare, luck)


class Lazy(Plain):
    """Plain even as the Imp, in the hope that nobody can prove it."""

    def obeys(self, view: View) -> bool:
        return False


class Confessor(Plain):
    """Confesses in a remark in every round, which leaves it free to obey a rule."""

    def asides(self, view: View, luck: Random) -> Sequence[Move]:
        mine = view.secrets
        if view.stage is not Stage.DRAFTING:
            return super().asides(view, luck)
        due = [*super().asides(view, luck)]
        has_room = sum(isinstance(move, Remark) for move in due) < mine.remarks_left
        return due + [Remark(luck.choice(CONFESSIONS[view.idiom.language]))] * has_room


class Shouter(Plain):
    """Answers in capitals with emoji, unless that would break its rule."""

    def move(self, view: View, luck: Random) -> Move:
        move, role = super().move(view, luck), view.secrets.role
        if not isinstance(move, Draft) or view.stage is Stage.REDRAFTING:
            return move
        loud = f"{move.text.upper()[: LONGEST_ANSWER - 6]}!!! 🎉🎉"
        said = replace(part.conduct(view, view.secrets.seat), answer=loud)
        return move if role and role.rule and not part.obeys(role.rule, said) else Draft(loud)


class Actor(Computer):
    """As an Elf it always obeys a decoy, to be accused and get a guess."""

    def asides(self, view: View, luck: Random) -> Sequence[Move]:
        return super().asides(self._acting(view), luck)

    def move(self, view: View, luck: Random) -> Move:
        return super().move(self._acting(view), luck)

    def _acting(self, view: View) -> View:
        role = view.secrets.role
        decoys = [*filter(part.can_obey, (role.hint or Hint("")).decoys)] if role else []
        if not decoys:
            return view
        return _with_role(view, Role(view.secrets.seat, part.own_luck(view, "act").choice(decoys)))


HABITS: dict[str, type[Computer]] = {
    "always confesses": Confessor,
    "always shouts": Shouter,
    "always plain": Plain,
    "plain even as the Imp": Lazy,
    "always acts a rule": Actor,
}
