"""What the hand-overs so far say about where the Jokers are, and about who lies."""

from rules.elf.cards import Card
from rules.elf.facts import Moved
from rules.elf.views import View
from rules.game import Seat

PASSED_ON = 0.5  # the chance that a player with a Joker is rid of it in one turn
DOUBT = 0.01  # no other seat is ever quite cleared


def suspicion(view: View, seat: Seat) -> float:
    """Roughly the chance that another seat holds a Joker."""
    return min(1.0, whereabouts(view)[seat])


def whereabouts(view: View) -> list[float]:
    """How many Jokers to expect at each of the other seats."""
    mine = view.secrets
    jokers = [moved.passed for moved in mine.exchanges.values() if moved.card is Card.JOKER]
    gained = sum(1 if passed.receiver == mine.seat else -1 for passed in jokers)
    elsewhere = view.jokers - (mine.hand.count(Card.JOKER) - gained)
    expected = _shared([1.0] * view.players, elsewhere, mine.seat)
    for place, passed in enumerate(view.passes):
        moved = mine.exchanges.get(place)
        if moved is None:
            flow = min(1.0, expected[passed.giver]) * PASSED_ON
            expected[passed.giver] -= flow
            expected[passed.receiver] += flow
        elif passed.receiver == mine.seat:
            if moved.card is Card.JOKER:
                elsewhere -= 1
                expected[passed.giver] = 0
            else:
                expected[passed.giver] *= 1 - PASSED_ON
            expected = _shared(expected, elsewhere, mine.seat)
        elif moved.card is Card.JOKER:
            elsewhere += 1
            expected[passed.receiver] += 1
    return expected


def received(view: View, giver: Seat) -> list[Moved]:
    """What this seat has had from a giver."""
    return [moved for moved in view.secrets.exchanges.values() if moved.passed.giver == giver]


def lies(view: View, giver: Seat) -> int:
    return sum(moved.passed.claim not in (None, moved.card) for moved in received(view, giver))


def _shared(weights: list[float], jokers: int, own: Seat) -> list[float]:
    others = [0 if seat == own else weight + DOUBT for seat, weight in enumerate(weights)]
    scale = jokers / sum(others)
    return [weight * scale for weight in others]
