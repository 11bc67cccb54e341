"""The scores are those of the finished games, each once."""

from collections import Counter, defaultdict

from bot.tables.types import Status
from rules.game import LOST, PLAYED, WON


def breaches(tables, score_rows):
    stored = defaultdict(Counter)
    for table_id, user, statistic, amount in score_rows:
        stored[table_id][user, statistic] += amount
    for table in tables:
        scored = stored.pop(table.id, Counter())
        if table.status is Status.FINISHED:
            yield from (f"table {table.id} {wrong}" for wrong in _compare(table, scored))
        elif scored:
            yield f"table {table.id} is {table.status}, and was scored"
    yield from (f"table {table_id} does not exist, and was scored" for table_id in stored)


def _compare(table, scored):
    earned = Counter()
    for score in table.scores:
        earned[score.user, score.statistic] += score.amount
    if scored != earned:
        yield "has other scores than it earned"
    if any(n > 1 for (_, statistic), n in scored.items() if statistic in (PLAYED, WON, LOST)):
        yield "counts twice for somebody"
    # The bot adds up `earned` itself, so hold the result against the game's own ending too.
    ended = table.state.phase
    result, seats = (LOST, ended.losers) if table.game.name == "elf" else (WON, ended.winners)
    for seat, person in table.present.items():
        if any(former.seat == seat for former in table.formers):
            continue  # the result is shared out among those who sat there
        if scored[person.user, PLAYED] != 1 or scored[person.user, result] != (seat in seats):
            yield f"does not give seat {seat} its result"
