"""The latest tables, as they were before being encoded, so that the next click need not decode."""

from cachetools import TTLCache

from bot.clock import Clock
from bot.storage.queries.tables import TableRow
from bot.tables.model import Table

TABLES_REMEMBERED, REMEMBERED_SECONDS = 1000, 120


class RecentTables:
    """A table is found only by the very row that it was saved as, whoever else writes rows."""

    def __init__(self, clock: Clock) -> None:
        self._tables: TTLCache[int, tuple[int, Table]] = TTLCache(
            TABLES_REMEMBERED, REMEMBERED_SECONDS, timer=clock.monotonic
        )

    def get(self, row: TableRow) -> Table | None:
        saved_as, table = self._tables.get(row.id, (None, None))
        return table if saved_as == hash(row) else None

    def keep(self, row: TableRow, table: Table) -> None:
        if row.closed_at is None:
            self._tables[row.id] = hash(row), table
        else:
            self._tables.pop(row.id, None)
