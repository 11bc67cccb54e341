"""How long a night and its parts take."""

from collections.abc import Mapping
from math import ceil

from bot.games.contest import Contest
from bot.nights import seating
from bot.nights.model import FINALISTS, PLAYERS, Night, Plan
from bot.tables.timing import HOUR, MINUTE, SECONDS_A_MOVE

IDLE_SIGN_UP = 30 * MINUTE
SHORTEST_SIGN_UP = 5 * MINUTE
QUIET_SIGN_UP = 10 * MINUTE  # after which anybody in it may start
LONGEST_OUTAGE = 3 * HOUR  # after which the evening is over
WAIT_FOR_PLAYERS = 10 * MINUTE
TO_OPEN_TABLES = 10 * MINUTE
TO_FIND_THE_THREAD = 30  # added to the first move's time
TO_READ_THE_ENDING = 10
BREAK = 40
SLACK = 1.25  # a time limit, against the length of a typical game
SHORTEST_LIMIT = 8  # minutes

Contests = Mapping[str, Contest]


def limit_minutes(plan: Plan, contest: Contest, seats: int) -> int:
    return plan.minutes or max(
        SHORTEST_LIMIT, ceil(SLACK * _typical(plan, contest, seats) / MINUTE)
    )


def estimate(night: Night, contests: Contests) -> float:
    """In seconds, if it starts with those who are in now."""
    plan, people = night.plan, max(len(night.playing), min(PLAYERS))
    seconds = 0.0
    for index, crowd in enumerate([people] * plan.count + [FINALISTS] * night.has_final):
        contest = contests[plan.game(index)]
        largest, *others = seating.sizes(crowd, contest.sizes)
        limit = MINUTE * limit_minutes(plan, contest, largest)
        # Of several tables, one usually takes all of its time.
        seconds += limit if others else min(limit, _typical(plan, contest, largest))
        seconds += TO_READ_THE_ENDING + BREAK
    return seconds - BREAK


def _typical(plan: Plan, contest: Contest, seats: int) -> int:
    rules = contest.rules
    moves = rules.typical_moves(rules.options_type(), max(seats, min(rules.players)))
    return SECONDS_A_MOVE[plan.pace] * moves
