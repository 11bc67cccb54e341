"""What `elf-bot db tables` does, and what the doctor knows of tables."""

from collections.abc import AsyncIterator, Collection
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.clock import Clock
from bot.games import installed
from bot.ops.startup_errors import database_complaint
from bot.settings import StartupError
from bot.storage.engine.database import Database, Location
from bot.storage.errors import Conflict, StorageError
from bot.storage.queries.tables import TableRow, TableStore
from bot.tables import pausing, snapshots, timing
from bot.tables.model import Change, Table
from bot.tables.types import Status


@dataclass(frozen=True, slots=True)
class Troubled:
    """A table that was set aside, or is open but cannot be read."""

    row: TableRow
    table: Table | None  # None if this version cannot read it

    def __str__(self) -> str:
        row, state = self.row, "open"
        if row.closed_at:
            state = f"set aside {datetime.fromtimestamp(row.closed_at, UTC):%Y-%m-%d %H:%M} UTC"
        where = f"server {row.guild_id}, channel {row.channel_id}"
        verdict = "can be reopened" if self.table else "cannot be read"
        return f"{row.id}  {row.game} in {where}: {state}, {verdict}"


async def troubled(database: Database) -> list[Troubled]:
    games, found = {game.rules.name: game.rules for game in installed()}, []
    for row in await TableStore(database).maybe_unfinished():
        try:
            table = snapshots.load(row, games)
        except Exception:  # damage can take any shape
            found.append(Troubled(row, None))
        else:
            found += [Troubled(row, table)] if row.closed_at and table.status.is_open else []
    return found


async def list_troubled(location: Location) -> list[Troubled]:
    async with _connected(location, read_only=True) as database:
        return await troubled(database)


async def reopen(location: Location, table_ids: Collection[int]) -> dict[int, str | None]:
    """With no ids, all that were set aside. For each, why it was not reopened, if it was not."""
    async with _connected(location, read_only=False) as database:
        found = {each.row.id: each for each in await troubled(database) if each.row.closed_at}
        store = TableStore(database)
        return {n: await _reopen(store, found.get(n)) for n in table_ids or found}


async def _reopen(store: TableStore, found: Troubled | None) -> str | None:
    if found is None:
        return "no table with that id is set aside"
    if (table := found.table) is None:
        return "this version cannot read it. Try a newer one, or restore a backup"
    # Paused as of its last move, so that nobody's turn runs out before they hear of it.
    now = Clock().now()
    table = pausing.resumed(table, table.changed_at).table
    table = timing.shift(table, now - table.changed_at)
    clock = replace(table.timing, paused_at=now) if table.status is Status.PLAYING else table.timing
    change = Change(table).having(timing=clock, version=table.version + 1, changed_at=now)
    try:
        await store.put_back(replace(snapshots.commit(change, now).table, due_at=now))
    except Conflict:
        return "its channel has another table open. Try again when that has ended"
    return None


@asynccontextmanager
async def _connected(location: Location, *, read_only: bool) -> AsyncIterator[Database]:
    """Not opened, which would migrate it under a running bot."""
    try:
        async with aclosing(Database(location, read_only=True)) as looking:
            if await looking.connect() is None:
                raise StorageError("it holds no elf-bot data")
        async with aclosing(Database(location, read_only=read_only, patient=True)) as database:
            await database.connect()
            yield database
    except StorageError as error:
        raise StartupError(database_complaint(location, error)) from None
