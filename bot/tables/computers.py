"""Computer players and stand-ins. They get a seat's view, and their moves go through the rules."""

from collections.abc import Iterable
from typing import Any

from bot.tables.model import Change
from bot.tables.play import advance
from rules.game import Seat, accepted, chance


def speak(change: Change, seats: Iterable[Seat], now: float) -> Change:
    game = change.table.game
    for seat in sorted(seats):
        table = change.table
        luck = chance(table.seed, "aside", table.prompt, seat)
        for aside in game.computer_asides(game.view(table.state, seat), luck, table.level):
            change = _make(change, seat, aside, now)
    return change


def move(change: Change, now: float) -> Change:
    """Answer the prompt for every computer that it awaits."""
    game, asked = change.table.game, change.table.prompt
    for seat in sorted(change.table.computer_seats & change.table.awaited):
        if change.table.prompt == asked:
            change = speak(change, [seat], now)
        luck = chance(change.table.seed, "move", asked, seat)
        while change.table.prompt == asked and seat in change.table.awaited:
            chosen = game.computer_move(
                game.view(change.table.state, seat), luck, change.table.level
            )
            change = _make(change, seat, chosen, now)
    return change


def _make(change: Change, seat: Seat, chosen: Any, now: float) -> Change:
    step = change.table.game.apply(change.table.state, seat, chosen)
    return advance(change, accepted(step), now)
