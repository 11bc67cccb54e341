"""Side guesses: whom the others suspect, and which answer they like. They move no Imp card."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rules.game import Seat


@dataclass(frozen=True, slots=True)
class Picked:
    """One voter's choices in a round. Stored, so its name and fields are a format."""

    voter: int  # a seat, or below zero for a spectator
    suspect: Seat | None = None
    funniest: Seat | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """How many chose each seat, most first. It names no voter."""

    suspicions: tuple[tuple[Seat, int], ...] = ()
    laughs: tuple[tuple[Seat, int], ...] = ()

    @property
    def crowned(self) -> tuple[Seat, ...]:
        """Answers that tie share the crown."""
        return tuple(seat for seat, votes in self.laughs if votes == self.laughs[0][1])


def tally(picks: Iterable[Picked]) -> Tally:
    picks = list(picks)
    return Tally(_counted(p.suspect for p in picks), _counted(p.funniest for p in picks))


def _counted(seats: Iterable[Seat | None]) -> tuple[tuple[Seat, int], ...]:
    # Ties go by seat, since the order of the votes would tell who cast them.
    return tuple(Counter(sorted(seat for seat in seats if seat is not None)).most_common())
