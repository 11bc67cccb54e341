"""Adds what the database knows to a table: the last circle, its series, who is new, its log."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cachetools import TTLCache

from bot import long_work
from bot.storage import codec
from bot.storage.queries.history import GameScore, History
from bot.tables import series, snapshots
from bot.tables.model import Change, Score, SeriesGame, Table
from bot.tables.types import Player, Status

LONG_LOGS_REMEMBERED, REMEMBERED_SECONDS = 2, 300

Movers = tuple[int | None, ...]


class GameLog:
    def __init__(self, history: History) -> None:
        self.history = history
        # By table and version, since each step of a replay needs all of it.
        self._long_logs: TTLCache[tuple[int, int], tuple[tuple[Any, ...], Movers]] = TTLCache(
            LONG_LOGS_REMEMBERED, REMEMBERED_SECONDS
        )

    async def attach(self, table: Table) -> Table:
        """A table whose game is over carries its log, for the reveal. No other does."""
        if table.status is Status.LOBBY and table.rematch_of:
            circle, earlier = await self._game_before(table)
            tally = series.add_up(earlier, await self._scores(earlier))
            return replace(table, circle_before=circle, tally=tally)
        if table.series:
            games = table.series.games
            table = replace(table, tally=series.add_up(games, await self._scores(games)))
        if table.status.is_open or table.state is None:
            return table
        if (read := self._long_logs.get(key := (table.id, table.version))) is None:
            log = await self._log(table)
            read = tuple(fact for _, fact in log), _movers(log)
            if len(log) >= long_work.LONG_LOG:
                self._long_logs[key] = read
        return replace(table, log=read[0], movers=read[1])

    async def annotate(self, change: Change) -> Change:
        table = change.table
        if table.status is Status.PLAYING:
            return await self._spot_first_games(change)
        if table.state is None or table.log:
            return change
        change = await self._add_to_series(change)
        log = [*await self._log(table), *((entry.user, entry.event.fact) for entry in change.log)]
        facts = tuple(fact for _, fact in log)
        # A computer's guess says nothing of what people notice.
        if table.status is Status.FINISHED and len(table.people) == len(table.players):
            change = replace(change, catches=tuple(table.game.catches(facts)))
        scores = (*table.scores, *await long_work.over(log, lambda: _records(table, log)))
        return change.having(log=facts, movers=_movers(log), scores=scores)

    async def facts(self, table: Table) -> Sequence[Any]:
        """Secrets included."""
        return table.log or [fact for _, fact in await self._log(table)]

    async def _game_before(self, table: Table) -> tuple[tuple[Player, ...], Sequence[SeriesGame]]:
        """Its circle, and the games of its series if this table goes on with that.

        Looked up each time, so that a rematch stores nothing about those who do not join it.
        """
        if table.rematch_of and (stored := await self.history.snapshot(table.rematch_of)):
            with suppress(Exception):  # that game's damage must not stop this one
                so_far = snapshots.series(*stored) if table.extends_series else None
                return snapshots.players(*stored), so_far.games if so_far else ()
        return (), ()

    async def _add_to_series(self, change: Change) -> Change:
        table = change.table
        if not table.series or table.tally:  # a table with both was over before this change
            return change
        _, earlier = await self._game_before(table)
        games = (*earlier, *table.series.games)
        scores = [*await self._scores(earlier), *series.unsaved_scores(table)]
        return change.having(
            series=replace(table.series, games=games), tally=series.add_up(games, scores)
        )

    async def _scores(self, games: Sequence[SeriesGame]) -> list[GameScore]:
        return await self.history.scores_at([game.table for game in games], series.STATISTICS)

    async def _spot_first_games(self, change: Change) -> Change:
        table = change.table
        unknown = {person.user for person in table.people.values()} - table.first_game.keys()
        if not unknown:
            return change
        known = await self.history.who_has_played(table.guild, table.game.name, unknown)
        return change.having(first_game=table.first_game | {u: u not in known for u in unknown})

    async def _log(self, table: Table) -> list[tuple[int | None, Any]]:
        kinds = {kind.__name__: kind for kind in table.game.facts}
        rows = await self.history.log(table.id)
        return await long_work.over(
            rows, lambda: [(row.user_id, codec.load(row.body, kinds[row.kind])) for row in rows]
        )


def _movers(log: list[tuple[int | None, Any]]) -> tuple[int | None, ...]:
    return tuple(user for user, _ in log)


def _records(table: Table, log: list[tuple[int | None, Any]]) -> list[Score]:
    """A move counts for whoever made it, and a feat for one who saw their seat through."""
    shared = {former.seat for former in table.formers}
    stayers = {seat: person.user for seat, person in table.present.items() if seat not in shared}
    totals: Counter[tuple[int, str]] = Counter()  # or a long game's snapshot would hold thousands
    for credit in table.game.records([fact for _, fact in log]):
        if user := stayers.get(credit.seat) if credit.move is None else log[credit.move][0]:
            totals[user, credit.statistic] += credit.amount
    return [Score(*key, amount) for key, amount in totals.items()]
