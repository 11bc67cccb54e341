"""Past champions, a server's role for them, and who holds it."""

from contextlib import suppress
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.errors import Conflict
from bot.storage.schema import champion_roles, champions, role_holders


@dataclass(frozen=True, slots=True)
class Champion:
    user_id: int
    name: str
    players: int
    won_at: float


@dataclass(frozen=True, slots=True)
class RoleRow:
    role_id: int
    settled_at: float


@dataclass(frozen=True, slots=True)
class Holder:
    guild_id: int
    user_id: int
    role_id: int


class Champions:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def count(self, guild: int) -> int:
        query = sa.select(sa.func.count()).select_from(champions).filter_by(guild_id=guild)
        return int((await self._database.read(query))[0][0])

    async def latest(self, guild: int, skipping: int, most: int) -> list[Champion]:
        query = sa.select(*champions.c["user_id", "name", "players", "won_at"])
        query = query.filter_by(guild_id=guild)
        query = query.order_by(champions.c.won_at.desc(), champions.c.night_id.desc())
        rows = await self._database.read(query.offset(skipping).limit(most))
        return [Champion(*row) for row in rows]

    async def winner(self, guild: int, night: int) -> int | None:
        query = sa.select(champions.c.user_id).filter_by(guild_id=guild, night_id=night)
        return next((row.user_id for row in await self._database.read(query)), None)

    async def role(self, guild: int) -> RoleRow | None:
        query = sa.select(*champion_roles.c["role_id", "settled_at"]).filter_by(guild_id=guild)
        return next((RoleRow(*row) for row in await self._database.read(query)), None)

    async def set_role(self, guild: int, role: RoleRow | None) -> None:
        await self._database.write(
            Write(upsert(champion_roles), [{"guild_id": guild, **asdict(role)}])
            if role
            else Write(champion_roles.delete().filter_by(guild_id=guild))
        )

    async def holders_on(self, guild: int) -> list[Holder]:
        rows = await self._database.read(role_holders.select().filter_by(guild_id=guild))
        return [Holder(*row) for row in rows]

    async def held_by(self, user: int) -> list[Holder]:
        rows = await self._database.read(role_holders.select().filter_by(user_id=user))
        return [Holder(*row) for row in rows]

    async def add_holder(self, guild: int, night: int, role: int) -> None:
        """From the night's champion, so that somebody just forgotten is not written down again."""
        winner = sa.select(*champions.c["guild_id", "user_id"], sa.cast(role, sa.BigInteger))
        adding = role_holders.insert().from_select(
            [column.name for column in role_holders.c],
            winner.filter_by(guild_id=guild, night_id=night),
        )
        with suppress(Conflict):  # they hold it already
            await self._database.write(Write(adding))

    async def drop_holder(self, holder: Holder) -> None:
        await self._database.write(Write(role_holders.delete().filter_by(**asdict(holder))))
