"""Going on early without those who keep others waiting. A fuse never counts as a missed move."""

from dataclasses import dataclass, replace

from bot.tables import timing
from bot.tables.model import Table
from bot.tables.types import Pace
from rules.game import Delay, Fuse, Seat


@dataclass(frozen=True, slots=True)
class Lengths:
    """In seconds. Those that one absent player can cost a round add up to at most 45."""

    usual: int | None
    if_idle: int  # for players who let their last fuse run out, and have done nothing since
    at_least: int = 0  # from the asking. Not even the host can cut this


LENGTHS = {
    Fuse.TAP: Lengths(7, 2),
    Fuse.WRITING: Lengths(30, 30, at_least=45),
    Fuse.TURN: Lengths(20, 10),
    Fuse.DECISION: Lengths(44, 10, at_least=10),
    Fuse.VOTE: Lengths(20, 2, at_least=8),
    Fuse.TALK: Lengths(None, 20),
}
DELAYS = {Delay.GLANCE: 8, Delay.REWORD: 25}
LONE_SECONDS = 20  # the least for a last player, among too few people to make two thirds
WARNING_SECONDS = 15  # before the end of a fuse that is at least twice as long


def light(table: Table, now: float) -> Table:
    """If it is time to. A fuse that is burning can only get shorter."""
    prompt, clock = table.asking, table.timing
    if not (prompt and prompt.fuse and table.present) or clock.more_time:
        return table
    now = clock.paused_at or now
    if prompt.fuse is Fuse.WRITING and not table.awaited:
        return _burning(table, now)
    if table.pace is Pace.SLOW or (seconds := _seconds(table, LENGTHS[prompt.fuse])) is None:
        return table
    ends = max(now + seconds, earliest(table))
    if clock.fuse is None and ends - now >= 2 * WARNING_SECONDS:
        table = replace(table, timing=replace(clock, nudges=(ends - WARNING_SECONDS,)))
    return _burning(table, ends)


def delay(table: Table, delays: tuple[tuple[Seat, Delay], ...], now: float) -> Table:
    if not delays:
        return table
    clock = table.timing
    until = {seat: (clock.paused_at or now) + DELAYS[why] for seat, why in delays}
    return replace(table, timing=replace(clock, delays=clock.delays | until))


def cut_short(table: Table, now: float) -> Table:
    """For the host, at any pace."""
    clock = replace(table.timing, more_time=False, hurried=True)
    ends = max(clock.paused_at or now, earliest(table), clock.computer_at or 0)
    return _burning(replace(table, timing=clock), ends)


def earliest(table: Table) -> float:
    prompt = table.asking
    if not (prompt and prompt.fuse and table.timing.deadline):
        return 0
    asked_at = table.timing.deadline - timing.seconds_for(table, prompt)
    return asked_at + LENGTHS[prompt.fuse].at_least


def may_put_out(table: Table, seat: Seat | None) -> bool:
    """Whoever has a choice to make alone may ask for the whole time."""
    prompt = table.asking
    is_choice = prompt is not None and prompt.fuse in (Fuse.TURN, Fuse.DECISION, Fuse.TALK)
    clock = table.timing
    return is_choice and clock.fuse is not None and not clock.hurried and table.awaited == {seat}


def may_cut_short(table: Table, seat: Seat | None) -> bool:
    """It does not depend on who is still awaited in secret, unless that is the host."""
    prompt = table.asking
    is_host = seat is not None and seat == table.seat_of(table.host)
    if not (is_host and prompt and prompt.fuse and seat in table.present) or seat in table.awaited:
        return False
    return prompt.secret or not table.awaited & table.computer_seats


def _seconds(table: Table, lengths: Lengths) -> int | None:
    """Only people count, or computers would hurry a lone player at every step."""
    people, late = table.present.keys(), table.awaited
    idle = table.idle | table.missed_once
    if not late or late & table.computer_seats or not people - late - idle:
        return None
    asked = len(table.game.asked(table.state) & people)
    are_most_in = 3 * len(late) <= asked
    if not are_most_in and len(late) > 1:
        return None
    if late <= idle:
        return lengths.if_idle
    return lengths.usual if are_most_in or not lengths.usual else max(lengths.usual, LONE_SECONDS)


def _burning(table: Table, until: float) -> Table:
    clock = table.timing
    if clock.fuse is not None and clock.fuse <= until:
        return table
    return replace(table, timing=replace(clock, fuse=until))
