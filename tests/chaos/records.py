"""The bot's database, read from outside and never written."""

import json
import sqlite3
from dataclasses import fields

from bot.games import installed
from bot.storage import codec
from bot.storage.queries.history import GameScore
from bot.storage.queries.tables import TableRow
from bot.tables import series, snapshots

_GAMES = {game.rules.name: game.rules for game in installed()}


class Records:
    def __init__(self, path):
        self.path = path
        self._connection = None

    def close(self):
        """An open reader would spare the next process the recovery of the write-ahead log."""
        if self._connection:
            self._connection.close()
            self._connection = None

    def query(self, sql, *parameters):
        if self._connection is None:
            self._connection = sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)
            self._connection.row_factory = sqlite3.Row
            self._connection.text_factory = lambda text: text.decode(errors="replace")
        return self._connection.execute(sql, parameters).fetchall()

    def rows(self):
        return self.query("SELECT * FROM tables")

    def row(self, table_id):
        return next(iter(self.query("SELECT * FROM tables WHERE id = ?", table_id)), None)

    def open_in(self, channel):
        sql = "SELECT * FROM tables WHERE channel_id = ? AND closed_at IS NULL"
        return next(iter(self.query(sql, channel.id)), None)

    def round_records(self, table_id):
        return self.query("SELECT * FROM round_records WHERE table_id = ?", table_id)

    def row_behind(self, screen):
        """Of the table that a message shows, or is a record of."""
        sql = "SELECT table_id FROM round_records WHERE message_id = ?"
        found = self.query(sql, screen.id) if screen.is_record else ()
        return self.row(found[0]["table_id"] if found else table_of(screen))

    def scores(self):
        return self.query("SELECT table_id, user_id, statistic, amount FROM scores")

    def log(self, table):
        kinds = {kind.__name__: kind for kind in table.game.facts}
        sql = "SELECT kind, body FROM events WHERE table_id = ? ORDER BY version, position"
        return tuple(codec.load(body, kinds[kind]) for kind, body in self.query(sql, table.id))

    def movers(self, table):
        sql = "SELECT user_id FROM events WHERE table_id = ? ORDER BY version, position"
        return tuple(user for (user,) in self.query(sql, table.id))

    def tally(self, ended):
        """Of the series that ends with this table."""
        games = ended.series.games if ended.series else ()
        sql = "SELECT table_id, user_id, statistic FROM scores WHERE table_id = ?"
        rows = [row for game in games for row in self.query(sql, game.table)]
        results = [GameScore(*row) for row in rows if row["statistic"] in series.STATISTICS]
        return series.add_up(games, results)

    def public_events(self, table_id):
        sql = "SELECT body FROM events WHERE table_id = ? AND audience IS NULL"
        return [json.loads(event["body"]) for event in self.query(sql, table_id)]


def table_of(screen):
    """A night's buttons hold the night's id. On a table's ending, one has the table's too."""
    for address in screen.addresses:
        if address.table and not address.action.startswith("night."):
            return address.table
    onward = (each.value for each in screen.addresses if each.action == "night.mine")
    return next(map(int, filter(None, onward)), None)


def snapshot(row):
    """As plain JSON, which is far cheaper than `table`."""
    return json.loads(row["snapshot"])


def table(row):
    return snapshots.load(TableRow(*(row[field.name] for field in fields(TableRow))), _GAMES)
