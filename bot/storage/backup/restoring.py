"""Puts a backup in the place of a SQLite database."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.backup import files
from bot.storage.engine.database import Database
from bot.storage.engine.sqlite import BUSY_SECONDS, backups_of, is_busy
from bot.storage.errors import StorageError


async def restore(backup: Database, path: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix="restoring-") as folder:
        ready = await backup.back_up(Path(folder, path.name))
        return _swap(ready, path)


def _swap(ready: Path, path: Path) -> Path | None:
    if path.is_dir():
        raise StorageError(f"{path} is a folder")
    if path.exists() and _is_open(path):
        raise StorageError(f"a bot is running on {path}, so stop it first")
    kept = files.dated(backups_of(path), "replaced")
    kept.parent.mkdir(mode=0o700, exist_ok=True)
    if sys.platform != "win32" and os.geteuid() == 0:  # sudo must not lock the bot out
        owner = (path if path.exists() else path.parent).stat()
        for made in (ready, kept.parent):
            os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)
    # A log that stayed behind would be played into the restored file.
    for ending in ("", "-wal", "-shm", "-journal"):
        if (old := Path(f"{path}{ending}")).exists():
            shutil.move(old, f"{kept}{ending}")
    ready.rename(path)
    files.sync_folder(path.parent)
    return kept if kept.exists() else None


def _is_open(path: Path) -> bool:
    """By its lock, since a bot that has lost Discord has no heartbeat."""
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:  # damage is no obstacle: it is why one restores
        return is_busy(error)
    return False
