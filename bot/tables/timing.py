"""How long people and computers get."""

from dataclasses import dataclass, replace

from bot.tables.model import Table, Timing
from bot.tables.types import Hold, Pace, Status, TimeLimit
from rules.game import Patience, Prompt, chance

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
COMPUTER_SECONDS = (1.5, 3.0)
# Discord gives a click three seconds to arrive, so a deadline is enforced that much later.
GRACE_SECONDS = 3
FUSE_GRACE_SECONDS = 1  # less, since missing a fuse costs no seat
LONGEST_DELAY = 35  # however often players ask for one
ALL_BEATS_SECONDS = 21
BARRED_SECONDS = DAY
UNTAPPED_SECONDS = 7 * DAY  # that a table waits for a tap, where only a tap lets the bot show it
WARNING_SECONDS = 2 * MINUTE  # before a time limit
OVERTIME_SECONDS = 4 * MINUTE  # after it, to reach a natural break
SECONDS_A_MOVE = {Pace.QUICK: 6, Pace.RELAXED: 9, Pace.SLOW: 2 * HOUR}  # a guess, not measured


@dataclass(frozen=True, slots=True)
class Allowances:
    prompts: dict[Patience, int]
    pause: int
    vote: int
    idle_lobby: int
    old_lobby: int
    roll_call: int


def _prompts(beat: int, moment: int, consent: int, move: int, wait: int) -> dict[Patience, int]:
    return {
        Patience.BEAT: beat,
        Patience.MOMENT: moment,
        Patience.CONSENT: consent,
        Patience.MOVE: move,
        Patience.THOUGHT: 2 * move,
        Patience.WAIT: wait,
    }


_LIVE = {"pause": HOUR, "vote": 2 * MINUTE, "idle_lobby": 30 * MINUTE, "old_lobby": 10 * MINUTE}
ALLOWANCES = {
    Pace.QUICK: Allowances(_prompts(2, 12, 20, 45, 5 * MINUTE), **_LIVE, roll_call=MINUTE),
    Pace.RELAXED: Allowances(_prompts(3, 20, 60, 120, 10 * MINUTE), **_LIVE, roll_call=MINUTE),
    Pace.SLOW: Allowances(
        _prompts(3, HOUR, 4 * HOUR, 12 * HOUR, 2 * DAY),
        pause=7 * DAY,
        vote=DAY,
        idle_lobby=3 * DAY,
        old_lobby=2 * DAY,
        roll_call=12 * HOUR,
    ),
}


def estimate(table: Table) -> int:
    """Roughly how many seconds a game takes, if it starts with those seated now."""
    players = max(len(table.players), min(table.game.players))
    return SECONDS_A_MOVE[table.pace] * table.game.typical_moves(table.options, players)


def allowed(table: Table) -> Allowances:
    return ALLOWANCES[table.pace]


def seconds_for(table: Table, prompt: Prompt) -> float:
    seconds = allowed(table).prompts[prompt.patience]
    is_beat = prompt.patience is Patience.BEAT
    return min(seconds, ALL_BEATS_SECONDS / prompt.beats) if is_beat else seconds


def restart(table: Table, now: float) -> Table:
    """The clock for what the table is waiting for, from now."""
    prompt = table.asking
    if table.status is Status.LOBBY:
        return replace(table, timing=Timing(deadline=now + allowed(table).idle_lobby))
    if prompt is None:
        return replace(table, timing=Timing(), motions=())
    if not table.present:
        return replace(table, timing=Timing(deadline=now + allowed(table).prompts[Patience.WAIT]))
    seconds = seconds_for(table, prompt)
    # Over days, the first nudge is how a player hears that it is their move at all.
    after = (MINUTE, seconds * 5 / 6) if seconds > HOUR else (seconds * (1 + prompt.secret) / 3,)
    timing = Timing(
        deadline=now + seconds,
        grace=0 if prompt.patience is Patience.BEAT else GRACE_SECONDS,
        nudges=tuple(now + wait for wait in after) if table.awaited & table.present.keys() else (),
    )
    return wake_computers(replace(table, timing=timing), now)


