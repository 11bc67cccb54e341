"""What a seat, or the public, may know. Nothing else reaches a screen."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.game import Seat
from rules.imp import moves
from rules.imp.cards import Gesture, Idiom, Question, SantaCard, Side
from rules.imp.conduct import Chatter
from rules.imp.facts import Accusation, Ended, Role, Unmasked
from rules.imp.guessing import Picked, Tally
from rules.imp.moves import Move, Options
from rules.imp.referee import Finding
from rules.imp.reputation import Reputation


class Stage(StrEnum):
    OPENING = "opening"
    WAITING = "waiting"
    POINTING = "pointing"
    CHOOSING = "choosing"
    DRAFTING = "drafting"
    PRESENTING = "presenting"
    REDRAFTING = "redrafting"
    SPEAKING = "speaking"
    ACCUSING = "accusing"
    OBJECTING = "objecting"
    VOTING = "voting"
    TIED = "tied"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Secrets:
    """What only one seat knows."""

    seat: Seat
    role: Role | None  # None for Santa, and between rounds
    awaited: bool
    pointed_at: Seat | None
    draft: str | None
    obeying: bool | None  # the referee's finding so far, for an Imp with a checked rule
    card: SantaCard | None  # for Santa, while choosing a side
    ballot: bool | None
    remarks_left: int
    gestures_left: int
    repeated: str | None = None  # their draft that turned out to be a repeat, while they redraft
    finding: Finding | None = None  # the one that `obeying` sums up
    pick: Picked | None = None


@dataclass(frozen=True, slots=True)
class View:
    options: Options
    stage: Stage
    number: int
    circle: tuple[Seat, ...]  # of the round on show, from its Santa
    names: tuple[str, ...]
    newcomers: tuple[Seat, ...]  # who play from the next round
    cards: tuple[int, ...]
    turn: Seat | None  # whose move or answer is next, if that is one seat
    side: Side | None
    question: Question | None
    points: dict[Seat, Seat]
    answers: dict[Seat, str | None]
    chatter: tuple[Chatter, ...]
    chatting: bool
    accusations: tuple[Accusation, ...]
    suspects: tuple[Seat, ...]
    unmasked: tuple[Unmasked, ...]
    disputed: Seat | None
    ended: Ended | None
    mine: Secrets | None
    idiom: Idiom = Idiom()
    reputations: dict[Seat, Reputation] = field(default_factory=dict)
    progress: tuple[int, int] | None = None  # how many are in, of how many who are asked at once
    tally: Tally | None = None  # of the side guesses, once the Imps are shown
    computers: frozenset[Seat] = frozenset()

    @property
    def santa(self) -> Seat:
        return self.circle[0]

    @property
    def imps(self) -> int:
        """How many the round on show has."""
        return self.options.imps_among(len(self.circle))

    @property
    def secrets(self) -> Secrets:
        if self.mine is None:
            raise ValueError("the public has no role")
        return self.mine


def legal_moves(view: View) -> list[Move]:
    """Every legal move, with one made-up text standing for all that could be typed."""
    mine = view.mine
    if mine is None:
        return []
    legal = _turn_moves(view, mine)
    if view.stage is Stage.ACCUSING and mine.seat != view.turn:
        legal += (moves.Guess(view.number, seat) for seat in view.suspects if seat != mine.seat)
    if view.chatting and mine.seat in view.circle:
        legal += [moves.Remark("Hm")] if mine.remarks_left else []
        legal += map(moves.MakeGesture, Gesture if mine.gestures_left else ())
    return legal


def _turn_moves(view: View, mine: Secrets) -> list[Move]:
    text = f"Answer {mine.seat} of round {view.number}"
    submitting: list[Move] = [moves.Submit(text), *([moves.Reword()] if mine.draft else [])]
    locking: list[Move] = [moves.LockIn()] if mine.draft and mine.awaited else []
    drafting = [moves.Draft(text), *locking, *submitting]
    votes: list[Move] = [moves.Vote(obeyed=True), moves.Vote(obeyed=False)]
    match view.stage:
        case Stage.POINTING if mine.role:
            return [moves.Point(seat) for seat in view.circle if seat != mine.seat]
        case Stage.DRAFTING if mine.role:
            return drafting
        case Stage.REDRAFTING if mine.seat == view.turn:
            return drafting if mine.awaited else submitting
        case Stage.OBJECTING if mine.seat in view.circle and mine.seat != view.disputed:
            return [moves.Object()]
        case Stage.VOTING if mine.role and not mine.role.rule:
            return votes
    by_stage: dict[Stage, list[Move]] = {
        Stage.OPENING: [moves.Chant()],
        Stage.CHOOSING: [*map(moves.Ask, Side)],
        Stage.SPEAKING: [moves.SayAloud()],
        Stage.ACCUSING: [*map(moves.Accuse, view.suspects)],
        Stage.TIED: votes,
    }
    return by_stage.get(view.stage, []) if mine.awaited else []
