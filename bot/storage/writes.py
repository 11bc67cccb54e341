"""Statements that change rows, as both databases take them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa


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
