"""Does a computer Imp obey its rule, and does it stand out? `python -m benchmarks.imp_catch`"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from random import Random
from time import process_time

from bot.games.imp.decks import decks
from rules.game import Refusal, Seat, Setup, chance
from rules.imp import computer
from rules.imp.computer.part import conduct
from rules.imp.game import IMP
from rules.imp.moves import Move, Options
from rules.imp.referee import judge
from rules.imp.state import Accusing, Redrafting, State
from rules.imp.views import View

SEED = 1
ROUNDS = {4: 1500, 7: 1500, 13: 1500}
LEAST_OBEYED = 0.98
MOST_OVER_CHANCE = 1.5
NAMES = (
    *("Nick", "Holly", "Ivy", "Robin", "Noel", "Carol", "Jack", "Gloria"),
    *("Pip", "Belle", "Rudy", "Joy", "Fern", "Basil", "Clove"),
)
Cards = Mapping[str, Sequence[object]]


def _is_plain(view: View, seat: Seat) -> bool:
    return view.question is not None and view.answers[seat] in view.question.samples


def _chatter(view: View, seat: Seat) -> int:
    return sum(said.seat == seat for said in view.chatter)


# Each scores a seat from the public view, and the highest score is accused.
DETECTORS: dict[str, Callable[[View, Seat], int]] = {
    "not a plain sample": lambda view, seat: not _is_plain(view, seat),
    "a plain sample": _is_plain,
    "longest answer": lambda view, seat: len(view.answers[seat] or ""),
    "shortest answer": lambda view, seat: -len(view.answers[seat] or ""),
    "remarked or gestured": lambda view, seat: _chatter(view, seat) > 0,
    "most remarks and gestures": _chatter,
    "pointed at Santa or a neighbour": lambda view, seat: (
        view.points[seat] in {view.santa, *conduct(view, seat).seats("neighbour")}
    ),
}


def states(state: State, cards: Cards, luck: Random) -> Iterator[State]:
    """Every state of a game of computers, who are called on as a table calls on them."""
    while asked := IMP.prompt(state):
        if wanted := IMP.wants(state):
            drawn = {deck: luck.sample(cards[deck], n) for deck, n in wanted.items()}
            state = IMP.supply(state, drawn).state
        elif awaited := IMP.awaited(state):
            seat = min(awaited)
            for aside in computer.asides(IMP.view(state, seat), luck):
                state = _apply(state, seat, aside)
            while IMP.prompt(state) == asked and seat in IMP.awaited(state):
                state = _apply(state, seat, computer.move(IMP.view(state, seat), luck))
        else:
            state = IMP.expire(state).state
        yield state


def _apply(state: State, seat: Seat, move: Move) -> State:
    step = IMP.apply(state, seat, move)
    if isinstance(step, Refusal):
        raise AssertionError(f"{move} was refused: {step}")
    return step.state


def all_cards() -> dict[str, Sequence[object]]:
    return {name: list(deck.values()) for name, deck in decks().items()}


def measure(seats: int, rounds: int) -> Counter[str]:
    """Counts over the first rounds of as many games, each played up to the first guess."""
    counts: Counter[str] = Counter()
    cards = all_cards()
    for game in range(rounds):
        luck = chance(SEED, seats, game)
        setup = Setup(seats, luck.getrandbits(32), tuple(luck.sample(NAMES, seats)))
        for state in states(IMP.start(Options(), setup).state, cards, luck):
            counts["redrafts"] += isinstance(state.phase, Redrafting)
            if state.round.accusations:
                counts["the computers' accuser"] += state.round.accusations[0].right
                break
            if isinstance(state.phase, Accusing):
                counts.update(_findings(state, chance(SEED, seats, game, "ties")))
    return counts


def _findings(state: State, luck: Random) -> Iterator[str]:
    [(imp, rule)] = state.round.imps.items()
    if finding := judge(rule, state.conduct(imp)):
        yield "obeyed" if finding.obeyed else "broken"
    view = IMP.view(state, None)
    for name, score in DETECTORS.items():
        _, _, accused = max((score(view, seat), luck.random(), seat) for seat in view.suspects)
        if accused == imp:
            yield name


def interval(hits: int, tries: int) -> str:
    """A share, with Wilson's 95% interval."""
    z = 1.96
    middle = (hits + z * z / 2) / (tries + z * z)
    half = z * sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return f"{hits / tries:6.1%} ({middle - half:.1%} to {middle + half:.1%})"


def main() -> int:
    obedience, ratios = [], []
    for seats, rounds in ROUNDS.items():
        counts = measure(seats, rounds)
        checked = counts["obeyed"] + counts["broken"]
        obedience.append(counts["obeyed"] / checked)
        print(f"{seats} seats, {rounds} rounds, chance {1 / (seats - 1):.1%}")
        print(f"  {'obeyed a checkable rule':44}{interval(counts['obeyed'], checked)}")
        print(f"  {'answers redrafted':44}{interval(counts['redrafts'], rounds * (seats - 1))}")
        for name in ("the computers' accuser", *DETECTORS):
            ratios.append(counts[name] / rounds * (seats - 1))
            caught = interval(counts[name], rounds)
            print(f"  caught by {name:34}{caught}  {ratios[-1]:.2f} x chance")
    met = min(obedience) >= LEAST_OBEYED and max(ratios) <= MOST_OVER_CHANCE
    print(
        f"imp_catch {'met' if met else 'MISSED'}: obeyed {min(obedience):.1%} at worst"
        f" (target {LEAST_OBEYED:.0%}), caught at most {max(ratios):.2f} x chance"
        f" (target {MOST_OVER_CHANCE}), {process_time():.0f} s"
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
