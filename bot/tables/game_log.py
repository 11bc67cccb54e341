"""Adds what the database knows to a table: the last circle, who is new, and at the end, its log."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.storage import codec
from bot.storage.queries.history import History
from bot.tables import snapshots
from bot.tables.model import Change, Score, Table
from bot.tables.types import Player, Status


class GameLog:
    def __init__(self, history: History) -> None:
        self.history = history

    async def attach(self, table: Table) -> Table:
        """A table whose game is over carries its log, for the reveal. No other does."""
        if table.status is Status.LOBBY and table.rematch_of:
            return replace(table, circle_before=await self._circle(table.rematch_of))
        if table.status.is_open or table.state is None:
            return table
        log = await self._log(table)
        return replace(table, log=tuple(fact for _, fact in log), movers=_movers(log))

    async def annotate(self, change: Change) -> Change:
        table = change.table
        if table.status is Status.PLAYING:
            return await self._spot_first_games(change)
        if table.state is None or table.log:
            return change
        log = [*await self._log(table), *((entry.user, entry.event.fact) for entry in change.log)]
        facts = tuple(fact for _, fact in log)
        # A computer's guess says nothing of what people notice.
        if table.status is Status.FINISHED and len(table.people) == len(table.players):
            change = replace(change, catches=tuple(table.game.catches(facts)))
        scores = (*table.scores, *_records(table, log))
        return change.having(log=facts, movers=_movers(log), scores=scores)

    async def facts(self, table: Table) -> Sequence[Any]:
        """Secrets included."""
        return table.log or [fact for _, fact in await self._log(table)]

    async def _circle(self, table_id: int) -> tuple[Player, ...]:
        """Looked up each time, so that a rematch stores nothing about those who do not join it."""
        if stored := await self.history.snapshot(table_id):
            with suppress(Exception):  # that game's damage must not stop this one
                return snapshots.players(*stored)
        return ()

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
        return [(row.user_id, codec.load(row.body, kinds[row.kind])) for row in rows]


def _movers(log: list[tuple[int | None, Any]]) -> tuple[int | None, ...]:
    return tuple(user for user, _ in log)


def _records(table: Table, log: list[tuple[int | None, Any]]) -> list[Score]:
    """A move counts for whoever made it, and a feat for one who saw their seat through."""
    shared = {former.seat for former in table.formers}
    stayers = {seat: person.user for seat, person in table.present.items() if seat not in shared}
    return [
        Score(user, credit.statistic, credit.amount)
        for credit in table.game.records([fact for _, fact in log])
        if (user := stayers.get(credit.seat) if credit.move is None else log[credit.move][0])
    ]
