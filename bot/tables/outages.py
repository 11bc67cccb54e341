"""The times at which players could not move. A table that is loaded gets its share of them back."""

from collections.abc import Hashable

from cachetools import LRUCache

from bot.shards import UNSHARDED, Shards
from bot.tables import timing
from bot.tables.model import Table

REMEMBERED = 16  # for each shard or table. Recovery commits them, so only the latest matter
TABLES_REMEMBERED = 1000
BLINK_SECONDS = 2  # an outage this short is within a deadline's grace
STALL_SECONDS = 3  # how late the process may wake before it counts as having been frozen

Span = tuple[float, float]


class Outages:
    def __init__(self) -> None:
        self._past: dict[Shards, list[Span]] = {}
        self._of_tables: LRUCache[int, list[Span]] = LRUCache(TABLES_REMEMBERED)
        self._ongoing: dict[tuple[Shards, Hashable], float] = {}
        self._awake: Span | None = None  # when the process last ran, and when it must again

    def add(self, since: float, until: float, shards: Shards) -> None:
        self._past[shards] = [*self._past.get(shards, ()), (since, until)][-REMEMBERED:]

    def add_for_table(self, since: float, until: float, table: int) -> None:
        self._of_tables[table] = [*self._of_tables.get(table, ()), (since, until)][-REMEMBERED:]

    def begin(self, shards: Shards, cause: Hashable, since: float) -> None:
        self._ongoing.setdefault((shards, cause), since)

    def end(self, shards: Shards, cause: Hashable) -> float | None:
        """Returns when it began, for the caller to `add` if it was long enough."""
        return self._ongoing.pop((shards, cause), None)

    def are_on(self, shards: Shards) -> bool:
        return any(of == shards for of, _ in self._ongoing)

    def note_awake(self, now: float, next_within: float) -> bool:
        """True if the process was frozen since the last note, or the clock has stepped."""
        last, due = self._awake or (now, now)
        self._awake = now, now + next_within + STALL_SECONDS
        if now > due:
            self.add(last, now, UNSHARDED)
        elif now < last:  # the times on record are by the old clock
            self._past.clear()
            self._of_tables.clear()
            self._ongoing = {key: since - (last - now) for key, since in self._ongoing.items()}
        return not last <= now <= due

    def applied_to(self, table: Table, now: float) -> Table:
        return timing.shift(table, self.lost(table.guild, table.changed_at, now, table.id))

    def lost(self, guild: int, committed_at: float, now: float, table: int = 0) -> float:
        """By how much to put off the deadlines of something that was last committed then."""
        if committed_at > now:  # the clock has stepped back, so start again from that commit
            return now - committed_at
        spans = [span for of, spans in self._past.items() if of.own(guild) for span in spans]
        spans += self._of_tables.get(table, ())
        # One that ends in the future is by a clock that has just stepped back, unnoticed so far.
        spans = [(since, until) for since, until in spans if until <= now]
        # Those under way count too, or a click that got through would commit the old deadline.
        for (of, _), since in self._ongoing.items():
            if of.own(guild) and now - since > BLINK_SECONDS:
                spans.append((since, now))
        if self._awake and now > self._awake[1]:
            spans.append((self._awake[0], now))
        return timing.time_lost(spans, committed_at)
