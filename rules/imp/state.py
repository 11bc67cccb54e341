"""A game of Weird Little Elf at one moment. Snapshots store these classes by name."""

from dataclasses import dataclass, field

from rules.game import Seat
from rules.imp.cards import Idiom, Question, Rule, SantaCard, Side
from rules.imp.conduct import Chatter, Conduct
from rules.imp.facts import Accusation, Ended, Role, Unmasked
from rules.imp.guessing import Picked
from rules.imp.moves import Options
from rules.imp.reputation import Reputation


@dataclass(frozen=True, slots=True)
class Opening:
    """Between rounds. The last one is still on show, until the next Santa chants."""


@dataclass(frozen=True, slots=True)
class Waiting:
    """Between rounds, with too few players for another."""


@dataclass(frozen=True, slots=True)
class Dealing:
    """Waiting for cards, which the table hands in within the same move."""


@dataclass(frozen=True, slots=True)
class Pointing:
    pass


@dataclass(frozen=True, slots=True)
class Choosing:
    pass


@dataclass(frozen=True, slots=True)
class Drafting:
    locked: frozenset[Seat] = frozenset()  # those who are in
    submitted: frozenset[Seat] = frozenset()  # those of them who get a moment to reword


@dataclass(frozen=True, slots=True)
class Presenting:
    """The pause before a seat's draft is given as its answer."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Redrafting:
    seat: Seat
    repeated: str = field(default="", compare=False)  # their draft, for them to reword
    submitted: bool = False


@dataclass(frozen=True, slots=True)
class Speaking:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Accusing:
    accuser: Seat


@dataclass(frozen=True, slots=True)
class Objecting:
    imp: Seat


@dataclass(frozen=True, slots=True)
class Voting:
    imp: Seat
    obeyed: frozenset[Seat] = frozenset()
    broken: frozenset[Seat] = frozenset()


@dataclass(frozen=True, slots=True)
class Tied:
    imp: Seat
    each: int


Secretive = Pointing | Choosing | Drafting | Presenting | Redrafting | Speaking | Accusing
Phase = Opening | Waiting | Dealing | Secretive | Objecting | Voting | Tied | Ended


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    circle: tuple[Seat, ...]  # clockwise, from Santa
    card: SantaCard | None = None
    side: Side | None = None
    roles: dict[Seat, Role] = field(default_factory=dict)
    points: dict[Seat, Seat] = field(default_factory=dict)
    drafts: dict[Seat, str] = field(default_factory=dict)
    answers: dict[Seat, str | None] = field(default_factory=dict)
    chatter: tuple[Chatter, ...] = ()
    accusations: tuple[Accusation, ...] = ()
    unmasked: tuple[Unmasked, ...] = ()
    picks: dict[int, Picked] = field(default_factory=dict)  # by voter

    @property
    def santa(self) -> Seat:
        return self.circle[0]

    @property
    def answerers(self) -> tuple[Seat, ...]:
        return self.circle[1:]

    @property
    def imps(self) -> dict[Seat, Rule]:
        return {seat: role.rule for seat, role in self.roles.items() if role.rule}

    @property
    def elves(self) -> frozenset[Seat]:
        return frozenset(self.answerers) - self.imps.keys()

    @property
    def question(self) -> Question | None:
        return self.card.side(self.side) if self.card and self.side else None

    @property
    def idiom(self) -> Idiom:
        return self.card.idiom if self.card else Idiom()

    @property
    def suspects(self) -> tuple[Seat, ...]:
        accused = {accusation.accused for accusation in self.accusations}
        return tuple(seat for seat in self.answerers if seat not in accused)


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    seed: int
    names: tuple[str, ...]  # by seat, for the rules that ask for a player's name
    cards: tuple[int, ...]  # Imp cards held, by seat
    circle: tuple[Seat, ...]  # from this round's Santa, or between rounds the next one's
    round: Round
    phase: Phase
    away: frozenset[Seat] = frozenset()
    reputations: dict[Seat, Reputation] = field(default_factory=dict)
    computers: frozenset[Seat] = frozenset()  # empty in a game that release 98f04ce began
    is_called: bool = False  # this round is the last

    def conduct(self, seat: Seat) -> Conduct:
        """What a seat has done this round, counting a draft as its answer until that is given."""
        this = self.round
        return Conduct(
            seat=seat,
            santa=this.santa,
            circle=this.circle,
            names=dict(enumerate(self.names)),
            question=this.question.text if this.question else "",
            answer=this.answers.get(seat, this.drafts.get(seat)),
            pointed_at=this.points.get(seat),
            chatter=this.chatter,
            idiom=this.idiom,
        )