def wake_computers(table: Table, now: float) -> Table:
    # The pause depends on the prompt's number alone, so it says nothing about a hand.
    pause = chance(table.seed, "pause", table.prompt).uniform(*COMPUTER_SECONDS)
    start = table.timing.paused_at or now
    reading = asking.reading if (asking := table.asking) else 0
    # A pause under way stands, or somebody who kept leaving and coming back would prolong it.
    moment = table.timing.computer_at or start + reading + pause
    wake_at = moment if table.awaited & table.computer_seats else None
    return replace(table, timing=replace(table.timing, computer_at=wake_at))


def postpone(timing: Timing, seconds: float) -> Timing:
    return replace(
        timing,
        deadline=timing.deadline and timing.deadline + seconds,
        nudges=tuple(moment + seconds for moment in timing.nudges),
        computer_at=timing.computer_at and timing.computer_at + seconds,
        paused_at=timing.paused_at and timing.paused_at + seconds,
        fuse=timing.fuse and timing.fuse + seconds,
        delays={seat: until + seconds for seat, until in timing.delays.items()},
    )


def time_lost(outages: list[tuple[float, float]], after: float) -> float:
    """How much of the time since then lies in any of them. They may overlap."""
    lost, counted_to = 0.0, after
    for since, until in sorted(outages):
        lost += max(0, until - max(since, counted_to))
        counted_to = max(counted_to, until)
    return lost


def shift(table: Table, seconds: float) -> Table:
    """Move every time that an open table holds."""
    if not seconds or not table.status.is_open:
        return table
    return replace(
        table,
        timing=postpone(table.timing, seconds),
        motions=tuple(replace(motion, until=motion.until + seconds) for motion in table.motions),
        heard_from={user: at + seconds for user, at in table.heard_from.items()},
        time_limit=table.time_limit and _later(table.time_limit, seconds),
    )


def _later(limit: TimeLimit, seconds: float) -> TimeLimit:
    stopped_at = limit.stopped_at and limit.stopped_at + seconds
    return replace(limit, at=limit.at + seconds, stopped_at=stopped_at)


def is_cut_off(timing: Timing) -> bool:
    """Its players cannot see it, so at the end of its pause it is stopped, not resumed."""
    return timing.barred or timing.hold is Hold.UNSEEN


def waits_for_a_tap(table: Table) -> bool:
    """Where the bot has only tokens, it could not show that a pause had run out."""
    return table.place.tokens_only and table.timing.hold in (None, Hold.QUIET)


def pause_ends(table: Table) -> float | None:
    timing = table.timing
    longest = max(allowed(table).pause, BARRED_SECONDS if is_cut_off(timing) else 0)
    longest = UNTAPPED_SECONDS if waits_for_a_tap(table) else longest
    return timing.paused_at and timing.paused_at + longest


def closes_at(timing: Timing) -> float | None:
    """The time that players are shown."""
    if timing.deadline is None:
        return None
    ends = min(timing.deadline, timing.fuse or timing.deadline)
    return max(ends, min(max(timing.delays.values(), default=0), ends + LONGEST_DELAY))


def expires_at(timing: Timing) -> float | None:
    closes = closes_at(timing)
    return closes and closes + (FUSE_GRACE_SECONDS if timing.fuse else timing.grace)


def limit_due_at(table: Table) -> float | None:
    """Never at a table whose timer fails, which would be tried again without end."""
    limit = table.time_limit
    if limit is None or limit.stopped_at or table.timing.hold is Hold.FAULT:
        return None
    if limit.is_called:
        return limit.at + OVERTIME_SECONDS
    return limit.at if limit.is_near else limit.at - WARNING_SECONDS


def due_at(table: Table) -> float | None:
    if not table.status.is_open:
        return None
    timing = table.timing
    running = (expires_at(timing), timing.computer_at, *timing.nudges)
    moments = (pause_ends(table),) if timing.paused_at else running
    votes = (motion.until for motion in table.motions)
    return min(filter(None, (*moments, *votes, limit_due_at(table))), default=None)
