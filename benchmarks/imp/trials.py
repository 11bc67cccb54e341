"""The tournament's trials. Each plays one table size in one language, and returns its figures."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf, sqrt
from random import Random

from benchmarks.elf.figures import Estimate, Z
from benchmarks.imp import detectors, games
from benchmarks.imp.games import Computer
from benchmarks.imp.players import CONFESSIONS, HABITS, Plain
from benchmarks.tournament import Row, within
from rules.game import Level, Seat, chance
from rules.imp import computer
from rules.imp.cards import TEXT_RULES, When
from rules.imp.deck_files import decks, read
from rules.imp.game import IMP
from rules.imp.moves import Accuse
from rules.imp.referee import judge
from rules.imp.state import State
from rules.imp.steps import note

# All as multiples of chance, or of a fair share.
HIDING = {Level.EASY: (2, inf), Level.NORMAL: (1.4, 2.2), Level.HARD: (0, 1.4)}
CATCHING = {Level.EASY: 1, Level.NORMAL: 1.5, Level.HARD: 2}
MOST_FOR_A_HABIT = 1.3
LEAST_CONFESSIONS_ACCUSED = 0.7
LEAST_OBEYED = 0.98
BATCH = 100  # a habit is played in batches of games, until its interval is clear of the target


def share(hits: int, tries: int, times: float = 1) -> Estimate:
    """With Wilson's 95% interval."""
    middle = (hits + Z * Z / 2) / (tries + Z * Z)
    half = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
    return Estimate(times * hits / tries, times * (middle - half), times * (middle + half))


@dataclass(frozen=True)
class Trial:
    seed: int
    language: str
    seats: int
    count: int = 1  # of rounds, or for a habit of games

    def times(self, count: float) -> "Trial":
        return replace(self, count=max(1, round(count)))

    def hiding(self, level: Level) -> list[Row]:
        """Every seat is a computer. How often does a detector name the Imp?"""
        counts: Counter[str] = Counter()
        for luck in self._lucks("hiding", level):
            cards = games.computers_cards(self.language)
            state = games.answered([Computer(level)] * self.seats, cards, luck)
            [(imp, rule)] = state.round.imps.items()
            if finding := judge(rule, state.conduct(imp)):
                counts.update(checked=1, obeyed=finding.obeyed)
            for name, detector in detectors.DETECTORS.items():
                counts[name] += detectors.accused(detector, IMP.view(state, None), luck) == imp
        obeyed = share(counts["obeyed"], max(1, counts["checked"]))
        return [
            *(
                self._caught(
                    f"{level} Imp, by a detector that {name}", counts[name], *HIDING[level]
                )
                for name in detectors.DETECTORS
            ),
            self._row(f"{level} Imp obeyed a checkable rule: {obeyed:.1%}", obeyed, LEAST_OBEYED),
        ]

    def catching(self) -> list[Row]:
        """The Elves are plain. The Imp obeys in a computer's words, or with the card's example."""
        rules = [rule for rule in decks(self.language)[TEXT_RULES].values() if rule.check]
        cards = games.all_cards(self.language) | {TEXT_RULES: rules}
        counts: Counter[tuple[str, Level]] = Counter()
        for luck in self._lucks("catching"):
            state = games.answered([Plain()] * self.seats, cards, luck)
            for way, shown in (("a wording", state), ("the example", self._by_example(state))):
                for level in Level:
                    counts[way, level] += _first_guess(shown, level, luck) in state.round.imps
        rows = []
        for (way, level), hits in counts.items():
            row = self._caught(f"Imp who uses {way}, by {level} computers", hits, CATCHING[level])
            rows.append(row if way == "a wording" else Row(row.text))
        return rows

    def confessing(self, level: Level) -> list[Row]:
        """One player among computers answers with a confession."""
        hits = 0
        for luck in self._lucks("confessing", level):
            cards = games.computers_cards(self.language)
            state = games.answered([Computer(level)] * self.seats, cards, luck)
            seat, text = luck.choice(state.round.answerers), luck.choice(CONFESSIONS[self.language])
            state = note(state, answers=state.round.answers | {seat: text})
            hits += _first_guess(state, level, luck) == seat
        accused = share(hits, self.count)
        text = f"first confession, accused by {level} computers: {accused:.0%}"
        return [self._row(text, accused, LEAST_CONFESSIONS_ACCUSED)]

    def habit(self, name: str, level: Level) -> list[Row]:
        """One player with a habit plays whole games against computers."""
        players = [HABITS[name](level), *[Computer(level)] * (self.seats - 1)]
        cards, wins = games.computers_cards(self.language), 0
        for played, luck in enumerate(self._lucks(name, level), 1):
            [last] = deque(games.states(games.start(self.seats, luck), cards, luck, players), 1)
            ended = IMP.view(last, None).ended
            wins += bool(ended and 0 in ended.winners)
            won = share(wins, played, self.seats)
            if played % BATCH == 0 and won.high < MOST_FOR_A_HABIT:
                break
        text = f"{name}, in {played} {level} games: wins {won:.2f} x a fair share"
        return [self._row(text, won, 0, MOST_FOR_A_HABIT)]

    def _by_example(self, state: State) -> State:
        """An example has no padding to notice. It is left out if it needs its own scene."""
        [(imp, rule)] = state.round.imps.items()
        example = read(TEXT_RULES, self.language)[rule.id.partition("/")[2]]["obeys"]
        finding = judge(rule, replace(state.conduct(imp), answer=example))
        if rule.when is When.ANSWER and finding and finding.obeyed:
            return note(state, answers=state.round.answers | {imp: example})
        return state

    def _lucks(self, *purpose: object) -> Iterator[Random]:
        return (
            chance(self.seed, self.language, self.seats, *purpose, n) for n in range(self.count)
        )

    def _caught(self, text: str, hits: int, low: float, high: float = inf) -> Row:
        caught = share(hits, self.count, self.seats - 1)
        return self._row(f"{text}: caught {caught:.2f} x chance", caught, low, high)

    def _row(self, text: str, figure: Estimate, low: float, high: float = inf) -> Row:
        return within(f"{self.language} {self.seats} {text}", figure, low, high)


def _first_guess(state: State, level: Level, luck: Random) -> Seat:
    move = computer.move(IMP.view(state, state.round.santa), luck, level)
    assert isinstance(move, Accuse)
    return move.seat
