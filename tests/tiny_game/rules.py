"""Everyone is dealt a secret parcel, and opens it in turn. The most sweets win."""

from dataclasses import dataclass, replace

from rules.game import PLAYED, WON, Credit, Game, NoOptions, Prompt, Step, TurnRefusal

PARCELS = "parcels"


@dataclass(frozen=True)
class State:
    players: int
    parcels: tuple[int, ...] = ()
    opened: int = 0  # how many seats have had their turn


@dataclass(frozen=True)
class Open:
    pass


@dataclass(frozen=True)
class View:
    shown: tuple[int, ...]
    mine: int | None
    my_turn: bool


class LuckyDip(Game[NoOptions, State, Open, View]):
    name = "dip"
    players = range(2, 5)
    state_type = State

    def start(self, options, setup):
        return Step(State(setup.players))

    def wants(self, state):
        return {} if state.parcels else {PARCELS: state.players}

    def supply(self, state, drawn):
        return Step(replace(state, parcels=tuple(drawn[PARCELS])))

    def prompt(self, state):
        return Prompt(state.opened) if state.opened < state.players else None

    def awaited(self, state):
        return frozenset({state.opened})

    def view(self, state, seat):
        mine = None if seat is None else state.parcels[seat]
        return View(state.parcels[: state.opened], mine, seat == state.opened)

    def legal_moves(self, view):
        return [Open()] if view.my_turn else []

    def apply(self, state, seat, move):
        if seat != state.opened:
            return TurnRefusal.NOT_YOUR_MOVE
        state = replace(state, opened=seat + 1)
        if self.prompt(state):
            return Step(state)
        winner = Credit(state.parcels.index(max(state.parcels)), WON)
        return Step(state, credits=(winner, *(Credit(s, PLAYED) for s in range(state.players))))

    def stop(self, state):
        return Step(replace(state, opened=state.players))
