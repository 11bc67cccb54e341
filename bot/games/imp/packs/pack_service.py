"""A server's packs and the suggestions for them, within their limits."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.games.imp.packs.cards import CARDS_A_PACK, PackCard, PackError
from bot.games.imp.packs.files.findings import identity
from bot.games.imp.packs.likeness import gist, is_built_in
from bot.games.imp.packs.pack_names import LONGEST_NAME, namesakes
from bot.storage import codec
from bot.storage.engine.writer import Write
from bot.storage.queries import packs as queries
from bot.storage.queries.packs import OWN, PackRow, PackStore, RemovedRow, SuggestionRow
from rules.text import tidy

PACKS_A_SERVER = 10  # besides the home pack
SUGGESTIONS_A_SERVER, SUGGESTIONS_A_PLAYER = 50, 5
HOME = 0  # the pack that single cards and approved suggestions go to


@dataclass(frozen=True, slots=True)
class Pack:
    id: int
    name: str  # empty for the home pack, which each reader's catalog names
    enabled: bool = True
    cards: tuple[PackCard, ...] = ()

    def place_of(self, wanted: str) -> int | None:
        """Of the card with this id."""
        return next((n for n, card in enumerate(self.cards) if card_id(card) == wanted), None)


@dataclass(frozen=True, slots=True)
class Suggestion:
    id: int
    user: int
    card: PackCard
    language: str | None = None
    approved: bool | None = None  # None while it waits


def checked_name(typed: str) -> str:
    if not 0 < len(name := tidy(typed)) <= LONGEST_NAME:
        raise PackError("packs-refused-name", most=LONGEST_NAME)
    return name


def card_id(card: PackCard) -> str:
    """From its words, so that its record and its place in the discards outlive a new upload."""
    return OWN + hashlib.sha256("/".join(identity(card)).encode()).hexdigest()[:12]


class PackService:
    def __init__(self, store: PackStore) -> None:
        self.store = store
        self._lock = store.lock

    async def packs(self, guild: int) -> dict[int, Pack]:
        rows = await self.store.packs(guild)
        return {row.id: Pack(row.id, row.name, row.enabled, _cards(row.cards)) for row in rows}

    async def with_home(self, guild: int) -> dict[int, Pack]:
        """The home pack is always there, if only empty."""
        return {HOME: Pack(HOME, "")} | await self.packs(guild)

    async def upload(
        self, guild: int, new_id: int, name: str, cards: Sequence[PackCard], *, replacing: bool
    ) -> Pack:
        name = checked_name(name)
        async with self._lock:
            packs = await self.with_home(guild)
            old = next((packs[key] for key in namesakes(name, packs.values())), None)
            if old and not replacing:
                raise PackError("packs-refused-name-taken", quoted=name)
            if not old and len(packs.keys() - {HOME}) >= PACKS_A_SERVER:
                raise PackError("packs-refused-too-many", most=PACKS_A_SERVER)
            return await self._save(guild, replace(old or Pack(new_id, name), cards=tuple(cards)))

    async def pack(self, guild: int, pack_id: int) -> Pack:
        packs = await self.with_home(guild)
        if pack_id not in packs:
            raise PackError("packs-refused-gone")
        return packs[pack_id]

    async def refill(self, guild: int, pack_id: int, cards: Sequence[PackCard]) -> Pack:
        async with self._lock:
            return await self._save(
                guild, replace(await self.pack(guild, pack_id), cards=(*cards,))
            )

    async def add(self, guild: int, pack_id: int, card: PackCard) -> Pack:
        async with self._lock:
            return await self._save(guild, _with(await self.pack(guild, pack_id), card))

    async def edit(self, guild: int, pack_id: int, old_id: str, card: PackCard) -> Pack:
        """The card keeps its place, and its record of catches even if it is reworded."""
        async with self._lock:
            pack = await self.pack(guild, pack_id)
            if (place := pack.place_of(old_id)) is None:
                raise PackError("packs-refused-card-gone")
            records, new_id = await self.store.catches(guild), card_id(card)
            is_carried = old_id in records and new_id not in records
            record = [queries.recording(guild, new_id, *records[old_id])] if is_carried else []
            return await self._save(guild, _with(_without(pack, place), card, place), *record)

    async def take_out(self, guild: int, pack_id: int, unwanted: str, now: float = 0) -> Pack:
        async with self._lock:
            pack = await self.pack(guild, pack_id)
            if (place := pack.place_of(unwanted)) is None:
                return pack
            earlier = await self.store.removed(guild, pack_id)
            number = earlier[0].number + 1 if earlier else 1
            row = RemovedRow(guild, pack_id, number, place, codec.dump(pack.cards[place]), now)
            return await self._save(guild, _without(pack, place), queries.keeping(row))

    async def last_removed(self, guild: int, pack: Pack) -> PackCard | None:
        """Of those that are not in the pack again."""
        rows = await self.store.removed(guild, pack.id)
        cards = (codec.load(row.card, PackCard) for row in rows)
        return next((card for card in cards if pack.place_of(card_id(card)) is None), None)

    async def put_back(self, guild: int, pack_id: int, wanted: str) -> Pack:
        async with self._lock:
            pack = await self.pack(guild, pack_id)
            if pack.place_of(wanted) is not None:
                return pack
            for row in await self.store.removed(guild, pack_id):
                if card_id(card := codec.load(row.card, PackCard)) == wanted:
                    pack = _with(pack, card, row.place)
                    return await self._save(guild, pack, queries.dropping(row))
            raise PackError("packs-refused-undo")

    async def switch(self, guild: int, pack_id: int, *, on: bool) -> Pack:
        async with self._lock:
            return await self._save(guild, replace(await self.pack(guild, pack_id), enabled=on))

    async def remove(self, guild: int, pack_id: int) -> None:
        async with self._lock:
            await self.store.remove(guild, pack_id)

    async def suggestions(self, guild: int) -> list[Suggestion]:
        """Those that wait for a verdict, oldest first."""
        return [*map(_suggestion, await self.store.suggestions(guild))]

    async def suggested_by(self, guild: int, user: int) -> list[Suggestion]:
        return [*map(_suggestion, await self.store.suggestions_with(guild, user_id=user))]

    async def suggestion(self, guild: int, suggestion_id: int) -> Suggestion | None:
        rows = await self.store.suggestions_with(guild, id=suggestion_id)
        return _suggestion(rows[0]) if rows else None

    async def suggest(self, guild: int, new: Suggestion) -> None:
        if is_built_in(new.card):
            raise PackError("packs-refused-built-in")
        async with self._lock:
            if await self.holder_of(guild, new.card):
                raise PackError("packs-refused-in-a-pack")
            waiting = await self.suggestions(guild)
            if any(gist(old.card) == gist(new.card) for old in waiting):
                raise PackError("packs-refused-suggested")
            if sum(old.user == new.user for old in waiting) >= SUGGESTIONS_A_PLAYER:
                raise PackError("packs-refused-own-queue", most=SUGGESTIONS_A_PLAYER)
            if len(waiting) >= SUGGESTIONS_A_SERVER:
                raise PackError("packs-refused-queue", most=SUGGESTIONS_A_SERVER)
            card = codec.dump(new.card)
            await self.store.suggest(SuggestionRow(guild, new.id, new.user, card, new.language))

    async def settle(
        self, guild: int, suggestion_id: int, *, approved: bool, now: float = 0
    ) -> Suggestion | None:
        """The suggestion as it was before. One that had a verdict keeps it."""
        async with self._lock:
            found = await self.suggestion(guild, suggestion_id)
            if found is None or found.approved is not None:
                return found
            if approved and not await self.holder_of(guild, found.card):
                home = _with(await self.pack(guild, HOME), found.card)
                await self._save(guild, home, queries.settling(guild, found.id, approved, now))
            else:
                await self.store.settle(guild, found.id, approved, now)
            return found

    async def holder_of(self, guild: int, card: PackCard) -> Pack | None:
        """The pack that has this card, or one that says the same."""
        packs = (await self.packs(guild)).values()
        return next((pack for pack in packs if gist(card) in map(gist, pack.cards)), None)

    async def _save(self, guild: int, pack: Pack, *with_it: Write) -> Pack:
        cards = codec.dump(pack.cards)
        await self.store.save(PackRow(guild, pack.id, pack.name, pack.enabled, cards), *with_it)
        return pack


def _with(pack: Pack, card: PackCard, place: int = CARDS_A_PACK) -> Pack:
    if pack.place_of(card_id(card)) is not None:
        raise PackError("packs-refused-twice")
    if len(pack.cards) >= CARDS_A_PACK:
        raise PackError("packs-refused-full", most=CARDS_A_PACK)
    return replace(pack, cards=(*pack.cards[:place], card, *pack.cards[place:]))


def _without(pack: Pack, place: int) -> Pack:
    return replace(pack, cards=pack.cards[:place] + pack.cards[place + 1 :])


def _suggestion(row: SuggestionRow) -> Suggestion:
    card = codec.load(row.card, PackCard)
    return Suggestion(row.id, row.user_id, card, row.language, row.approved)


@lru_cache(maxsize=32)
def _cards(stored: str) -> tuple[PackCard, ...]:
    return codec.load(stored, tuple[PackCard, ...])
