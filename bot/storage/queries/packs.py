"""The rows of servers' packs, of players' suggestions, and of how often each card is caught."""

import asyncio
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.schema import catches, events, packs, removed_cards, suggestions

OWN = "own/"  # how the id of a server's own card begins
EVERYWHERE = 0

_PACKS = packs.select().where(packs.c.guild_id == sa.bindparam("guild")).order_by(packs.c.id)
_LOCKS: WeakKeyDictionary[Database, asyncio.Lock] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class PackRow:
    guild_id: int
    id: int
    name: str
    enabled: bool
    cards: str


@dataclass(frozen=True, slots=True)
class SuggestionRow:
    guild_id: int
    id: int
    user_id: int
    card: str
    language: str | None = None
    approved: bool | None = None
    settled_at: float | None = None


@dataclass(frozen=True, slots=True)
class RemovedRow:
    guild_id: int
    pack_id: int
    number: int
    place: int
    card: str
    removed_at: float


class PackStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # One for all stores of a database. Only one process changes a given server's rows.
        self.lock = _LOCKS.setdefault(database, asyncio.Lock())

    async def packs(self, guild: int) -> list[PackRow]:
        rows = await self._database.fetch(_PACKS, guild=guild)
        return [PackRow(guild, key, name, bool(on), cards) for _, key, name, on, cards in rows]

    async def save(self, pack: PackRow, *with_it: Write) -> None:
        await self._database.write(Write(upsert(packs), [asdict(pack)]), *with_it)

    async def remove(self, guild: int, pack_id: int) -> None:
        await self._database.write(
            Write(packs.delete().filter_by(guild_id=guild, id=pack_id)),
            Write(removed_cards.delete().filter_by(guild_id=guild, pack_id=pack_id)),
        )

    async def removed(self, guild: int, pack_id: int) -> list[RemovedRow]:
        """The last to be removed comes first."""
        query = removed_cards.select().filter_by(guild_id=guild, pack_id=pack_id)
        rows = await self._database.read(query.order_by(removed_cards.c.number.desc()))
        return [RemovedRow(*row) for row in rows]

    async def suggestions(self, guild: int) -> list[SuggestionRow]:
        """Those that wait for a verdict."""
        return await self.suggestions_with(guild, approved=None)

    async def suggestions_with(self, guild: int, **values: int | None) -> list[SuggestionRow]:
        query = suggestions.select().filter_by(guild_id=guild, **values).order_by(suggestions.c.id)
        return [SuggestionRow(*row) for row in await self._database.read(query)]

    async def suggest(self, suggestion: SuggestionRow) -> None:
        await self._database.write(Write(upsert(suggestions), [asdict(suggestion)]))

    async def settle(
        self, guild: int, suggestion_id: int, approved: bool = False, now: float = 0
    ) -> None:
        await self._database.write(settling(guild, suggestion_id, approved, now))

    async def facts(self, table_id: int, kind: str) -> list[str]:
        """The events of one kind in a game's log so far."""
        query = sa.select(events.c.body).filter_by(table_id=table_id, kind=kind)
        return [body for (body,) in await self._database.read(query)]

    async def catches(self, guild: int) -> dict[str, tuple[int, int]]:
        """How often each card was caught, and how often dealt."""
        query = catches.select().where(catches.c.guild_id.in_([EVERYWHERE, guild]))
        return {row.card: (row.caught, row.dealt) for row in await self._database.read(query)}


def settling(guild: int, suggestion_id: int, approved: bool, now: float) -> Write:
    waiting = suggestions.update().filter_by(guild_id=guild, id=suggestion_id, approved=None)
    return Write(waiting.values(approved=approved, settled_at=now))


def keeping(removed: RemovedRow) -> Write:
    return Write(upsert(removed_cards), [asdict(removed)])


def dropping(removed: RemovedRow) -> Write:
    key = {column.name: getattr(removed, column.name) for column in removed_cards.primary_key}
    return Write(removed_cards.delete().filter_by(**key))


def recording(guild: int, card: str, caught: int, dealt: int) -> Write:
    row = {"guild_id": guild, "card": card, "dealt": dealt, "caught": caught}
    return Write(upsert(catches), [row])


def counting(guild: int, outcomes: Iterable[tuple[str, bool]]) -> Write:
    rows = [
        {
            "guild_id": guild if card.startswith(OWN) else EVERYWHERE,
            "card": card,
            "dealt": 1,
            "caught": int(caught),
        }
        for card, caught in sorted(outcomes)  # in one order, so that processes do not deadlock
    ]
    return Write(upsert(catches, adding=True), rows)
