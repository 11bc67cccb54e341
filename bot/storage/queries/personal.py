"""Every row that is about one player."""

from typing import Any

from bot.storage import schema
from bot.storage.engine.database import Database
from bot.storage.queries.erasing import about

# Events are not among them: which of those are a player's own takes a table to tell.
PERSONAL = [
    table
    for table in schema.metadata.sorted_tables
    if "user_id" in table.c and table is not schema.events
]


async def rows_about(database: Database, user: int) -> dict[str, list[dict[str, Any]]]:
    found = {}
    for table in PERSONAL:
        is_large = table in (schema.scores, schema.totals)
        query = table.select().where(about(table, user) if is_large else table.c.user_id == user)
        found[table.name] = [row._asdict() for row in await database.read(query)]
    if own_dms := [place["guild_id"] for place in found["places"]]:
        seen = schema.discards.select().where(schema.discards.c.guild_id.in_(own_dms))
        found["discards"] = [row._asdict() for row in await database.read(seen)]
    return found
