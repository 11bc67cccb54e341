"""No acknowledged move is lost: it is stored before anybody hears of it, and stays stored."""

from bot.screens.custom_id import CustomId
from bot.tables.service import INTERACTIONS_REMEMBERED
from tests.chaos.records import snapshot, table_of
from tests.support.lobby_players import is_over
from tests.support.shown import Shown
from tests.support.wording import said
from tests.wire.faults import Fault
from tests.wire.interactions import REPLY, UPDATE

# A redrawn table means that one of these counted. So does a redrawn panel with no refusal.
MOVES = {
    *(f"elf.{move}" for move in ("give", "claim", "take", "ask", "skip-to", "consent", "call")),
    *(f"imp.{move}" for move in ("chant", "point-at", "side", "draft", "lock", "answered")),
    *(f"imp.{move}" for move in ("say", "gesture", "sure", "name", "vote")),
}


class Moves:
    def __init__(self, records):
        self.records = records
        self.confirmed = 0
        self._versions = {}

    def on_screen(self, screen):
        """A screen is never ahead of the database, even for a moment."""
        if (table_id := table_of(screen)) is None:
            return
        if (row := self._row(table_id)) is None:
            yield f"table {table_id} is on screen, and not in the database"
        elif screen.prompt > snapshot(row)["prompt"]:
            yield f"table {table_id} shows prompt {screen.prompt}, which is not stored"
        elif _is_an_ending(screen) and row["closed_at"] is None:
            yield f"table {table_id} shows an ending that is not stored"

    def on_response(self, interaction):
        address = CustomId.parse(interaction.custom_id or "")
        if not address or address.action not in MOVES or not _confirms(interaction):
            return
        self.confirmed += 1
        row = self._row(address.table)
        handled = snapshot(row)["handled"] if row else []
        pushed_out = len(handled) == INTERACTIONS_REMEMBERED and min(handled) > interaction.id
        if interaction.id not in handled and not pushed_out:
            yield f"{address} was acknowledged, and is not stored"

    def after_kill(self):
        stored = dict(map(tuple, self.records.query("SELECT id, version FROM tables")))
        for table_id, version in self._versions.items():
            if stored.get(table_id, 0) < version:
                yield f"table {table_id} fell from version {version} to {stored.get(table_id)}"

    def _row(self, table_id):
        if row := self.records.row(table_id):
            self._versions[table_id] = max(row["version"], self._versions.get(table_id, 0))
        return row


def _is_an_ending(screen):
    """At a night, a spectator's More has the ending's button too."""
    return screen.offering("table.rematch") or (is_over(screen) and not screen.is_private)


def _confirms(interaction):
    if interaction.response_type == REPLY:  # the receipt for a draft
        return bool(said(Shown(interaction.original), "imp-your-answer", "text"))
    if interaction.response_type != UPDATE:
        return False
    redrawn = Shown(interaction.original)
    if not redrawn.is_private:
        # A refusal that Discord rejects leaves the response free, and a stale table then takes it.
        return Fault.REJECTED not in interaction.faults
    is_in_play = redrawn.controls and not redrawn.offering("table.sit")
    return is_in_play and not said(redrawn, "panel-refusal", "refusal")
