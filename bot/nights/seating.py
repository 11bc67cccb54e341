"""Splits a crowd into even tables, where people have met each other as seldom as possible."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from math import ceil
from random import Random

EFFORT = 4000  # pairs of people to try swapping, so that a small crowd gets several tries

Met = defaultdict[int, Counter[int]]


def sizes(people: int, good: range) -> list[int]:
    """A crowd that is too small for two good tables has one, even if that is a large one."""
    tables = max(1, min(ceil(people / max(good)), people // min(good)))
    return [people // tables + (table < people % tables) for table in range(tables)]


def draw(
    people: Sequence[int], good: range, past: Iterable[Sequence[int]], chance: Random
) -> list[list[int]]:
    met: Met = defaultdict(Counter)
    for table in past:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    places = [n for n, size in enumerate(sizes(len(people), good)) for _ in range(size)]
    tries = [
        _improved(dict(zip(chance.sample(people, len(people)), places, strict=True)), met)
        for _ in range(ceil(EFFORT / len(people) ** 2))
    ]
    best = min(tries, key=lambda seated: _reunions(seated, met))
    return [sorted(p for p in best if best[p] == table) for table in range(max(places) + 1)]


def _improved(seated: dict[int, int], met: Met) -> dict[int, int]:
    """Swap two people for as long as that makes for fewer reunions."""
    known = {person: [0] * (max(seated.values()) + 1) for person in seated}  # at each table

    def note(person: int, sign: int) -> None:
        for other in met[person].keys() & known.keys():
            known[other][seated[person]] += sign * met[person][other]

    def gain(one: int, other: int) -> int:
        here, there = seated[one], seated[other]
        before, after = (
            known[one][here] + known[other][there],
            known[one][there] + known[other][here],
        )
        return 0 if here == there else before - after + 2 * met[one][other]

    for person in seated:
        note(person, +1)
    has_changed = True
    while has_changed:
        has_changed = False
        for one in (person for person in seated if known[person][seated[person]]):
            if gain(one, other := max(seated, key=lambda other: gain(one, other))) > 0:
                note(one, -1)
                note(other, -1)
                seated[one], seated[other] = seated[other], seated[one]
                note(one, +1)
                note(other, +1)
                has_changed = True
    return seated


def _reunions(seated: dict[int, int], met: Met) -> int:
    return sum(n for p in seated for other, n in met[p].items() if seated.get(other) == seated[p])
