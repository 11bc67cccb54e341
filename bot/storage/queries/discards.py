"""Which cards a server has seen, so that nothing repeats until its deck is used up."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write
from bot.storage.schema import discards

_PILE = (discards.c.guild_id == sa.bindparam("guild"), discards.c.deck == sa.bindparam("of"))
_CARDS = sa.select(discards.c.card).where(*_PILE)
_EMPTY = discards.delete().where(*_PILE)
_DISCARD = discards.insert()


@dataclass(frozen=True, slots=True)
class Draw:
    deck: str
    cards: tuple[str, ...]  # to go on the discard pile
    reshuffled: bool  # the pile was emptied first


class Discards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def discarded(self, guild_id: int, deck: str) -> set[str]:
        return {row[0] for row in await self._database.fetch(_CARDS, guild=guild_id, of=deck)}


def writes(guild_id: int, draw: Draw) -> list[Write]:
    """Two tables that draw the same card at once conflict here, and one draws again."""
    rows = [{"guild_id": guild_id, "deck": draw.deck, "card": card} for card in draw.cards]
    emptied = [{"guild": guild_id, "of": draw.deck}] if draw.reshuffled else []
    return [Write(_EMPTY, emptied), Write(_DISCARD, rows)]
