"""A table to its rows and back."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from bot.storage import codec
from bot.storage.queries.outbox import DmRow
from bot.storage.queries.tables import Commit, EventRow, PlaceRow, ScoreRow, TableRow
from bot.tables import timing
from bot.tables.model import Change, Logged, Series, Table
from bot.tables.types import Computer, Place, Player, Status
from rules.game import AnyGame, chance

FORMAT = 1
Snapshot = dict[str, Any]
# By the format that each step reads. It returns the same table in the next format.
UPGRADES: dict[int, Callable[[Snapshot], Snapshot]] = {}


def upgrade(snapshot: Snapshot, written_as: int) -> Snapshot:
    """Only in memory: the row takes the current format with the table's next commit."""
    if not 1 <= written_as <= FORMAT:
        raise ValueError(f"unknown snapshot format {written_as}")
    for step in range(written_as, FORMAT):
        snapshot = UPGRADES[step](snapshot)
    return snapshot


def load(row: TableRow, games: Mapping[str, AnyGame]) -> Table:
    game = games[row.game]
    table = codec.build(upgrade(json.loads(row.snapshot), row.format), Table)
    return replace(
        table,
        game=game,
        version=row.version,
        options=codec.build(table.options, game.options_type),
        state=table.state and codec.build(table.state, game.state_type),
    )


def players(snapshot: str, written_as: int) -> tuple[Player, ...]:
    seated = upgrade(json.loads(snapshot), written_as)["players"]
    return codec.build(seated, tuple[Player, ...])


def series(snapshot: str, written_as: int) -> Series | None:
    so_far = upgrade(json.loads(snapshot), written_as).get("series")
    return codec.build(so_far, Series) if so_far else None


def commit(change: Change, now: float, before: Table | None = None) -> Commit:
    table = stored(change.table)
    named = table.named
    row = TableRow(
        id=table.id,
        guild_id=table.guild,
        channel_id=table.channel,
        game=table.game.name,
        rematch_of=table.rematch_of,
        version=table.version,
        format=FORMAT,
        snapshot=codec.dump(table),
        due_at=timing.due_at(table),
        closed_at=None if table.status.is_open else now,
    )
    finished = table.status is Status.FINISHED
    everyone = [*(former.person for former in table.formers), *table.people.values()]
    return Commit(
        table=row,
        events=[_event_row(logged) for logged in change.log],
        scores=_score_rows(table) if finished else [],
        names={person.user: person.name for person in everyone if finished},
        letters=_dm_rows(change),
        draws=change.draws,
        newcomers=named - stored(before).named if before else named,
        departed=before.named - named if before else frozenset(),
        catches=change.catches,
        place=_place_row(table, now) if before is None or not table.status.is_open else None,
    )


def _place_row(table: Table, now: float) -> PlaceRow | None:
    owner = table.host if table.place is Place.OWN_DM else None
    return PlaceRow(table.guild, owner, now) if table.place.tokens_only else None


def stored(table: Table) -> Table:
    """Without what is read from other rows, and with nothing about those who have left a lobby."""
    if table.log or table.circle_before or table.tally:
        table = replace(table, log=(), movers=(), circle_before=(), tally=None)
    if table.languages and not table.languages.keys() <= (named := table.named):
        table = replace(table, languages={u: s for u, s in table.languages.items() if u in named})
    return table


def _dm_rows(change: Change) -> list[DmRow]:
    """In random order, so that nobody can tell anything from whose phone chimes when."""
    table, people = change.table, change.table.present
    owed = [(people[seat].user, kind) for kind, seat in sorted(change.letters) if seat in people]
    chance(table.seed, "letters", table.prompt).shuffle(owed)
    return [DmRow(table.id, *dm, table.version, place) for place, dm in enumerate(owed)]


def _event_row(logged: Logged) -> EventRow:
    fact, audience = logged.event.fact, logged.event.audience
    return EventRow(
        user_id=logged.user,
        audience=None if audience is None else codec.dump(sorted(audience)),
        kind=type(fact).__name__,
        body=codec.dump(fact),
    )


def _score_rows(table: Table) -> list[ScoreRow]:
    totals: Counter[tuple[int, str]] = Counter()
    for score in table.scores:
        totals[score.user, score.statistic] += score.amount
    with_computers = any(isinstance(player, Computer) for player in table.players)
    return [ScoreRow(*key, amount, with_computers) for key, amount in totals.items()]
