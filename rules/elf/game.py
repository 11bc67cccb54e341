"""Elf, as the table sees it."""

from random import Random

from rules.elf import cards, computer, play, sight, views
from rules.elf.facts import Ended, Ending
from rules.elf.moves import ElfRefusal, Move, Options
from rules.elf.state import AskingToSkip, Giving, State
from rules.game import Game, Level, Patience, Prompt, Refusal, Step, chance


class Elf(Game[Options, State, Move, views.View]):
    name = "elf"
    players = cards.PLAYERS
    options_type = Options
    state_type = State
    has_stand_ins = True

    start = staticmethod(play.start)
    apply = staticmethod(play.apply)
    awaited = staticmethod(play.awaited)
    view = staticmethod(sight.view)
    legal_moves = staticmethod(views.legal_moves)

    def seats_computers(self, options: Options) -> bool:
        return True

    def computer_asides(
        self, view: views.View, chance: Random, level: Level = Level.NORMAL
    ) -> list[Move]:
        return computer.asides(view)

    def computer_move(self, view: views.View, chance: Random, level: Level = Level.NORMAL) -> Move:
        return computer.move(view, chance)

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
        step = play.apply(state, seat, self.computer_move(sight.view(state, seat), luck))
        assert isinstance(step, Step)
        return step

    def stop(self, state: State) -> Step[State]:
        return play.end(state, Ending.STOPPED)

    def desert(self, state: State) -> Step[State]:
        return play.end(state, Ending.DESERTED)


ELF = Elf()
