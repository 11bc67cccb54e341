"""What a game of Weird Little Elf adds to its players' records, all read from its log."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from rules.game import Credit, Seat, feat
from rules.imp import recap, titles
from rules.imp.facts import Fate
from rules.imp.recap import PastRound

Rounds = list[PastRound]

# The statistics of side guesses. They are stored under these names.
CROWNED, GUESSED, GUESSED_RIGHT = "crowned", "guessed", "guessed_right"
STATISTICS = {CROWNED: titles.crowns, GUESSED: titles.guesses, GUESSED_RIGHT: titles.right_guesses}


def _catchers(rounds: Rounds, *, as_santa: bool) -> set[Seat]:
    return {
        made.accuser
        for played in rounds
        for made in played.accusations
        if made.right and played.asked and (made.accuser == played.asked.santa) == as_santa
    }


def _keepers(rounds: Rounds, *, obeyed: bool | None = None) -> set[Seat]:
    """Imps who kept a card; with `obeyed`, those of whom the referee found so."""
    return {
        imp.seat
        for played in rounds
        for imp in played.imps
        if imp.fate is Fate.KEPT and obeyed in (None, imp.finding and imp.finding.obeyed)
    }


def _twice(seats: Iterable[Seat]) -> set[Seat]:
    return {seat for seat, times in Counter(seats).items() if times > 1}


def _called_it(rounds: Rounds) -> set[Seat]:
    return {
        seat
        for played in rounds
        for seat, target in played.points.items()
        if target in (imps := {imp.seat for imp in played.imps}) and seat not in imps
    }


def _plain_sight(rounds: Rounds) -> set[Seat]:
    return {seat for r in rounds for seat in _keepers([r]) & _twice(r.points.values())}


def _double_catch(rounds: Rounds) -> set[Seat]:
    return {seat for r in rounds for seat in _twice(a.accuser for a in r.accusations if a.right)}


FEATS: dict[str, Callable[[Rounds], set[Seat]]] = {
    "he-sees-you": lambda rounds: _catchers(rounds, as_santa=True),
    "tables-turned": lambda rounds: _catchers(rounds, as_santa=False),
    "got-away": _keepers,
    "by-the-book": lambda rounds: _keepers(rounds, obeyed=True),
    "silver-tongue": lambda rounds: _keepers(rounds, obeyed=False),
    "plain-sight": _plain_sight,
    "called-it": _called_it,
    "red-herring": lambda rounds: _twice(
        a.accused for r in rounds for a in r.accusations if not a.right
    ),
    "double-catch": _double_catch,
    "all-rounder": lambda rounds: (
        _catchers(rounds, as_santa=True) & _catchers(rounds, as_santa=False) & _keepers(rounds)
    ),
}


def records(log: Sequence[object]) -> list[Credit]:
    rounds = recap.read(log)
    counts = [
        Credit(seat, statistic, amount)
        for statistic, count in STATISTICS.items()
        for seat, amount in count(rounds).items()
    ]
    return counts + [feat(seat, name) for name, earned in FEATS.items() for seat in earned(rounds)]
