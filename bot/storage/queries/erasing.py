"""Everything that deletes: old games, a player, a scoreboard, a server.

Each job is many small writes, which queue with the moves. What leads to the rest goes last,
so a job that is cut short can be run again.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write
from bot.storage.errors import Conflict
from bot.storage.queries import chunks, redacting, round_records, scoreboard
from bot.storage.queries.round_records import ENDING, RecordRow
from bot.storage.schema import (
    events,
    members,
    participants,
    places,
    scores,
    servers,
    tables,
    totals,
)

GAME_DAYS = 30  # kept after a table closes, as docs/privacy.md says
SERVER_DAYS = 30  # and after the bot is removed
PLACE_DAYS = 180  # after the last game in a DM, or in a server without the bot
VERDICT_DAYS = 30  # a suggestion, after its verdict
REMOVED_CARD_DAYS = 1
TABLES_AT_ONCE = 25
LAST_SCREEN_SECONDS = 3600
TRIES = 5  # to edit a table between its moves

Row = sa.Row[*tuple[Any, ...]]

_A_PLAYERS = (
    schema.preferences,
    schema.suggestions,
    schema.dm_channels,
    schema.night_players,  # before the champions, who are copied from here
    schema.champions,  # before the holders, likewise
    schema.role_holders,
    schema.reminders,
    schema.reminders_owed,
    members,
)
_A_SERVERS = (
    schema.champions,
    schema.packs,
    schema.removed_cards,
    schema.suggestions,
    schema.catches,
    schema.uploads,
    schema.schedules,
    schema.reminders,
    schema.reminders_owed,
    schema.champion_roles,
    schema.role_holders,
)
_FLAGGED = sa.text("forget = true")  # spelt as in its index, or SQLite would not use that
_FLAG = participants.update().where(*chunks.by_key(participants)).values(forget=True)
_SNAPSHOTS = sa.select(
    *tables.c["id", "guild_id", "channel_id", "message_id", "version", "snapshot"]
)
# The version rises as for a move, so that neither overwrites the other.
_REWRITE = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("before"))
    .values(snapshot=sa.bindparam("text"), version=tables.c.version + 1)
)
_RETIRE = tables.update().where(tables.c.id == sa.bindparam("table")).values(retired=True)
_SCORELESS = members.delete().where(
    members.c.guild_id == sa.bindparam("guild"),
    members.c.user_id == sa.bindparam("user"),
    ~sa.exists().where(
        scores.c.guild_id == members.c.guild_id, scores.c.user_id == members.c.user_id
    ),
)


class Eraser:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def forget(self, user: int, now: float) -> int:
        """Returns how many open tables still name them. Each is seen to once it has closed."""
        database, theirs = self._database, participants.c.user_id == user
        await chunks.apply(database, _FLAG, participants, theirs & ~participants.c.forget)
        # Scores that arrive from here on are a flagged table's, and go with it.
        for table in (scores, totals):
            await chunks.delete(database, table, about(table, user))
        for table in _A_PLAYERS:
            await chunks.delete(database, table, table.c.user_id == user)
        await self._erase_places(places.c.user_id == user)
        await self._forget_at_closed_tables(now, theirs)
        still_open = await database.read(sa.select(participants.c.table_id).where(theirs))
        return sum([not await self._forget_bystander(user, table_id) for (table_id,) in still_open])

    async def finish_forgetting(self, now: float) -> None:
        await self._forget_at_closed_tables(now, sa.true())

    async def expire_games(self, closed_before: float) -> None:
        old = sa.select(tables.c.id).where(tables.c.closed_at < closed_before)
        while rows := await self._database.read(old.limit(TABLES_AT_ONCE)):
            await self._delete_tables([row.id for row in rows])

    async def expire_nights(self, closed_before: float) -> None:
        nights, players = schema.nights, schema.night_players
        old = nights.c.closed_at < closed_before
        await chunks.delete(
            self._database, players, players.c.night_id.in_(sa.select(nights.c.id).where(old))
        )
        await chunks.delete(self._database, nights, old)

    async def expire_cards(self, settled_before: float, removed_before: float) -> None:
        suggestions, removed = schema.suggestions, schema.removed_cards
        await chunks.delete(self._database, suggestions, suggestions.c.settled_at < settled_before)
        await chunks.delete(self._database, removed, removed.c.removed_at < removed_before)

    async def expire_uploads(self, before: float) -> None:
        await chunks.delete(self._database, schema.uploads, schema.uploads.c.stored_at < before)

    async def expire_servers(self, left_before: float) -> None:
        """One where people have played on without the bot keeps its scores, as any such place."""
        plays_on = sa.exists().where(
            places.c.guild_id == servers.c.guild_id, places.c.played_at > servers.c.left_at
        )
        gone = sa.select(servers.c.guild_id, plays_on).where(servers.c.left_at < left_before)
        for guild, is_in_use in await self._database.read(gone):
            if not is_in_use:
                await self._erase_place(guild)
            for table in (*_A_SERVERS, servers):
                await chunks.delete(self._database, table, table.c.guild_id == guild)

    async def expire_places(self, played_before: float) -> None:
        """A server that has added the bot since then keeps its scores."""
        old = places.c.played_at < played_before
        await self._erase_places(old, places.c.guild_id.not_in(sa.select(servers.c.guild_id)))
        await chunks.delete(self._database, places, old)

    async def reset_scoreboard(self, guild: int) -> None:
        for table in (totals, scores, schema.champions):
            await chunks.delete(self._database, table, table.c.guild_id == guild)
        # A game may finish meanwhile, and no score may outlast the member that it is found by.
        late = [_delete(table, [{"guild_id": guild}]) for table in (totals, scores)]
        await chunks.delete(self._database, members, members.c.guild_id == guild, *late)

    async def _erase_places(self, *which: sa.ColumnElement[bool]) -> None:
        for (guild,) in await self._database.read(sa.select(places.c.guild_id).where(*which)):
            await self._erase_place(guild)

    async def _erase_place(self, guild: int) -> None:
        await self.reset_scoreboard(guild)
        for table in (schema.discards, places):
            await chunks.delete(self._database, table, table.c.guild_id == guild)

    async def _forget_bystander(self, user: int, table_id: int) -> bool:
        """At an open table. False if they have had a seat there, or must be kept out of it."""
        row_of_theirs = _delete(participants, [{"user_id": user, "table_id": table_id}])
        for _ in range(TRIES):
            if not (rows := await self._database.read(_SNAPSHOTS.filter_by(id=table_id))):
                return True
            if (rest := redacting.without(rows[0].snapshot, {user}, lift_bans=False)) is None:
                return False
            with suppress(Conflict):
                await self._database.write(_rewrite(rows[0], rest), row_of_theirs)
                return True
        return False

    async def _forget_at_closed_tables(self, now: float, whose: sa.ColumnElement[bool]) -> None:
        shown = sa.or_(tables.c.retired, tables.c.closed_at < now - LAST_SCREEN_SECONDS)
        ready = sa.select(tables.c.id).join(participants).where(_FLAGGED, shown, whose)
        while rows := await self._database.read(ready.limit(TABLES_AT_ONCE)):
            with suppress(Conflict):  # another job was quicker, so see what it has left
                await self._forget_at([row.id for row in rows])

    async def _forget_at(self, ids: list[int]) -> None:
        """A game that they played in goes whole, since other people's answers may name them."""
        database, here = self._database, participants.c.table_id.in_(ids)
        asking: defaultdict[int, set[int]] = defaultdict(set)
        for user, table_id, _ in await database.read(participants.select().where(here, _FLAGGED)):
            asking[table_id].add(user)
        rows = await database.read(_SNAPSHOTS.where(tables.c.id.in_(asking)))
        await self._erase_results(rows, asking)

        rewrites, emptied, unwanted = [], [], []
        done = {table_id: set(users) for table_id, users in asking.items()}
        for row in rows:
            rest = redacting.without(row.snapshot, asking[row.id], lift_bans=True)
            if rest is None or redacting.is_emptied(rest):  # an earlier try may have left its log
                if (rest := redacting.emptied(row.snapshot, asking[row.id])) is None:
                    unwanted.append(row.id)
                    continue
                emptied.append(row.id)
                named = sa.select(participants.c.user_id).filter_by(table_id=row.id, forget=False)
                others = {user for (user,) in await database.read(named)}
                done[row.id] |= others - redacting.banned(rest)
            rewrites.append(_rewrite(row, rest))
        retiring = Write(_RETIRE, [{"table": n} for n in emptied])
        endings = [_ending(row) for row in rows if row.id in emptied and row.message_id]
        erasing = round_records.erasing(*emptied, *unwanted), round_records.adding(*endings)
        await database.write(*rewrites, retiring, *erasing)
        for table in (events, schema.letters):
            await chunks.delete(database, table, table.c.table_id.in_(emptied))
        await self._delete_tables(unwanted)
        keys = [{"user_id": user, "table_id": n} for n, users in done.items() for user in users]
        await database.write(_delete(participants, keys))

    async def _erase_results(self, rows: Sequence[Row], asking: dict[int, set[int]]) -> None:
        """What was written about them after they asked, as their game went on."""
        users = {user for some in asking.values() for user in some}
        query = scores.select().where(scores.c.table_id.in_(asking), scores.c.user_id.in_(users))
        found = await self._database.read(query)
        theirs = [row._asdict() for row in found if row.user_id in asking[row.table_id]]
        keys = [{key.name: score[key.name] for key in scores.primary_key} for score in theirs]
        members_at = {(row.guild_id, user) for row in rows for user in asking[row.id]}
        await self._database.write(
            replace(_delete(scores, keys), must_match=True),  # or it could be subtracted twice
            *scoreboard.take_from_totals(theirs),
            Write(_SCORELESS, [{"guild": guild, "user": user} for guild, user in members_at]),
            _delete(schema.dm_channels, [{"user_id": user} for user in users]),
        )
        here = places.c.guild_id.in_({row.guild_id for row in rows})
        await self._erase_places(here, places.c.user_id.in_(users))

    async def _delete_tables(self, ids: list[int]) -> None:
        await chunks.delete(self._database, events, events.c.table_id.in_(ids))
        keys = [{"table_id": table_id} for table_id in ids]
        await self._database.write(
            *(_delete(table, keys) for table in (events, schema.letters, participants)),
            round_records.expiring(*ids),
            _delete(tables, [{"id": table_id} for table_id in ids]),
        )


def about(table: sa.Table, user: int) -> sa.ColumnElement[bool]:
    """A player's rows of `scores` or `totals`, by way of their servers, which are indexed."""
    theirs = sa.select(members.c.guild_id).filter_by(user_id=user)
    return sa.and_(table.c.guild_id.in_(theirs), table.c.user_id == user)


def _ending(row: Row) -> RecordRow:
    return RecordRow(row.id, ENDING, row.guild_id, row.channel_id, row.message_id, erased=True)


def _rewrite(row: Row, snapshot: str) -> Write:
    values = {"table": row.id, "before": row.version, "text": snapshot}
    return Write(_REWRITE, [values], must_match=True)


def _delete(table: sa.Table, matching: list[dict[str, Any]]) -> Write:
    return Write(_deleting(table, *(matching[0] if matching else ())), matching)


@cache
def _deleting(table: sa.Table, *columns: str) -> sa.Executable:
    return table.delete().where(*(table.c[name] == sa.bindparam(name) for name in columns))
