"""A server's scoreboard, and the running totals that it is read from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from math import ceil
from typing import Any

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.queries.chunks import by_key
from bot.storage.schema import members, totals
from rules.game import PLAYED, WON

PAGE_SIZE = 10
# The share of a game's players who won it, in thousandths: what luck alone would have given.
PAR = "par"
# Everyone is taken to have begun with this many average games, so one lucky win leads nothing.
PRIOR_GAMES = 5
ALL_TIME = 0  # the month of the totals that are for no one month
_SHARED = ("guild_id", "game", "with_computers", "user_id", "statistic", "amount")
_SUBTRACT = (
    totals.update().where(*by_key(totals)).values(amount=totals.c.amount - sa.bindparam("less"))
)
_DROP_IF_NIL = totals.delete().where(*by_key(totals), totals.c.amount == 0)


@dataclass(frozen=True, slots=True)
class Board:
    guild_id: int
    game: str
    with_computers: bool = False
    since: float = 0  # counted from the start of its month


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    rating: int  # wins above par, per 100 games
    totals: dict[str, int]


@dataclass(frozen=True, slots=True)
class Page:
    board: Board
    number: int
    count: int
    standings: list[Standing]
    filtered_out: bool = False  # it is empty, but the game has scores on another board


class Scoreboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, board: Board, statistics: Sequence[str], number: int) -> Page:
        """Best rating first. A page past the end gives the last."""
        here = sa.and_(
            totals.c.guild_id == board.guild_id,
            totals.c.game == board.game,
            totals.c.with_computers == board.with_computers,
            totals.c.month >= month_of(board.since) if board.since else totals.c.month == ALL_TIME,
        )
        players = sa.select(sa.func.count(totals.c.user_id.distinct()))
        counted = await self._database.read(players.where(here, totals.c.statistic == PLAYED))
        count = max(1, ceil(counted[0][0] / PAGE_SIZE))
        number = min(max(number, 1), count)
        rating = (1000 * _total(WON) - _total(PAR)) / (10.0 * (_total(PLAYED) + PRIOR_GAMES))
        rank = sa.func.rank().over(order_by=rating.desc()).label("place")
        member = sa.and_(
            members.c.guild_id == board.guild_id, members.c.user_id == totals.c.user_id
        )
        rows = await self._database.read(
            sa.select(rank, members.c.name, rating, *map(_total, statistics))
            .join_from(totals, members, member)
            .where(here)
            .group_by(totals.c.user_id, members.c.name)
            .having(_total(PLAYED) > 0)
            .order_by("place", totals.c.user_id)
            .limit(PAGE_SIZE)
            .offset((number - 1) * PAGE_SIZE)
        )
        standings = [
            Standing(place, name, round(rated), dict(zip(statistics, map(int, sums), strict=True)))
            for place, name, rated, *sums in rows
        ]
        return Page(board, number, count, standings, not rows and await self._has_scores(board))

    async def _has_scores(self, board: Board) -> bool:
        query = totals.select().filter_by(guild_id=board.guild_id, game=board.game)
        return bool(await self._database.read(query.limit(1)))


def month_of(moment: float) -> int:
    day = datetime.fromtimestamp(moment, UTC)
    return 100 * day.year + day.month


def add_to_totals(scores: Sequence[dict[str, Any]]) -> Write:
    """What must be written together with these rows of `scores`."""
    rows = [
        {name: score[name] for name in _SHARED} | {"month": month}
        for score in scores
        for month in (ALL_TIME, month_of(score["scored_at"]))
    ]
    return Write(upsert(totals, adding=True), rows)


def take_from_totals(scores: Sequence[dict[str, Any]]) -> list[Write]:
    """What must be written together with the deletion of these rows of `scores`."""
    rows = add_to_totals(scores).rows
    keys = [{f"key_{key.name}": row[key.name] for key in totals.primary_key} for row in rows]
    less = [key | {"less": row["amount"]} for key, row in zip(keys, rows, strict=True)]
    return [Write(_SUBTRACT, less), Write(_DROP_IF_NIL, keys)]


def _total(statistic: str) -> sa.ColumnElement[int]:
    return sa.func.sum(sa.case((totals.c.statistic == statistic, totals.c.amount), else_=0))
