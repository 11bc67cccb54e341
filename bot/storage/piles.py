"""Which cards a server has seen, so that nothing repeats until its deck is used up."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.schema import discards
from bot.storage.writer import Write

_DISCARD = discards.insert()


@dataclass(frozen=True, slots=True)
class Draw:
    deck: str
    cards: tuple[str, ...]  # to go on the discard pile
    reshuffled: bool  # the pile was emptied first


class Piles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def discarded(self, guild_id: int, deck: str) -> set[str]:
        rows = await self._database.read(sa.select(discards.c.card).where(_pile(guild_id, deck)))
        return {row.card for row in rows}


def writes(guild_id: int, draw: Draw) -> list[Write]:
    """Two tables that draw the same card at once conflict here, and one draws again."""
    emptying = (
        [Write(discards.delete().where(_pile(guild_id, draw.deck)))] if draw.reshuffled else []
    )
    rows = [{"guild_id": guild_id, "deck": draw.deck, "card": card} for card in draw.cards]
    return [*emptying, Write(_DISCARD, rows)]


def _pile(guild_id: int, deck: str) -> sa.ColumnElement[bool]:
    return sa.and_(discards.c.guild_id == guild_id, discards.c.deck == deck)
