"""Game nights: their rows, their players, and the champion that is saved with the last commit."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa

from bot.shards import Shards
from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write
from bot.storage.queries.tables import owned
from bot.storage.schema import champions, night_players, nights


@dataclass(frozen=True, slots=True)
class NightRow:
    id: int
    guild_id: int
    channel_id: int
    version: int
    format: int
    snapshot: str
    closed_at: float | None
    retired: bool


@dataclass(frozen=True, slots=True)
class PlayerRow:
    number: int
    user_id: int
    name: str
    language: str | None


@dataclass(frozen=True, slots=True)
class Crowning:
    user_id: int
    players: int


_THIS = nights.c.id == sa.bindparam("night")
_ITS = night_players.c.night_id == sa.bindparam("night")
_THEIRS = night_players.c.user_id == sa.bindparam("user")
_ROW = nights.select().where(_THIS)
_PLAYERS = sa.select(*(night_players.c[column.name] for column in fields(PlayerRow))).where(_ITS)
_OPEN_IN = sa.select(nights.c.id).where(
    nights.c.closed_at.is_(None), nights.c.channel_id == sa.bindparam("channel")
)
_OPENING, _JOINING = nights.insert(), night_players.insert()
_FOLLOWING = nights.update().where(_THIS, nights.c.version == sa.bindparam("before"))
_LEAVING = night_players.delete().where(_ITS, _THEIRS)
# From their row, so that somebody who has just been forgotten is not written down again.
_CROWNING = champions.insert().from_select(
    [column.name for column in champions.c],
    sa.select(
        nights.c.guild_id,
        nights.c.id,
        *night_players.c["user_id", "name"],
        sa.cast(sa.bindparam("count"), sa.Integer),
        nights.c.closed_at,
    ).where(_THIS, night_players.c.night_id == nights.c.id, _THEIRS),
)


class NightStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, night_id: int) -> tuple[NightRow, list[PlayerRow]] | None:
        if not (rows := await self._database.fetch(_ROW, night=night_id)):
            return None
        players = await self._database.fetch(_PLAYERS, night=night_id)
        return NightRow(*rows[0]), [PlayerRow(*player) for player in players]

    async def open_in(self, channel_id: int) -> int | None:
        rows = await self._database.fetch(_OPEN_IN, channel=channel_id)
        return next((row[0] for row in rows), None)

    async def on_screen(self, shards: Shards) -> list[int]:
        """Open nights, and closed ones with something left to tell Discord."""
        query = sa.select(nights.c.id).where(sa.text("retired = false"), owned(nights, shards))
        return [row.id for row in await self._database.read(query)]

    async def set_aside(self, night_id: int, now: float) -> None:
        """Free the channel, leaving the snapshot as it is."""
        update = nights.update().where(nights.c.id == night_id)
        await self._database.write(Write(update.values(closed_at=now, retired=True)))

    async def commit(
        self,
        row: NightRow,
        joined: Sequence[PlayerRow] = (),
        left: Sequence[PlayerRow] = (),
        crowning: Crowning | None = None,
    ) -> None:
        """All of it or none. Raises Conflict unless it follows the stored version."""
        changing = ("version", "format", "snapshot", "closed_at", "retired")
        changes = {name: getattr(row, name) for name in changing}
        night = {"night": row.id}
        await self._database.write(
            Write(_OPENING, [asdict(row)])
            if row.version == 1
            else Write(
                _FOLLOWING, [night | changes | {"before": row.version - 1}], must_match=True
            ),
            Write(_LEAVING, [night | {"user": player.user_id} for player in left]),
            Write(_JOINING, [{"night_id": row.id, **asdict(player)} for player in joined]),
            Write(
                _CROWNING,
                [night | {"user": crowning.user_id, "count": crowning.players}] if crowning else [],
            ),
        )
