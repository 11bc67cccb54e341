"""Backups. Whichever database one came from, it is a single SQLite file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import mkstemp

from bot.storage.errors import StorageError


class BackupFailed(StorageError):
    """No backup was made, so the migration did not run."""


def dated(folder: Path, label: str) -> Path:
    """A name that is not taken."""
    stem = f"elf-{datetime.now(UTC):%Y%m%d-%H%M%S}-{label}"
    paths = (folder / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A private file to fill, which becomes `target` only once it is whole and on disk."""
    _must_be_free(target)
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = mkstemp(dir=target.parent, prefix=f"{target.name}.", suffix=".part")
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")  # so that reading it adds no files
            verify(connection)
        _publish(draft, target)
    finally:
        for ending in ("", "-journal", "-wal", "-shm"):
            Path(name + ending).unlink(missing_ok=True)


def verify(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise StorageError("the database is damaged")


def sync_folder(folder: Path) -> None:
    """Or a power cut could undo a rename."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _publish(draft: Path, target: Path) -> None:
    try:
        target.hardlink_to(draft)  # which, unlike a rename, never replaces a file
    except OSError:  # it is taken after all, or this disk has no links
        _must_be_free(target)
        draft.rename(target)
    sync_folder(target.parent)


def _must_be_free(target: Path) -> None:
    if os.path.lexists(target):
        raise StorageError(f"{target} already exists")
