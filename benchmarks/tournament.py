"""How well the computer players of Elf play. Exits with 1 if a figure misses its target."""

import argparse
import gc
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from benchmarks.elf import figures, games, tells
from benchmarks.elf.figures import Estimate
from benchmarks.elf.players import (
    AlwaysTakes,
    Computer,
    JokerFirst,
    NeverCalls,
    Player,
    Simple,
    Timed,
)
from rules.elf.cards import PLAYERS
from rules.elf.facts import Ending
from rules.game import Level, chance

# Games for each figure, by the size of the table. A large table takes ten times as long.
NORMAL_GAMES = {4: 2000, 7: 800, 13: 400}
OTHER_SIZE_GAMES = 200
HARD_GAMES = {4: 1000, 7: 300, 13: 120}
LEVEL_GAMES = {4: 1200, 7: 600, 13: 300}
HABIT_GAMES = {4: 500, 7: 300, 13: 300}
TIMED_GAMES = 10

MEDIAN_LAPS = 5
LONGEST_LAPS = 16
TOP_SHARE = 0.3
HABIT_SHARE = 0.9
GAP_POINTS = 3
DECISION_MS = 5

HABITS: dict[str, Player] = {
    "always takes the first": AlwaysTakes(Level.HARD, 1),
    "always takes the second": AlwaysTakes(Level.HARD, 2),
    "always takes the third": AlwaysTakes(Level.HARD, 3),
    "always offers the Joker first": JokerFirst(Level.HARD),
}


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    met: bool | None = None  # None: a figure with no target
    sure: bool = True  # the whole interval is on one side of the target

    def __str__(self) -> str:
        verdict = {True: "ok", False: "MISS", None: ""}[self.met] + ("" if self.sure else "?")
        return f"{verdict:6}{self.text}"


def within(text: str, figure: Estimate, low: float, high: float) -> Row:
    met = low <= figure.value <= high
    inside = low <= figure.low and figure.high <= high
    return Row(text, met, inside or figure.high < low or figure.low > high)


@dataclass(frozen=True, slots=True)
class Tournament:
    seed: int
    scale: float

    def rows(self) -> Iterator[Row]:
        for size in PLAYERS:
            yield from self.table(Level.NORMAL, size, NORMAL_GAMES.get(size, OTHER_SIZE_GAMES))
        for size, count in HARD_GAMES.items():
            yield from self.table(Level.HARD, size, count)
        for size in LEVEL_GAMES:
            yield from self.levels(size)
        for size in HABIT_GAMES:
            yield from self.habits(size)
        yield self.decisions()

    def seeds(self, size: int, count: int) -> list[int]:
        luck = chance(self.seed, "games", size)
        return [luck.getrandbits(48) for _ in range(max(1, round(count * self.scale)))]

    def table(self, level: Level, size: int, count: int) -> Iterator[Row]:
        """A table of one level: how long its games last, and what it gives away."""
        watched = {seed: tells.Tells() for seed in self.seeds(size, count)}
        results = {
            seed: games.play([Computer(level)] * size, seed, seen.watch)
            for seed, seen in watched.items()
        }
        called = [seed for seed, result in results.items() if result.ending is Ending.CALLED]
        name = f"{size:2} {level}:"
        turns = median(result.turns for result in results.values())
        yield Row(f"{name} {len(results)} games, {len(called)} called by vote, {turns:.0f} turns")
        if level is Level.NORMAL:
            # The vote would hide a stall, so the games that it ended are played out without it.
            results |= {seed: games.play([NeverCalls(level)] * size, seed) for seed in called}
            yield from _length(name, list(results.values()))
        if size in NORMAL_GAMES:
            yield from _tells(name, list(watched.values()))

    def share(self, player: Player, others: Player, size: int, count: int) -> Estimate:
        """One player's losses, over those of an average seat in the same games."""
        losses = []
        for seed in self.seeds(size, count):
            seat = chance(seed, "seat").randrange(size)
            seated = [player if place == seat else others for place in range(size)]
            losers = games.play(seated, seed).losers
            losses.append((float(seat in losers), len(losers) / size))
        return figures.ratio(losses)

    def levels(self, size: int) -> Iterator[Row]:
        count = LEVEL_GAMES[size]
        shares = {level: self.share(Computer(level), Simple(), size, count) for level in Level}
        top = shares.pop(Level.HARD)
        yield within(f"{size:2} hard among simple players: share {top:.2f}", top, -1, TOP_SHARE)
        for level, share in shares.items():
            text = f"{size:2} {level} among simple players: share {share:.2f}, to be above hard's"
            yield Row(text, top.value < share.value, top.high < share.low or share.high < top.low)

    def habits(self, size: int) -> Iterator[Row]:
        for name, player in HABITS.items():
            share = self.share(player, Computer(Level.HARD), size, HABIT_GAMES[size])
            yield within(f"{size:2} {name}, among hard: share {share:.2f}", share, HABIT_SHARE, 99)

    def decisions(self) -> Row:
        player, size = Timed(Level.HARD), max(PLAYERS)
        gc.disable()  # or a decision is charged for sweeping up after the whole tournament
        for seed in self.seeds(size, TIMED_GAMES):
            games.play([player] * size, seed)
        gc.enable()
        usual, slowest = 1000 * median(player.seconds), 1000 * max(player.seconds)
        text = f"{len(player.seconds)} decisions, median {usual:.2f} ms, slowest {slowest:.2f} ms"
        return Row(f"{size} hard: {text}", slowest < DECISION_MS)


def _length(name: str, results: list[games.Result]) -> Iterator[Row]:
    laps = [result.laps for result in results]
    stalls = sum(result.ending is None for result in results)
    usual, longest = figures.quantile(laps, 0.5), figures.quantile(laps, 0.99)
    yield Row(f"{name} {stalls} stalls without the vote", not stalls)
    yield within(f"{name} median laps {usual:.0f}", usual, 0, MEDIAN_LAPS)
    yield within(f"{name} 99th percentile of laps {longest:.0f}", longest, 0, LONGEST_LAPS)


def _tells(name: str, watched: list[tells.Tells]) -> Iterator[Row]:
    for sign in (tells.BLUFF, *tells.TALK):
        case = "wanted rank less other claims" if sign == tells.BLUFF else "with Joker less without"
        gap = tells.gap(watched, sign)
        yield within(f"{name} {sign}, {case}: {gap:+.1f} points", gap, -GAP_POINTS, GAP_POINTS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    arguments = parser.parse_args()
    print("Rows begin with the number of players. [a, b] is a 95% confidence interval,")
    print("and ? marks one that reaches across its target.")
    targets = []
    for row in Tournament(arguments.seed, arguments.scale).rows():
        print(row, flush=True)
        if row.met is not None:
            targets.append(row)
    missed, unsure = sum(not row.met for row in targets), sum(not row.sure for row in targets)
    print(f"tournament: {len(targets)} targets, {missed} missed, {unsure} too close to be sure")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
