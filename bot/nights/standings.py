"""The order that the points make, with the final and the ties."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from bot.nights.model import FINALISTS, Entrant, Night, Round, Stage
from rules.game import chance


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    entrant: Entrant
    points: int
    in_final: int | None = None  # their points there, which are not added to the others


def counted(night: Night) -> list[Round]:
    """A game that the night's end cut short counts at no table."""
    return [each for each in night.rounds if each.is_over or night.stage is not Stage.OVER]


def ranked(night: Night) -> list[Standing]:
    rounds = counted(night)
    games = [_results(each) for each in rounds if not each.is_final]
    final = next((_results(each) for each in rounds if each.is_final), {})
    totals = sum(map(Counter, games), Counter[int]())

    def opponents(number: int) -> float:
        tables = (each.match_of(number) for each in rounds if not each.is_final)
        met = [totals[n] for match in tables if match for n in match.points or () if n != number]
        return fmean(met or [0])

    def order(entrant: Entrant) -> tuple[float, ...]:
        n = entrant.number
        latest_first = (game.get(n, 0) for game in reversed(games))
        return final.get(n, -1), totals[n], *latest_first, opponents(n), _lot(night.id, n)

    has_played = {number for game in games for number in game}
    hidden = (night.out - has_played) | night.removed
    if night.stage is Stage.OVER:
        hidden |= {entrant.number for entrant in night.entrants} - has_played - final.keys()
    listed = sorted((e for e in night.entrants if e.number not in hidden), key=order, reverse=True)
    return [
        Standing(place, entrant, totals[entrant.number], final.get(entrant.number))
        for place, entrant in enumerate(listed, 1)
    ]


def finalists(night: Night) -> list[int]:
    best_first = (standing.entrant.number for standing in ranked(night))
    return [number for number in best_first if number not in night.out][:FINALISTS]


def champion(night: Night) -> Entrant | None:
    """However the night ended, unless nobody has earned a point."""
    best = ranked(night)[:1] if night.stage is Stage.OVER else []
    return next((each.entrant for each in best if each.points or each.in_final), None)


@lru_cache(maxsize=512)
def _lot(night_id: int, number: int) -> float:
    """Not the order of signing up, which would always favour the organiser."""
    return chance(night_id, "lot", number).random()


def _results(played: Round) -> dict[int, int]:
    return {n: got for match in played.matches for n, got in (match.points or {}).items()}
