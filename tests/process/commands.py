"""Runs an `elf-bot` command to its end, with the settings that a `BotProcess` would have."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from subprocess import PIPE, STDOUT

from tests.wire import BotProcess

PLAYED = "SELECT sum(amount) FROM scores WHERE statistic = 'played'"
PASSES = "SELECT count(*) FROM events WHERE kind = 'Passed'"


async def elf_bot(fake, folder, *arguments, **env):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *arguments),
        cwd=folder,
        env=BotProcess(fake, folder, env=env).env,
        stdout=PIPE,
        stderr=STDOUT,
    )
    said, _ = await process.communicate()
    return process.returncode, said.decode()


def url_of(location):
    return f"sqlite:///{location}" if isinstance(location, Path) else location


def query(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def files(folder):
    """Without SQLite's shared memory, where even a reader leaves its mark."""
    found = (path for path in folder.rglob("*") if not path.name.endswith("-shm"))
    return {path.name: path.is_file() and path.read_bytes() for path in found}
