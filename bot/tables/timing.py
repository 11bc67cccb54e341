"""How long people and computers get."""

from bot.tables.model import Table, Timing
from bot.tables.terms import Computer
from rules.game import Patience, Prompt, chance

NUDGE_SECONDS = 30
SECONDS = {
    Patience.BEAT: 3,
    Patience.MOMENT: 20,
    Patience.CONSENT: 60,
    Patience.MOVE: 120,
    Patience.THOUGHT: 240,
}
COMPUTER_SECONDS = (1.5, 3.0)


def for_prompt(table: Table, prompt: Prompt, now: float) -> Timing:
    awaited = [table.players[seat] for seat in table.game.awaited(table.state)]
    computers = sum(isinstance(player, Computer) for player in awaited)
    # The pause depends on the prompt's number alone, so it says nothing about a hand.
    pause = chance(table.seed, "pause", table.prompt).uniform(*COMPUTER_SECONDS)
    return Timing(
        deadline=now + SECONDS[prompt.patience],
        nudge_at=now + NUDGE_SECONDS if computers < len(awaited) else None,
        computer_at=now + pause if computers else None,
    )


def due_at(table: Table) -> float | None:
    timing = table.timing
    return min(filter(None, (timing.deadline, timing.nudge_at, timing.computer_at)), default=None)
