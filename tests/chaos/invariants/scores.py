"""The scores are those of the finished games, each once."""

from collections import Counter, defaultdict

from bot.tables.types import Place, Status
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


def misplaced(tables, records, channels):
    """Each place has its own scoreboard, which adds up the games played there and no others."""
    places, earned = {}, Counter()
    for table in tables:
        places[table.id], kind = _place(channels[table.channel])
        if (table.guild, table.place) != (places[table.id], kind):
            yield f"table {table.id} is stored as {table.place} {table.guild}"
    for row in records.query("SELECT * FROM scores"):
        place = places.get(row["table_id"])
        if row["guild_id"] != place:
            yield f"table {row['table_id']} was scored under {row['guild_id']}, not {place}"
        earned[place] += row["amount"] * (row["statistic"] == PLAYED)
    sql = "SELECT guild_id, sum(amount) FROM totals WHERE month = 0 AND statistic = ? GROUP BY 1"
    shown = Counter(dict(map(tuple, records.query(sql, PLAYED))))
    for place in earned.keys() | shown.keys():
        if shown[place] != earned[place]:
            yield f"the scoreboard of {place} has {shown[place]} results, not {earned[place]}"


def _place(channel):
    if guild := channel.guild:
        return guild.id, Place.SERVER if guild.has_bot else Place.OTHER_SERVER
    return -channel.id, Place.OWN_DM if channel.recipient else Place.GROUP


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
