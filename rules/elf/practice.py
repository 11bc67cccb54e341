"""Two laps against computers that follow a script. The learner's choices so far are all of it.

The learner is offered a card, gives one to a computer that refuses two, is offered the Joker as an
Ace, and gives once more. By then another computer has a set, so that hand-over ends the game.
"""

from collections.abc import Sequence
from dataclasses import replace

from rules.elf import play
from rules.elf.cards import Card
from rules.elf.facts import Ended, Talk
from rules.elf.game import ELF
from rules.elf.moves import Aside, AskAgain, Give, Move, Options, SayNeed, TakeFirst, TakeSecond
from rules.elf.state import State
from rules.elf.views import Lesson, Stage, Topic, View
from rules.game import Seat, Step, accepted

LEARNER, NEIGHBOUR, COLLECTOR, LIAR = range(4)
LAPS = 2
DEAL = [
    [Card(rank) for rank in hand]
    for hand in ((1, 1, 2, 4), (2, 3, 4, 4), (1, 3, 3, 3), (1, 2, 2, 4, 0))
]
NEEDS = {NEIGHBOUR: Card.FOUR, COLLECTOR: Card.THREE}
# By giver and lap, the offers that a computer makes for as long as it is asked for another.
OFFERS = {
    (LIAR, 1): (Give(Card.TWO, Card.TWO), Give(Card.FOUR, Card.FOUR), Give(Card.TWO)),
    (NEIGHBOUR, 1): (Give(Card.THREE, Card.THREE),),
    (COLLECTOR, 1): (Give(Card.ACE, Card.ACE),),
    (LIAR, 2): (Give(Card.JOKER, Card.ACE), Give(Card.ACE, Card.ACE), Give(Card.ACE)),
}


def lesson(chosen: Sequence[int], said: Talk | None = None) -> Lesson:
    """The game after these choices, each an index into the list that was on offer.

    The first choice is what to ask for. Later talk changes nothing else, so only the latest is
    given, as `said`.
    """
    game, seen = play.begin(Options(), 0, DEAL), 0
    for seat, card in NEEDS.items():
        game = _make(game, seat, SayNeed(card))
    for index in chosen:
        seen, choices = len(game.state.trail), _choices(ELF.view(game.state, LEARNER))
        if index < len(choices):
            game = _computers_play(_make(game, LEARNER, choices[index]))
    view = ELF.view(game.state, LEARNER)
    return Lesson(
        view=replace(view, talk=(said, *view.talk[1:])) if said else view,
        choices=_choices(view),
        meanwhile=view.passes[seen:],
        topic=_topic(view),
        log=tuple(event.fact for event in game.events) if view.ended else (),
    )


def _choices(view: View) -> list[Move]:
    legal = ELF.legal_moves(view)
    if view.talk[LEARNER].need is None:
        return [move for move in legal if isinstance(move, SayNeed)]
    return [move for move in legal if not isinstance(move, Aside)]


def _topic(view: View) -> Topic:
    if view.ended:
        return _outcome(view.ended)
    if view.talk[LEARNER].need is None:
        return Topic.NEED
    offers = len(view.claims)
    if view.stage is Stage.CHOOSING and view.lap < LAPS:
        return Topic.TAKE if offers == 1 else Topic.TAKE_EITHER
    if view.stage is Stage.CHOOSING:
        return Topic.OFFERED_A_LIE if offers == 1 else Topic.OFFERED_BOTH
    if view.lap < LAPS:
        return (Topic.GIVE, Topic.GIVE_SECOND, Topic.GIVE_THIRD)[offers]
    if offers:
        return Topic.LAST_SECOND if offers == 1 else Topic.LAST_THIRD
    return Topic.FOOLED if Card.JOKER in view.secrets.hand else Topic.DODGED


def _outcome(ended: Ended) -> Topic:
    (loser,) = ended.losers
    return {LEARNER: Topic.KEPT_IT, NEIGHBOUR: Topic.PASSED_IT, LIAR: Topic.NEVER_HAD_IT}[loser]


def _computers_play(game: Step[State]) -> Step[State]:
    while computers := ELF.awaited(game.state) - {LEARNER}:
        (seat,) = computers
        game = _make(game, seat, _scripted(ELF.view(game.state, seat)))
    return game


def _scripted(view: View) -> Move:
    if view.stage is Stage.GIVING:
        return OFFERS[view.giver, view.lap][len(view.claims)]
    if view.giver != LEARNER:
        return TakeFirst()
    if view.lap < LAPS:
        return AskAgain()
    first, *second = view.claims
    if view.claims[-1] is NEEDS[NEIGHBOUR]:
        return TakeSecond() if second else TakeFirst()
    return TakeFirst() if second and first is not Card.JOKER else AskAgain()


def _make(game: Step[State], seat: Seat, move: Move) -> Step[State]:
    return game.then(accepted(ELF.apply(game.state, seat, move)))
