"""A night makes nothing twice, its points are its tables' results, and it tidies up."""

from collections import Counter
from dataclasses import dataclass

import sqlalchemy as sa

from bot.clock import Clock
from bot.games import installed
from bot.nights import standings, table_work
from bot.nights.model import Ending, Night
from bot.nights.service import Nights
from bot.storage import schema
from bot.storage.engine.database import Database
from bot.storage.queries.nights import NightStore
from bot.tables import build_view
from bot.tables.outages import Outages
from tests.chaos import records
from tests.chaos.night import is_a_result, is_from_the_night
from tests.support.shown import Shown
from tests.wire.faults import Fault

_CONTESTS = {game.rules.name: game.contest for game in installed()}


@dataclass(frozen=True)
class Stored:
    night: Night
    tables: dict  # by id
    champions: list  # their user ids


async def stored(location):
    """Every night in a database of either kind."""
    await (database := Database(location)).open()
    try:
        nights = Nights(NightStore(database), _CONTESTS, Outages(), Clock())
        ids = await database.read(sa.select(schema.nights.c.id).order_by(schema.nights.c.id))
        rows = await database.read(schema.tables.select())
        tables = [records.table(row._mapping) for row in rows]
        crowned = await database.read(schema.champions.select())
        return [
            Stored(
                await nights.look(night_id),
                {table.id: table for table in tables if table.part_of == night_id},
                [row.user_id for row in crowned if row.night_id == night_id],
            )
            for (night_id,) in ids
        ]
    finally:
        await database.close()


def breaches(kept, world, drawn_by_a_bug=False):
    """Of a night that has had the time to wind up."""
    night, channel = kept.night, world.channels[kept.night.channel]
    found = [
        *["is not wound up"] * (not night.is_retired),
        *_boards(night, channel),
        *_threads(night, channel),
        *_tables(kept, channel),
        *_pings(night, channel),
        *_points(kept, drawn_by_a_bug),
        *champion(kept),
    ]
    return [f"night {night.id} {wrong}" for wrong in found]


def _boards(night, channel):
    boards = [each for each in map(Shown, channel.messages()) if each.is_board]
    if [board.id for board in boards] != [night.board.message]:
        yield f"has {len(boards)} boards, or not the stored one"
    elif not boards[0].offering("night.again"):
        yield "does not show its ending"


def _threads(night, channel):
    spoiled = channel.world.faults.in_channels
    used = {*night.threads.values(), *night.old_threads}
    spare = [thread for thread in channel.threads if thread.id not in used]
    # discord.py repeats a request after a 5xx, and a thread has no nonce.
    if len(spare) > spoiled[Fault.ERROR_AFTER, f"POST /channels/{channel.id}/threads"]:
        yield f"made {len(spare)} threads too many"
    for thread in channel.threads:
        if not thread.archived and not spoiled[Fault.REJECTED, f"PATCH /channels/{thread.id}"]:
            yield f"left {thread.name} open"


def _tables(kept, channel):
    matches = [match for each in kept.night.rounds for match in each.matches]
    if (
        not {m.table for m in matches if m.channel}
        <= kept.tables.keys()
        <= {m.table for m in matches}
    ):
        yield "has other tables than it drew"
    for place in (channel, *channel.threads):
        # A copy that answered a click has no nonce. The next tap on that one removes it.
        posted = Counter(m["nonce"] for m in place.messages() if m["components"] and "nonce" in m)
        if max(posted.values(), default=0) > 1:
            yield f"posted a message twice in {place.name}"


def _pings(night, channel):
    matches = [match for each in night.rounds for match in each.matches]
    for place in (channel, *channel.threads):
        said = [m for m in place.messages() if is_from_the_night(m)]
        pings, calls = sum(bool(m["mentions"]) for m in said), sum(not m["mentions"] for m in said)
        tables = sum(match.channel == place.id for match in matches)
        # It may have been ended between a ping and its table.
        cut_short = sum(not match.channel for match in matches) > 0
        if not tables <= pings <= tables + cut_short:
            yield f"has {pings} pings for {tables} tables in {place.name}"
        if (results := sum(map(is_a_result, place.messages()))) > tables:
            yield f"has {results} results for {tables} tables in {place.name}"
        if calls > 1:
            yield f"has {calls} calls to the final in {place.name}"


def _points(kept, drawn_by_a_bug):
    night = kept.night
    for match in (match for each in night.rounds for match in each.matches):
        if match.points is None:
            if night.ending is Ending.FINISHED:
                yield f"did not count table {match.table}"
        elif table := kept.tables.get(match.table):
            if drawn_by_a_bug and len(set(match.points.values())) <= 1:
                continue
            if table.status.is_open:
                yield f"counted table {match.table}, which is still open"
                continue
            contest = _CONTESTS[table.game.name]
            earned, _ = table_work.result(build_view.view(table), night, match, contest)
            if match.points != earned:
                yield f"gave {match.points} at table {match.table}, which earned {earned}"


def champion(kept):
    best = standings.champion(kept.night)
    if kept.champions != ([best.user] if best else []):
        yield f"has the champions {kept.champions}"
    elif kept.night.ending is Ending.FINISHED and not best and _somebody_scored(kept.night):
        yield "finished without a champion"


def _somebody_scored(night):
    """Nobody does if every game is called before a move, or all are absent from it."""
    results = (match.points or {} for each in night.rounds for match in each.matches)
    return any(got and n not in night.removed for points in results for n, got in points.items())
