"""A night's threads. Each table number has one, which serves for every game.

Discord has no nonce for a thread. But the gateway tells of every active one, so a thread that was
made just before a crash is found again by its name.
"""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.delivery import places
from bot.delivery.faults import PATIENCE_SECONDS
from bot.locales import catalog
from bot.nights import course
from bot.nights.model import Night, Stage
from bot.nights.service import Nights
from bot.storage.queries.tables import TableStore


class Threads:
    def __init__(self, client: discord.Client, nights: Nights, tables: TableStore) -> None:
        self._client = client
        self._nights = nights
        self._tables = tables
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, night: Night, number: int, *, instead_of: int | None = None) -> int | None:
        """None if it cannot be had just now. Raises if Discord refuses."""
        if (known := night.threads.get(number)) not in (None, instead_of):
            return known
        async with self._locks.setdefault(night.id, asyncio.Lock()):  # so that they are in order
            latest = await self._nights.look(night.id)
            channel = self._client.get_channel(night.channel)
            if not latest or latest.stage is Stage.OVER or latest.paused_at:
                return None
            if not isinstance(channel, discord.TextChannel):
                return None
            name, used = _name(night, number), {*latest.threads.values(), *latest.old_threads}
            made = (t for t in self._made_for(night) if t.name == name and t.id not in used)
            async with asyncio.timeout(PATIENCE_SECONDS):
                thread = next(made, None) or await places.open_thread(channel, name)
            adding = partial(course.add_thread, number=number, thread=thread.id)
            await self._nights.change(night.id, adding)
            return thread.id

    async def to_archive(self, night: Night) -> list[discord.Thread]:
        """With any that a repeated request made, but none where a game of their own is on."""
        used = {*night.threads.values(), *night.old_threads}
        names = {_name(night, number) for number in range(1, len(night.threads) + 2)}
        return [
            thread
            for thread in self._made_for(night)
            if thread.id in used
            or (
                thread.name in names
                and thread.created_at is not None
                and thread.created_at.timestamp() <= (night.closed_at or 0)
            )
            if not await self._tables.open_in(thread.id)
        ]

    def _made_for(self, night: Night) -> list[discord.Thread]:
        """The active threads that the bot has made in its channel since it opened."""
        channel, me = self._client.get_channel(night.channel), self._client.user
        threads = channel.threads if isinstance(channel, discord.TextChannel) else []
        return [
            t for t in threads if me and t.owner_id == me.id and t.id > night.id and not t.archived
        ]


def _name(night: Night, number: int) -> str:
    return catalog(night.language)("night-thread-name", number=number)
