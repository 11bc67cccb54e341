"""Reading a server's scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.schema import members, scores
from rules.game import PLAYED, WON

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    totals: dict[str, int]


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    count: int
    standings: list[Standing]


class Scoreboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild_id: int, game: str, statistics: Sequence[str], number: int) -> Page:
        """Players by games won, then by fewest played. A page past the end gives the last."""
        here = sa.and_(scores.c.guild_id == guild_id, scores.c.game == game)
        counted = sa.select(sa.func.count(scores.c.user_id.distinct())).where(here)
        count = max(1, ceil((await self._database.read(counted))[0][0] / PAGE_SIZE))
        number = min(max(number, 1), count)
        rank = sa.func.rank().over(order_by=[_total(WON).desc(), _total(PLAYED)]).label("place")
        same_member = sa.and_(members.c.guild_id == guild_id, members.c.user_id == scores.c.user_id)
        rows = await self._database.read(
            sa.select(rank, members.c.name, *map(_total, statistics))
            .join_from(scores, members, same_member)
            .where(here)
            .group_by(scores.c.user_id, members.c.name)
            .order_by("place", scores.c.user_id)
            .limit(PAGE_SIZE)
            .offset((number - 1) * PAGE_SIZE)
        )
        standings = [
            Standing(place, name, dict(zip(statistics, totals, strict=True)))
            for place, name, *totals in rows
        ]
        return Page(number, count, standings)


def _total(statistic: str) -> sa.ColumnElement[int]:
    return sa.func.sum(sa.case((scores.c.statistic == statistic, scores.c.amount), else_=0))
