"""How well the computers of Weird Little Elf play. Exits with 1 if a figure misses its target."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from operator import call

from benchmarks.imp.games import NAMES, all_cards, states
from benchmarks.imp.players import HABITS
from benchmarks.imp.trials import Trial
from benchmarks.tournament import Row
from rules.game import Level

__all__ = ["NAMES", "all_cards", "main", "states", "trials"]

LANGUAGES = ("en", "es")
# By the number of seats. A figure that is far from its target needs few rounds.
HIDING = {
    Level.EASY: {4: 200, 7: 100},
    Level.NORMAL: {4: 500, 7: 600},
    Level.HARD: {4: 300, 7: 600},
}
CATCHING = {4: 400, 7: 150}
CONFESSIONS = {4: 150, 7: 150}
GAMES = {4: 500, 7: 500}  # at most


def trials(
    seed: int, scale: float, languages: Sequence[str] = LANGUAGES
) -> Iterator[Callable[[], list[Row]]]:
    """Whole games are slow, so habits are tried in the first language only."""
    for language, seats in product(languages, GAMES):
        one = Trial(seed, language, seats)
        for level in Level:
            yield partial(one.times(scale * HIDING[level][seats]).hiding, level)
        yield one.times(scale * CATCHING[seats]).catching
        for level in Level:
            yield partial(one.times(scale * CONFESSIONS[seats]).confessing, level)
        if language == languages[0]:
            for level, name in product((Level.NORMAL, Level.HARD), HABITS):
                yield partial(one.times(scale * GAMES[seats]).habit, name, level)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--language", choices=LANGUAGES, help="plays every trial in this one")
    arguments = parser.parse_args()
    languages = [arguments.language] if arguments.language else LANGUAGES
    print("Rows begin with the language and the seats. [a, b] is a 95% confidence interval,")
    print("and ? marks one that reaches across its target.")
    targets: list[Row] = []
    with ProcessPoolExecutor() as pool:
        for rows in pool.map(call, trials(arguments.seed, arguments.scale, languages)):
            print(*rows, sep="\n", flush=True)
            targets += (row for row in rows if row.met is not None)
    missed, unsure = sum(not row.met for row in targets), sum(not row.sure for row in targets)
    print(f"imp_catch: {len(targets)} targets, {missed} missed, {unsure} too close to be sure")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
