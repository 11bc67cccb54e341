"""Copies a whole database into an empty one."""

import asyncio
from contextlib import aclosing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from bot.clock import Clock
from bot.storage.engine.database import Database
from bot.storage.engine.migrating import revisions
from bot.storage.errors import StorageError
from bot.storage.queries.heartbeat import Heartbeat
from bot.storage.queries.key_values import KeyValues
from bot.storage.schema import metadata

ROWS_AT_ONCE = 2000


async def copy(source: Database, target: Database) -> dict[str, int]:
    """In one transaction, so that it is all there or none. Returns the rows of each table."""
    if await _in_use(source):
        raise StorageError("a bot is running on it, and its moves would be left behind")
    if await source.connect() == revisions()[-1]:
        return await _copy_rows(source, target)
    with TemporaryDirectory() as folder:  # a copy is migrated, so the source stays as it is
        async with aclosing(Database(await source.back_up(Path(folder, "elf.db")))) as migrated:
            await migrated.open()
            return await _copy_rows(migrated, target)


async def _copy_rows(source: Database, target: Database) -> dict[str, int]:
    counts = {}
    async with source.transaction() as reading, target.transaction() as writing:
        for table in metadata.sorted_tables:
            if (await writing.execute(table.select().limit(1))).first():
                raise StorageError(f"{target.name} is not empty")
        for table in metadata.sorted_tables:
            rows = (await reading.stream(table.select())).mappings()
            async for some in rows.partitions(ROWS_AT_ONCE):
                await writing.execute(table.insert(), [dict(row) for row in some])
            counting = sa.select(sa.func.count()).select_from(table)
            counts[table.name] = await writing.scalar(counting) or 0
            if counts[table.name] != await reading.scalar(counting):
                raise StorageError(f"not every row of {table.name} arrived")
    return counts


async def _in_use(database: Database) -> bool:
    heartbeat, clock = Heartbeat(KeyValues(database)), Clock()
    marks = await heartbeat.marks()
    if max(marks.values(), default=0) > clock.now() - 2 * clock.pulse_seconds:
        await asyncio.sleep(2 * clock.pulse_seconds)
    return await heartbeat.marks() != marks
