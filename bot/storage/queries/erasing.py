"""Everything that deletes: old games, a player, a scoreboard, a server."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import schema
from bot.storage.engine.database import Database
from bot.storage.queries import scoreboard
from bot.storage.schema import members, participants, scores, servers, tables

GAME_DAYS = 30  # kept after a table closes, as docs/privacy.md says
SERVER_DAYS = 30  # and after the bot is removed
TABLES_AT_ONCE = 100  # so that no move waits long for the database
LAST_SCREEN_SECONDS = 3600

_SCOREBOARD = (scores, schema.totals, members)
_A_SERVERS = (*_SCOREBOARD, schema.discards, schema.packs, schema.suggestions, schema.catches)
_FLAGGED = sa.text("forget = true")  # spelt as in its index, or SQLite would not use that


class Eraser:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def forget(self, user: int, now: float) -> int:
        """Returns how many open tables still name them. Each is erased once it has closed."""
        async with self._database.transaction() as connection:
            await connection.execute(
                participants.update().filter_by(user_id=user).values(forget=True)
            )
            for table in (schema.preferences, schema.suggestions):
                await connection.execute(table.delete().filter_by(user_id=user))
            await _erase_scores(connection, user, sa.true())
        await self.finish_forgetting(now)
        return len(await self._database.read(participants.select().filter_by(user_id=user)))

    async def finish_forgetting(self, now: float) -> None:
        """The whole log goes, since other people's answers may name whoever is forgotten."""
        shown = sa.or_(tables.c.retired, tables.c.closed_at < now - LAST_SCREEN_SECONDS)
        ready = sa.select(tables.c.id).join(participants).where(_FLAGGED, shown).distinct()
        await self._erase_tables(ready)

    async def expire_games(self, closed_before: float) -> None:
        await self._erase_tables(sa.select(tables.c.id).where(tables.c.closed_at < closed_before))

    async def expire_servers(self, left_before: float) -> None:
        gone = servers.c.left_at < left_before
        for (guild,) in await self._database.read(sa.select(servers.c.guild_id).where(gone)):
            await self._erase_server(guild, (*_A_SERVERS, servers))

    async def reset_scoreboard(self, guild: int) -> None:
        await self._erase_server(guild, _SCOREBOARD)

    async def _erase_server(self, guild: int, holders: Sequence[sa.Table]) -> None:
        async with self._database.transaction() as connection:
            for table in holders:
                await connection.execute(table.delete().filter_by(guild_id=guild))

    async def _erase_tables(self, chosen: sa.Select[int]) -> None:
        while ids := [row.id for row in await self._database.read(chosen.limit(TABLES_AT_ONCE))]:
            asked = sa.select(participants.c.user_id, participants.c.table_id).where(
                participants.c.table_id.in_(ids), participants.c.forget
            )
            async with self._database.transaction() as connection:
                theirs = defaultdict(list)
                for user, table_id in await connection.execute(asked):
                    theirs[user].append(table_id)
                for user, table_ids in theirs.items():
                    await _erase_scores(connection, user, scores.c.table_id.in_(table_ids))
                for table in (schema.events, schema.letters, participants):
                    await connection.execute(table.delete().where(table.c.table_id.in_(ids)))
                await connection.execute(tables.delete().where(tables.c.id.in_(ids)))


def about(table: sa.Table, user: int) -> sa.ColumnElement[bool]:
    """A player's rows of `scores` or `totals`, by way of their servers, which are indexed."""
    theirs = sa.select(members.c.guild_id).filter_by(user_id=user)
    return sa.and_(table.c.guild_id.in_(theirs), table.c.user_id == user)


async def _erase_scores(
    connection: AsyncConnection, user: int, which: sa.ColumnElement[bool]
) -> None:
    """Their totals are added up again from what is left. Nobody else's depend on them."""
    await connection.execute(scores.delete().where(about(scores, user), which))
    await connection.execute(schema.totals.delete().where(about(schema.totals, user)))
    left = [
        row._asdict()
        for row in await connection.execute(scores.select().where(about(scores, user)))
    ]
    if left:
        adding = scoreboard.add_to_totals(left)
        await connection.execute(adding.statement, adding.rows)
    scoreless = members.c.guild_id.not_in({score["guild_id"] for score in left})
    await connection.execute(members.delete().filter_by(user_id=user).where(scoreless))
    await connection.execute(schema.dm_channels.delete().filter_by(user_id=user))
