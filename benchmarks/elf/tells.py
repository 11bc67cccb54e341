"""What an onlooker could learn about the Joker from claims and talk."""

from collections import Counter
from collections.abc import Sequence

from benchmarks.elf import figures
from benchmarks.elf.figures import Estimate
from rules.elf.cards import Card
from rules.elf.moves import Give, Move, SayHave, SayNeed
from rules.elf.views import View

BLUFF = "offer is the Joker"
TALK = ("changes its need", "changes what it has", "has the wanted rank")


class Tells:
    """Counts, for one game, how often each sign shows in each of two cases."""

    def __init__(self) -> None:
        self.shown: Counter[tuple[str, bool]] = Counter()
        self.chances: Counter[tuple[str, bool]] = Counter()

    def watch(self, view: View, asides: Sequence[Move], move: Move) -> None:
        if not isinstance(move, Give) or view.giving_third:
            return
        wanted = view.talk[view.receiver].need
        self._count(BLUFF, move.claim == wanted, move.card is Card.JOKER)
        if not view.claims:
            haves = [aside.card for aside in asides if isinstance(aside, SayHave)]
            have = haves[-1] if haves else view.talk[view.giver].have
            needs = any(isinstance(aside, SayNeed) for aside in asides)
            for sign, shown in zip(TALK, (needs, bool(haves), have == wanted), strict=True):
                self._count(sign, Card.JOKER in view.secrets.hand, shown)

    def _count(self, sign: str, case: bool, shown: bool) -> None:
        self.chances[sign, case] += 1
        self.shown[sign, case] += shown


def gap(games: Sequence[Tells], sign: str) -> Estimate:
    one, other = (
        [(game.shown[sign, case], game.chances[sign, case]) for game in games]
        for case in (True, False)
    )
    return figures.gap(one, other)
