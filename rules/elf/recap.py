"""A finished game read back from its log: every turn, each Joker's journey, who was honest."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.elf import cards
from rules.elf.cards import Card, Hand
from rules.elf.facts import Dealt, Ended, Moved, Offered, Passed, Said, SkipSettled
from rules.game import Seat


@dataclass(frozen=True, slots=True)
class Turn:
    passed: Passed
    card: Card
    offers: dict[int, Offered]  # by place in the log
    asked_for: Card | None  # what the receiver had said that they needed
    hands: tuple[Hand, ...]  # afterwards
    place: int = 0  # of the hand-over, in the log

    @property
    def taken_offer(self) -> int:
        """Its place in the log."""
        return list(self.offers)[self.passed.taken - 1]

    @property
    def was_a_lie(self) -> bool:
        return self.passed.claim not in (None, self.card)

    @property
    def refused(self) -> list[Offered]:
        return [o for n, o in enumerate(self.offers.values(), start=1) if n != self.passed.taken]


@dataclass(frozen=True, slots=True)
class Journey:
    dealt_to: Seat
    hops: tuple[Turn, ...] = ()

    @property
    def holders(self) -> list[Seat]:
        return [self.dealt_to, *(hop.passed.receiver for hop in self.hops)]


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that a seat did. It counts for whoever made all of these moves."""

    seat: Seat
    moves: tuple[int, ...]  # by place in the log


@dataclass(frozen=True, slots=True)
class Recap:
    deal: tuple[Hand, ...]
    turns: tuple[Turn, ...]
    offers: dict[int, Offered]  # by place in the log, those of an unfinished turn included
    skips: tuple[SkipSettled, ...]
    ended: Ended

    @property
    def journeys(self) -> list[Journey]:
        """Jokers cannot be told apart, so of two in one hand, the one that came first leaves."""
        found = [Journey(s) for s, hand in enumerate(self.deal) for c in hand if c is Card.JOKER]
        for turn in self.turns:
            if turn.card is Card.JOKER:
                moving = next(j for j in found if j.holders[-1] == turn.passed.giver)
                found.remove(moving)
                found.append(Journey(moving.dealt_to, (*moving.hops, turn)))
        return sorted(found, key=lambda journey: journey.dealt_to)

    @property
    def claims(self) -> Counter[Seat]:
        return Counter(offer.giver for offer in self.offers.values() if offer.claim is not None)

    @property
    def lies(self) -> Counter[Seat]:
        return Counter(offer.giver for offer in self.offers.values() if offer.is_a_lie)

    @property
    def dodges(self) -> Counter[Seat]:
        """Jokers offered and left on the table, by the receiver who did not end up with one."""
        return Counter(turn.passed.receiver for turn in self._dodged)

    @property
    def awards(self) -> dict[str, tuple[Seat, int]]:
        """By seat, whoever sat in it."""
        return self.awards_to(lambda deed: deed.seat)

    def awards_to(self, doer: Callable[[Deed], int | None]) -> dict[str, tuple[int, int]]:
        """Each goes to an outright leader, or to nobody. A deed with no doer is not counted."""
        deeds = {
            "liar": [Deed(o.giver, (place,)) for place, o in self.offers.items() if o.is_a_lie],
            "dodger": [self._receiving(turn) for turn in self._dodged],
            "helper": [
                Deed(turn.passed.giver, (turn.taken_offer,))
                for turn in self.turns
                if turn.card and turn.card == turn.asked_for
            ],
            "gullible": [self._receiving(turn) for turn in self.turns if turn.was_a_lie],
        }
        tallies = {
            name: Counter(who for who in map(doer, done) if who is not None)
            for name, done in deeds.items()
        }
        leaders = {name: tally.most_common(2) for name, tally in tallies.items()}
        return {
            name: top[0]
            for name, top in leaders.items()
            if top and (not top[1:] or top[0][1] > top[1][1])
        }

    @property
    def _dodged(self) -> list[Turn]:
        return [
            turn
            for turn in self.turns
            if turn.card is not Card.JOKER and any(o.card is Card.JOKER for o in turn.refused)
        ]

    def _receiving(self, turn: Turn) -> Deed:
        """Asking for a third card leaves no fact, so that goes by the seat's offers around it."""
        seat = turn.passed.receiver
        if turn.passed.claim is not None:
            return Deed(seat, (turn.place,))
        own = [place for place, offer in self.offers.items() if offer.giver == seat]
        after = bisect(own, turn.place)
        return Deed(seat, tuple(own[max(after - 1, 0) : after + 1]))


def count_turns(log: Sequence[object]) -> int:
    return sum(isinstance(fact, Moved) for fact in log)


def read(log: Sequence[object]) -> Recap:
    deal = tuple(fact.hand for fact in log if isinstance(fact, Dealt))
    hands, turns = list(deal), []
    offers: dict[int, Offered] = {}
    needs: dict[Seat, Card | None] = {}
    for place, fact in enumerate(log):
        match fact:
            case Said(seat, talk):
                needs[seat] = talk.need
            case Offered():
                offers[place] = fact
            case Moved(passed, card):
                hands[passed.giver] = cards.without(hands[passed.giver], card)
                hands[passed.receiver] = cards.sort((*hands[passed.receiver], card))
                asked_for = needs.get(passed.receiver)
                turns.append(Turn(passed, card, offers, asked_for, tuple(hands), place))
                offers = {}
    return Recap(
        deal=deal,
        turns=tuple(turns),
        offers={place: fact for place, fact in enumerate(log) if isinstance(fact, Offered)},
        skips=tuple(fact for fact in log if isinstance(fact, SkipSettled)),
        ended=next(fact for fact in log if isinstance(fact, Ended)),
    )
