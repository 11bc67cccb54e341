"""Every use of a private part of aiosqlite. tests/test_internals.py fails if one moves."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

import aiosqlite

Result = TypeVar("Result")


class ConnectionThread(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """Any number of statements, in one hop to the connection's thread."""
        result: Result = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result
