"""The rows of servers' packs, of players' suggestions, and of how often each card is caught."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.schema import catches, packs, suggestions

OWN = "own/"  # how the id of a server's own card begins
EVERYWHERE = 0

_PACKS = packs.select().where(packs.c.guild_id == sa.bindparam("guild")).order_by(packs.c.id)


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


class PackStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def packs(self, guild: int) -> list[PackRow]:
        rows = await self._database.fetch(_PACKS, guild=guild)
        return [PackRow(guild, key, name, bool(on), cards) for _, key, name, on, cards in rows]

    async def save(self, pack: PackRow) -> None:
        await self._database.write(Write(upsert(packs), [asdict(pack)]))

    async def remove(self, guild: int, pack_id: int) -> None:
        await self._database.write(Write(packs.delete().filter_by(guild_id=guild, id=pack_id)))

    async def suggestions(self, guild: int) -> list[SuggestionRow]:
        query = suggestions.select().filter_by(guild_id=guild).order_by(suggestions.c.id)
        return [SuggestionRow(*row) for row in await self._database.read(query)]

    async def suggest(self, suggestion: SuggestionRow) -> None:
        await self._database.write(Write(upsert(suggestions), [asdict(suggestion)]))

    async def settle(self, guild: int, suggestion_id: int) -> None:
        settled = suggestions.delete().filter_by(guild_id=guild, id=suggestion_id)
        await self._database.write(Write(settled))

    async def catches(self, guild: int) -> dict[str, tuple[int, int]]:
        """How often each card was caught, and how often dealt."""
        query = catches.select().where(catches.c.guild_id.in_([EVERYWHERE, guild]))
        return {row.card: (row.caught, row.dealt) for row in await self._database.read(query)}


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
