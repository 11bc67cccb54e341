"""The rules of Elf: a state and a move in, the next state out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar, assert_never

from rules.elf import cards
from rules.elf.cards import Card, Hand
from rules.elf.facts import (
    Dealt,
    Ended,
    Ending,
    Moved,
    News,
    Offered,
    Passed,
    Said,
    SkipSettled,
    Talk,
)
from rules.elf.moves import (
    CALL_FROM_LAP,
    AnswerSkip,
    AskAgain,
    AskToSkip,
    ElfRefusal,
    Give,
    Move,
    Options,
    SayHave,
    SayNeed,
    TakeFirst,
    TakeSecond,
    VoteToCall,
)
from rules.elf.state import (
    AskingToSkip,
    Giving,
    GivingSecond,
    GivingThird,
    Offer,
    OneOffered,
    State,
    TwoOffered,
)
from rules.game import LOST, PLAYED, WON, Credit, Event, Refusal, Seat, Setup, Step, TurnRefusal
from rules.game import chance as chance_for

NEWS_KEPT = 3
TRAIL_KEPT = 208  # sixteen laps of the largest table

Item = TypeVar("Item")


def start(options: Options, setup: Setup) -> Step[State]:
    chance = chance_for(setup.seed, "deal")
    deck = cards.deck(setup.players, options.jokers or cards.usual_jokers(setup.players))
    chance.shuffle(deck)
    fifth = deck.pop()
    hands = [deck[seat :: setup.players] for seat in range(setup.players)]
    chance.choice(hands).append(fifth)
    return begin(options, setup.seed, hands)


def begin(options: Options, seed: int, deal: Sequence[Sequence[Card]]) -> Step[State]:
    """Start from a known deal. Whoever has five cards gives first."""
    hands = tuple(map(cards.sort, deal))
    giver = hands.index(max(hands, key=len))
    state = State(
        options=options,
        seed=seed,
        jokers=sum(hand.count(Card.JOKER) for hand in hands),
        hands=hands,
        giver=giver,
        receiver=(giver + 1) % len(hands),
        phase=Giving(may_skip=options.skipping),
        talk=(Talk(),) * len(hands),
    )
    dealt = tuple(Event(Dealt(seat, hand), frozenset({seat})) for seat, hand in enumerate(hands))
    return Step(state, dealt, news_for=frozenset(range(len(hands))))


def awaited(state: State) -> frozenset[Seat]:
    match state.phase:
        case Giving() | GivingSecond() | GivingThird():
            return frozenset({state.giver})
        case OneOffered() | TwoOffered():
            return frozenset({state.receiver})
        case AskingToSkip(waiting_for=seats):
            return seats
        case Ended():
            return frozenset()
        case _:
            assert_never(state.phase)


def offerable(state: State) -> Hand:
    """The cards that the giver may put down next."""
    hand = state.hands[state.giver]
    if isinstance(state.phase, GivingThird) and state.options.third_card_any:
        return hand
    return cards.without(hand, *(offer.card for offer in state.offers))


def apply(state: State, seat: Seat, move: Move) -> Step[State] | Refusal:
    if isinstance(state.phase, Ended):
        return TurnRefusal.NOT_NOW
    match move:
        case SayHave(card):
            return _say(state, seat, replace(state.talk[seat], have=card))
        case SayNeed(card):
            return _say(state, seat, replace(state.talk[seat], need=card))
        case VoteToCall(wanted):
            return _vote_to_call(state, seat, wanted)
    if seat not in awaited(state):
        return TurnRefusal.NOT_YOUR_MOVE
    match state.phase, move:
        case Giving() | GivingSecond() | GivingThird(), Give(card, claim):
            return _give(state, card, claim)
        case OneOffered(first) | TwoOffered(first, _), TakeFirst():
            return _hand_over(state, first.card, taken=1)
        case TwoOffered(_, second), TakeSecond():
            return _hand_over(state, second.card, taken=2)
        case OneOffered(first), AskAgain():
            return Step(replace(state, phase=GivingSecond(first)))
        case TwoOffered(first, second), AskAgain():
            return Step(replace(state, phase=GivingThird(first, second)))
        case Giving(may_skip=True), AskToSkip(receiver):
            return _ask_to_skip(state, receiver)
        case _, AskToSkip():
            return ElfRefusal.CANNOT_SKIP
        case AskingToSkip(receiver, waiting_for), AnswerSkip(agree):
            if agree and (others := waiting_for - {seat}):
                return Step(replace(state, phase=AskingToSkip(receiver, others)))
            return settle_skip(state, receiver, agreed=agree)
        case _:
            return TurnRefusal.NOT_NOW


def _give(state: State, card: Card, claim: Card | None) -> Step[State] | Refusal:
    if card not in offerable(state):
        return ElfRefusal.NOT_IN_HAND
    offered = Event(Offered(state.giver, card, claim), frozenset({state.giver}))
    match state.phase, claim:
        case GivingThird(), None:
            return Step(state, (offered,)).then(_hand_over(state, card, taken=3))
        case (GivingThird(), _) | (_, None):
            return TurnRefusal.NOT_NOW
        case _, Card() as named if named in cards.claims(state.players):
            offer = Offer(card, named)
            phase = TwoOffered(state.offers[0], offer) if state.offers else OneOffered(offer)
            return Step(replace(state, phase=phase), (offered,))
        case _:
            return ElfRefusal.NOT_IN_DECK


def _hand_over(state: State, card: Card, taken: int) -> Step[State]:
    giver, receiver = state.giver, state.receiver
    passed = Passed(giver, receiver, tuple(offer.claim for offer in state.offers), taken)
    moved = Moved(passed, card)
    kept = cards.without(state.hands[giver], card)
    hands = _put(state.hands, giver, kept)
    state = replace(
        _with_news(state, passed),
        hands=_put(hands, receiver, cards.sort((*hands[receiver], card))),
        giver=receiver,
        receiver=state.left_of(receiver),
        phase=Giving(may_skip=state.options.skipping),
        ready=state.ready | {giver} if cards.is_set(kept) else state.ready,
        travelled=state.travelled + (receiver - giver) % state.players,
        trail=(*state.trail, moved)[-TRAIL_KEPT:],
    )
    pair = frozenset({giver, receiver})
    return replace(_open_turn(state, Event(passed), Event(moved, pair)), news_for=pair)


def _open_turn(state: State, *events: Event) -> Step[State]:
    """Before any offer is made, see whether play has come back to a ready player (E13)."""
    step = Step(state, events)
    return step.then(end(state, Ending.SET)) if state.receiver in state.ready else step


def _ask_to_skip(state: State, receiver: Seat) -> Step[State] | Refusal:
    between = state.between(state.giver, receiver)
    if receiver not in range(state.players) or not between:
        return ElfRefusal.CANNOT_SKIP
    return Step(replace(state, phase=AskingToSkip(receiver, between)))


def settle_skip(state: State, receiver: Seat, *, agreed: bool) -> Step[State]:
    settled = SkipSettled(state.giver, receiver, agreed)
    state = replace(
        _with_news(state, settled),
        receiver=receiver if agreed else state.receiver,
        phase=Giving(may_skip=False),
    )
    return _open_turn(state, Event(settled))


def _say(state: State, seat: Seat, talk: Talk) -> Step[State] | Refusal:
    if not {talk.have, talk.need} <= {None, *cards.claims(state.players)}:
        return ElfRefusal.NOT_IN_DECK
    if talk == state.talk[seat]:
        return TurnRefusal.UNCHANGED
    return Step(replace(state, talk=_put(state.talk, seat, talk)), (Event(Said(seat, talk)),))


def _vote_to_call(state: State, seat: Seat, wanted: bool) -> Step[State] | Refusal:
    if state.lap < CALL_FROM_LAP:
        return ElfRefusal.TOO_EARLY_TO_CALL
    if wanted == (seat in state.calling):
        return TurnRefusal.UNCHANGED
    state = replace(state, calling=state.calling ^ {seat})
    if 2 * len(state.calling) > state.players:
        return end(state, Ending.CALLED)
    return Step(state, news_for=frozenset({seat}))


def end(state: State, ending: Ending) -> Step[State]:
    scored = () if ending is Ending.STOPPED else range(state.players)
    losers = tuple(seat for seat in scored if Card.JOKER in state.hands[seat])
    ended = Ended(ending, state.hands, losers, state.receiver if ending is Ending.SET else None)
    results = tuple(
        Credit(seat, statistic)
        for seat in (losers if ending is Ending.DESERTED else scored)
        for statistic in (PLAYED, LOST if seat in losers else WON)
    )
    return Step(replace(state, phase=ended), (Event(ended),), results)


def _with_news(state: State, news: News) -> State:
    return replace(state, news=(*state.news, news)[-NEWS_KEPT:])


def _put(items: tuple[Item, ...], seat: Seat, item: Item) -> tuple[Item, ...]:
    return (*items[:seat], item, *items[seat + 1 :])
