"""Elf, as the table sees it."""

from random import Random

from rules.elf import cards, computer, feats, play, sight, views
from rules.elf.facts import FACTS, Ended, Ending
from rules.elf.moves import ElfRefusal, Move, Options
from rules.elf.state import AskingToSkip, Giving, State
from rules.game import Game, Level, Patience, Prompt, Refusal, Step, accepted, chance

MOVES_A_TURN = 2.8


class Elf(Game[Options, State, Move, views.View]):
    name = "elf"
    players = cards.PLAYERS
    options_type = Options
    state_type = State
    facts = FACTS
    has_stand_ins = True

    start = staticmethod(play.start)
    apply = staticmethod(play.apply)
    awaited = staticmethod(play.awaited)
    records = staticmethod(feats.records)
    view = staticmethod(sight.view)
    legal_moves = staticmethod(views.legal_moves)

    def seats_computers(self, options: Options) -> bool:
        return True

    def computer_asides(
        self, view: views.View, chance: Random, level: Level = Level.NORMAL
    ) -> list[Move]:
        return computer.asides(view, chance)

    def computer_move(self, view: views.View, chance: Random, level: Level = Level.NORMAL) -> Move:
        return computer.move(view, chance, level)

    def check(self, options: Options, players: int) -> Refusal | None:
        if options.jokers and players < cards.BIG_TABLE:
            return ElfRefusal.TOO_FEW_FOR_JOKERS
        return None

    def prompt(self, state: State) -> Prompt | None:
        match state.phase:
            case Ended():
                return None
            case AskingToSkip():
                return Prompt((state.travelled, "skip"), Patience.CONSENT)
            case Giving() as giving:
                return Prompt((state.travelled, giving))
            case phase:
                return Prompt((state.travelled, type(phase).__name__))

    def expire(self, state: State) -> Step[State]:
        if isinstance(state.phase, AskingToSkip):
            return play.settle_skip(state, state.phase.receiver, agreed=False)
        (seat,) = play.awaited(state)
        luck = chance(state.seed, "absent", state.travelled, seat, len(state.offers))
        return accepted(play.apply(state, seat, self.computer_move(sight.view(state, seat), luck)))

    def stop(self, state: State) -> Step[State]:
        return play.end(state, Ending.STOPPED)

    def desert(self, state: State) -> Step[State]:
        return play.end(state, Ending.DESERTED)

    def call(self, state: State, *, at_once: bool = False) -> Step[State]:
        return play.end(state, Ending.OUT_OF_TIME)

    def typical_moves(self, options: Options, players: int) -> int:
        turns = 5 * players - 8  # a fit to the median game between computers
        return round(turns * MOVES_A_TURN)

    def suspects(self, view: views.View) -> range:
        return range(view.players)

    def culprits(self, state: State) -> frozenset[int]:
        return frozenset(seat for seat, hand in enumerate(state.hands) if cards.Card.JOKER in hand)

    def chapter(self, state: State) -> int:
        return state.lap


ELF = Elf()
