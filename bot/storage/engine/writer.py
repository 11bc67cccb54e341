"""Writes, and the one writer that commits all those waiting in one transaction.

A transaction costs a hop to the database and a sync of its disk, whatever it holds.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.storage.errors import Conflict


@dataclass(frozen=True, slots=True)
class Write:
    """Writes that share a statement object are sent together, so keep those as constants."""

    statement: sa.Executable
    rows: Sequence[dict[str, Any]] = ({},)
    must_match: bool = False  # a Conflict unless each row changes one in the database


@cache
def upsert(table: sa.Table, *, adding: bool = False) -> sa.Executable:
    """Insert a row, or replace (or add to) the values under its key.

    As text, which both databases read alike, since SQLAlchemy has a construct for each.
    """
    names = [column.name for column in table.c]
    key = [column.name for column in table.primary_key]
    changes = [
        f"{name} = excluded.{name}" + (f" + {table.name}.{name}" if adding else "")
        for name in names
        if name not in key
    ]
    return sa.text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
        f" ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"
    )


Job = tuple[Sequence[Write], asyncio.Future[None]]


class Writer:
    def __init__(self, transact: Callable[[list[Write]], Awaitable[None]]) -> None:
        self._transact = transact
        self._waiting: list[Job] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, writes: Sequence[Write]) -> None:
        """All of them, in order, or none."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(([write for write in writes if write.rows], done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        await done

    async def drain(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def _work(self) -> None:
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            await self._commit(jobs)

    async def _commit(self, jobs: list[Job]) -> None:
        failure = None
        try:
            await self._transact(_merged([writes for writes, _ in jobs]))
        except Exception as error:
            failure = error
        if isinstance(failure, Conflict) and len(jobs) > 1:  # find out whose it is
            await self._commit(jobs[: len(jobs) // 2])
            await self._commit(jobs[len(jobs) // 2 :])
            return
        for _, done in jobs:
            if not done.cancelled():
                done.set_exception(failure) if failure else done.set_result(None)


def _merged(jobs: list[Sequence[Write]]) -> list[Write]:
    """Everyone's first writes, then everyone's second, which keeps each job in its own order."""
    alike: defaultdict[tuple[int, int], list[Write]] = defaultdict(list)
    for writes in jobs:
        for place, write in enumerate(writes):
            alike[place, id(write.statement)].append(write)
    return [
        Write(same[0].statement, [row for write in same for row in write.rows], same[0].must_match)
        for _, same in sorted(alike.items(), key=lambda item: item[0][0])
    ]
