"""Weird Little Elf, as the table sees it."""

from random import Random

from rules.game import Game, Level, Prompt, Refusal, Step
from rules.imp import (
    cards,
    circle,
    computer,
    feats,
    opening,
    play,
    prompts,
    recap,
    reckoning,
    side_guesses,
    sight,
    texts,
    views,
)
from rules.imp.conduct import Gestured, Remarked
from rules.imp.deed_checks import Pointed
from rules.imp.facts import Accusation, Answer, Asked, Ended, Role, Unmasked
from rules.imp.guessing import Picked
from rules.imp.moves import PLAYERS, TWO_IMPS_FROM, ImpRefusal, Move, Options
from rules.imp.state import State


class WeirdLittleElf(Game[Options, State, Move, views.View]):
    name = "imp"
    players = PLAYERS
    options_type = Options
    state_type = State
    facts = (
        *(Role, Pointed, Asked, Answer, Remarked, Gestured),
        *(Accusation, Unmasked, Picked, Ended),
    )
    has_stand_ins = False
    has_texts = True

    start = staticmethod(opening.start)
    for_people = staticmethod(cards.for_people)
    wants = staticmethod(opening.wants)
    supply = staticmethod(opening.supply)
    apply = staticmethod(play.apply)
    awaited = staticmethod(play.awaited)
    asked = staticmethod(play.asked)
    spectate = staticmethod(side_guesses.spectate)
    expire = staticmethod(play.expire)
    call = staticmethod(reckoning.call)
    leave = staticmethod(circle.leave)
    join = staticmethod(circle.join)
    publishes_text = staticmethod(texts.publishes_text)
    withdraw = staticmethod(texts.withdraw)
    edit_texts = staticmethod(texts.edit_texts)
    records = staticmethod(feats.records)
    catches = staticmethod(recap.catches)
    view = staticmethod(sight.view)
    legal_moves = staticmethod(views.legal_moves)

    def seats_computers(self, options: Options) -> bool:
        return not options.voice

    def computer_asides(
        self, view: views.View, chance: Random, level: Level = Level.NORMAL
    ) -> list[Move]:
        return computer.asides(view, chance, level)

    def computer_move(self, view: views.View, chance: Random, level: Level = Level.NORMAL) -> Move:
        return computer.move(view, chance, level)

    def check(self, options: Options, players: int) -> Refusal | None:
        return ImpRefusal.TOO_FEW_FOR_TWO if options.two_imps and players < TWO_IMPS_FROM else None

    def prompt(self, state: State) -> Prompt | None:
        return prompts.prompt(state)

    def stop(self, state: State) -> Step[State]:
        return reckoning.finish(state, scored=False)

    def desert(self, state: State) -> Step[State]:
        return reckoning.finish(state)

    def typical_moves(self, options: Options, players: int) -> int:
        # A fit to the cards dealt before somebody has three, if all are as likely to win each.
        rounds: float = 2.9 * players**0.56 / (2 if options.two_imps else 1)
        return round(rounds * (14 + players * (1 if options.voice else 0.3)))

    def suspects(self, view: views.View) -> tuple[int, ...]:
        return () if view.unmasked or not view.number else view.suspects

    def culprits(self, state: State) -> frozenset[int]:
        return frozenset(state.round.imps)

    def chapter(self, state: State) -> int:
        return state.round.number


IMP = WeirdLittleElf()
