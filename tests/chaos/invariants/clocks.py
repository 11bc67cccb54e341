"""While no token can show a table, its clock is stopped and nobody times out."""

from tests.chaos.invariants.turns import TOLERANCE_SECONDS, missed_in
from tests.chaos.records import snapshot

TO_STOP_SECONDS = 10


class Clocks:
    def __init__(self, reach):
        self.reach = reach
        self.found_stopped = set()  # the tables that were out of reach, with their clocks stopped
        self._lost_at = {}
        self._missed = {}

    def look(self, row, uptime):
        """Often, since a table that cannot be shown changes no message."""
        table_id, stored = row["id"], snapshot(row)
        missed = missed_in(stored)
        has_timed_out = bool(missed - self._missed.get(table_id, missed))
        self._missed[table_id] = missed
        if self.reach.is_possible(row["channel_id"], row["message_id"]):
            self._lost_at.pop(table_id, None)
            return
        lost_for = uptime - self._lost_at.setdefault(table_id, uptime)
        if has_timed_out and lost_for > TOLERANCE_SECONDS:
            yield f"somebody timed out at table {table_id} while it could not be shown"
        if stored["timing"]["paused_at"]:
            self.found_stopped.add(table_id)
        elif stored["status"] == "playing" and lost_for > TO_STOP_SECONDS:
            yield f"table {table_id} cannot be shown, and its clock runs"

    def after_kill(self):
        """The next process gets its own time to stop them."""
        self._lost_at.clear()
