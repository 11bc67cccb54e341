"""The released databases, as files."""

import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

DUMPS = sorted(Path(__file__).parent.glob("*.sql.xz"))


def unpacked(dump):
    """A connection to a copy in memory."""
    connection = sqlite3.connect(":memory:")
    connection.executescript(lzma.decompress(dump.read_bytes()).decode())
    return closing(connection)


def restore(dump, path):
    """In place of whatever database is there."""
    with unpacked(dump) as source, closing(sqlite3.connect(path)) as target:
        source.backup(target)
    return path


def select(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()
