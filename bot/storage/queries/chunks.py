"""Changes to any number of rows, a few at a time, so that moves are saved in between."""

from functools import cache

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write

ROWS_AT_ONCE = 1000


def by_key(table: sa.Table) -> list[sa.ColumnElement[bool]]:
    """An UPDATE keeps the columns' own names for what it sets, hence the prefix."""
    return [column == sa.bindparam(f"key_{column.name}") for column in table.primary_key]


async def apply(
    database: Database,
    statement: sa.Executable,
    table: sa.Table,
    which: sa.ColumnElement[bool],
    *with_each: Write,
) -> None:
    """The statement finds a row `by_key`, and must leave it no longer one of `which`."""
    names = [f"key_{column.name}" for column in table.primary_key]
    query = sa.select(*table.primary_key).where(which).limit(ROWS_AT_ONCE)
    while keys := await database.read(query):
        rows = [dict(zip(names, key, strict=True)) for key in keys]
        await database.write(*with_each, Write(statement, rows))
        if len(keys) < ROWS_AT_ONCE:  # or a stream of new rows could keep it going
            return


async def delete(
    database: Database, table: sa.Table, which: sa.ColumnElement[bool], *with_each: Write
) -> None:
    await apply(database, _deleting(table), table, which, *with_each)


@cache
def _deleting(table: sa.Table) -> sa.Executable:
    return table.delete().where(*by_key(table))
