"""Estimates, with their 95% confidence intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, sqrt

Z = 1.96


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} [{self.low:{spec}}, {self.high:{spec}}]"


def quantile(values: Sequence[float], part: float) -> Estimate:
    """The interval lies between two of the values, so it assumes nothing of their spread."""
    ordered, count = sorted(values), len(values)
    middle, margin = count * part, Z * sqrt(count * part * (1 - part))
    places = ceil(middle), floor(middle - margin), ceil(middle + margin)
    return Estimate(*(ordered[min(max(place, 1), count) - 1] for place in places))


def ratio(games: Sequence[tuple[float, float]]) -> Estimate:
    """One total over another, from each game's part of both."""
    value, errors = _ratio(games)
    return _around(value, errors)


def gap(one: Sequence[tuple[float, float]], other: Sequence[tuple[float, float]]) -> Estimate:
    """The difference between two ratios over the same games, in percentage points."""
    (first, its_errors), (second, their_errors) = _ratio(one), _ratio(other)
    errors = [100 * (a - b) for a, b in zip(its_errors, their_errors, strict=True)]
    return _around(100 * (first - second), errors)


def _ratio(games: Sequence[tuple[float, float]]) -> tuple[float, list[float]]:
    # Errors are taken by the game, since what happens within one is not independent.
    whole = sum(below for _, below in games) or 1
    value = sum(above for above, _ in games) / whole
    return value, [(above - value * below) / whole for above, below in games]


def _around(value: float, errors: Sequence[float]) -> Estimate:
    margin = Z * sqrt(sum(error * error for error in errors))
    return Estimate(value, value - margin, value + margin)
