"""What the side guesses of a finished game add up to: each player's counts, and the titles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.game import Seat
from rules.imp.recap import PastRound

MOST_HOLDERS = 2  # a title that more would share says nothing of any of them


@dataclass(frozen=True, slots=True)
class Title:
    name: str
    holders: tuple[Seat, ...]
    count: int  # that each of them reached


def titles(rounds: Sequence[PastRound]) -> list[Title]:
    """A tie for funniest goes to more votes in all, and for sharpest eye to fewer misses."""
    laughs = Counter(p.funniest for r in rounds for p in r.picks if p.funniest is not None)
    right = right_guesses(rounds)
    hits_less_guesses = Counter({seat: right[seat] - n for seat, n in guesses(rounds).items()})
    found = (
        _title("funniest", crowns(rounds), laughs),
        _title("sharpest", right, hits_less_guesses),
        _title("suspected", _wrongly_suspected(rounds), Counter()),
        _title("sneakiest", _fooled(rounds), Counter()),
    )
    return [title for title in found if title]


def crowns(rounds: Sequence[PastRound]) -> Counter[Seat]:
    return Counter(seat for played in rounds for seat in played.tally.crowned)


def guesses(rounds: Sequence[PastRound]) -> Counter[Seat]:
    return Counter(voter for played in rounds for voter, _ in _tries(played) if voter >= 0)


def right_guesses(rounds: Sequence[PastRound]) -> Counter[Seat]:
    return Counter(
        voter for played in rounds for voter, is_right in _tries(played) if is_right and voter >= 0
    )


def _tries(played: PastRound) -> Iterator[tuple[int, bool]]:
    """Each voter, and whether they were right. A lone Imp's guess is only for show."""
    imps = played.imp_seats
    for pick in played.picks:
        if pick.suspect is not None and imps != {pick.voter}:
            yield pick.voter, pick.suspect in imps


def _wrongly_suspected(rounds: Sequence[PastRound]) -> Counter[Seat]:
    return Counter(
        pick.suspect
        for played in rounds
        for pick in played.picks
        if pick.suspect is not None and pick.suspect not in played.imp_seats
    )


def _fooled(rounds: Sequence[PastRound]) -> Counter[Seat]:
    """Others' wrong guesses while a seat was an Imp, in rounds in which most guesses missed."""
    fooled = Counter[Seat]()
    for played in rounds:
        for imp in played.imp_seats:
            others = [is_right for voter, is_right in _tries(played) if voter != imp]
            if (misses := others.count(False)) > len(others) / 2:
                fooled[imp] += misses
    return fooled


def _title(name: str, counts: Counter[Seat], tie_breaks: Counter[Seat]) -> Title | None:
    scores = {seat: (count, tie_breaks[seat]) for seat, count in counts.items()}
    best = max(scores.values(), default=(0, 0))
    holders = tuple(sorted(seat for seat, score in scores.items() if score == best))
    return Title(name, holders, best[0]) if 0 < len(holders) <= MOST_HOLDERS else None
