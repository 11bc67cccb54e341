"""What a game of Elf adds to its players' records, all read from its log."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from rules.elf import recap
from rules.elf.cards import Card
from rules.elf.facts import BLUFFS, LIES, Ending
from rules.elf.recap import Recap, Turn
from rules.game import Credit, Seat, feat


def _winners(game: Recap) -> set[Seat]:
    if game.ended.ending is Ending.DESERTED:
        return set()
    return set(range(len(game.deal))) - set(game.ended.losers)


def _joker_givers(game: Recap, how: Callable[[Turn], bool]) -> set[Seat]:
    return {turn.passed.giver for turn in game.turns if turn.card is Card.JOKER and how(turn)}


def _hot_potato(game: Recap) -> set[Seat]:
    both = (b for a, b in pairwise(game.turns) if a.card is b.card is Card.JOKER)
    return {turn.passed.giver for turn in both}


def _matchmaker(game: Recap) -> set[Seat]:
    finisher = game.ended.finisher
    if finisher is None:
        return set()
    rank = game.ended.hands[finisher][0]
    givers = [
        t.passed.giver for t in game.turns if t.passed.receiver == finisher and t.card is rank
    ]
    return set(givers[-1:])


def _boomerang(game: Recap) -> set[Seat]:
    return {seat for j in game.journeys for seat in j.holders if j.holders.count(seat) > 1}


FEATS: dict[str, Callable[[Recap], Iterable[Seat]]] = {
    "four-of-a-kind": lambda game: [] if game.ended.finisher is None else [game.ended.finisher],
    "matchmaker": _matchmaker,
    "clean-hands": lambda game: _winners(game) - {s for j in game.journeys for s in j.holders},
    "great-escape": lambda game: _winners(game) & {j.dealt_to for j in game.journeys},
    "hot-potato": _hot_potato,
    "boomerang": _boomerang,
    "just-what-you-wanted": lambda game: _joker_givers(
        game, lambda turn: turn.was_a_lie and turn.passed.claim == turn.asked_for
    ),
    "fair-warning": lambda game: _joker_givers(game, lambda turn: turn.passed.claim is Card.JOKER),
    "no-returns": lambda game: _joker_givers(game, lambda turn: turn.passed.taken == 3),
    "buzzer-beater": lambda game: (
        _winners(game) & _joker_givers(game, lambda t: t is game.turns[-1])
    ),
    "sixth-sense": lambda game: game.dodges,
    "pants-on-fire": lambda game: [seat for seat, lies in game.lies.items() if lies >= 5],
    "nice-list": lambda game: [
        s for s in _winners(game) if game.claims[s] >= 4 and not game.lies[s]
    ],
    "shortcut": lambda game: {skip.giver for skip in game.skips if skip.agreed},
}


def records(log: Sequence[object]) -> list[Credit]:
    game = recap.read(log)
    lies = [Credit(o.giver, LIES, move=place) for place, o in game.offers.items() if o.is_a_lie]
    bluffs = [
        Credit(turn.passed.giver, BLUFFS, move=list(turn.offers)[turn.passed.taken - 1])
        for turn in game.turns
        if turn.was_a_lie
    ]
    return [*lies, *bluffs, *(feat(seat, name) for name in FEATS for seat in FEATS[name](game))]
