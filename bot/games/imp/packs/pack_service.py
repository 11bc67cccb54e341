"""A server's packs and the suggestions for them, within their limits."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.games.imp.packs.cards import CARDS_A_PACK, PackCard, PackError
from bot.games.imp.packs.files.reading import identity
from bot.storage import codec
from bot.storage.queries.packs import OWN, PackRow, PackStore, SuggestionRow
from rules.text import fold, tidy

PACKS_A_SERVER = 10  # besides the home pack
LONGEST_NAME = 40
SUGGESTIONS_A_SERVER, SUGGESTIONS_A_PLAYER = 50, 5
HOME = 0  # the pack that single cards and approved suggestions go to


@dataclass(frozen=True, slots=True)
class Pack:
    id: int
    name: str  # empty for the home pack, which each reader's catalog names
    enabled: bool = True
    cards: tuple[PackCard, ...] = ()


@dataclass(frozen=True, slots=True)
class Suggestion:
    id: int
    user: int
    card: PackCard


def card_id(card: PackCard) -> str:
    """From its words, so that its record and its place in the discards outlive a new upload."""
    return OWN + hashlib.sha256("/".join(identity(card)).encode()).hexdigest()[:12]


class PackService:
    def __init__(self, store: PackStore) -> None:
        self.store = store
        self._lock = asyncio.Lock()

    async def packs(self, guild: int) -> dict[int, Pack]:
        rows = await self.store.packs(guild)
        return {row.id: Pack(row.id, row.name, row.enabled, _cards(row.cards)) for row in rows}

    async def upload(
        self, guild: int, new_id: int, name: str, cards: Sequence[PackCard], *, replacing: bool
    ) -> Pack:
        name = tidy(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise PackError("packs-refused-name", most=LONGEST_NAME)
        async with self._lock:
            packs = await self.packs(guild)
            old = next((pack for pack in packs.values() if fold(pack.name) == fold(name)), None)
            if old and not replacing:
                raise PackError("packs-refused-name-taken", quoted=name)
            if not old and len(packs.keys() - {HOME}) >= PACKS_A_SERVER:
                raise PackError("packs-refused-too-many", most=PACKS_A_SERVER)
            return await self._save(guild, replace(old or Pack(new_id, name), cards=tuple(cards)))

    async def add(self, guild: int, pack_id: int, card: PackCard) -> Pack:
        def with_it(pack: Pack) -> Pack:
            if card_id(card) in map(card_id, pack.cards):
                raise PackError("packs-refused-twice")
            if len(pack.cards) >= CARDS_A_PACK:
                raise PackError("packs-refused-full", most=CARDS_A_PACK)
            return replace(pack, cards=(*pack.cards, card))

        return await self._change(guild, pack_id, with_it)

    async def take_out(self, guild: int, pack_id: int, unwanted: str) -> Pack:
        def without(pack: Pack) -> Pack:
            return replace(pack, cards=tuple(c for c in pack.cards if card_id(c) != unwanted))

        return await self._change(guild, pack_id, without)

    async def switch(self, guild: int, pack_id: int, *, on: bool) -> Pack:
        return await self._change(guild, pack_id, lambda pack: replace(pack, enabled=on))

    async def remove(self, guild: int, pack_id: int) -> None:
        async with self._lock:
            await self.store.remove(guild, pack_id)

    async def suggestions(self, guild: int) -> list[Suggestion]:
        rows = await self.store.suggestions(guild)
        return [Suggestion(row.id, row.user_id, codec.load(row.card, PackCard)) for row in rows]

    async def suggest(self, guild: int, new: Suggestion) -> None:
        async with self._lock:
            waiting = await self.suggestions(guild)
            if any(card_id(old.card) == card_id(new.card) for old in waiting):
                raise PackError("packs-refused-suggested")
            if sum(old.user == new.user for old in waiting) >= SUGGESTIONS_A_PLAYER:
                raise PackError("packs-refused-own-queue", most=SUGGESTIONS_A_PLAYER)
            if len(waiting) >= SUGGESTIONS_A_SERVER:
                raise PackError("packs-refused-queue", most=SUGGESTIONS_A_SERVER)
            await self.store.suggest(SuggestionRow(guild, new.id, new.user, codec.dump(new.card)))

    async def settle(self, guild: int, suggestion_id: int, *, approved: bool) -> None:
        home = (await self.packs(guild)).get(HOME, Pack(HOME, ""))
        for suggestion in await self.suggestions(guild):
            is_new = card_id(suggestion.card) not in map(card_id, home.cards)
            if approved and suggestion.id == suggestion_id and is_new:
                await self.add(guild, HOME, suggestion.card)
        await self.store.settle(guild, suggestion_id)

    async def _change(self, guild: int, pack_id: int, edit: Callable[[Pack], Pack]) -> Pack:
        async with self._lock:
            packs = {HOME: Pack(HOME, "")} | await self.packs(guild)
            if pack_id not in packs:
                raise PackError("packs-refused-gone")
            return await self._save(guild, edit(packs[pack_id]))

    async def _save(self, guild: int, pack: Pack) -> Pack:
        cards = codec.dump(pack.cards)
        await self.store.save(PackRow(guild, pack.id, pack.name, pack.enabled, cards))
        return pack


@lru_cache(maxsize=32)
def _cards(stored: str) -> tuple[PackCard, ...]:
    return codec.load(stored, tuple[PackCard, ...])
