"""Which interactions get in: none twice, and none from somebody clicking like a machine."""

from dataclasses import dataclass

import discord
from cachetools import LRUCache

from bot.clock import Clock
from bot.delivery.click import Click
from bot.screens import parts

REMEMBERED = 2000  # a table also remembers its own latest moves


@dataclass(frozen=True, slots=True)
class ClickLimit:
    at_once: int = 100
    a_second: int = 5


class ClickLimiter:
    def __init__(self, clock: Clock, limit: ClickLimit) -> None:
        self._clock = clock
        self._limit = limit
        self._seen: LRUCache[int, None] = LRUCache(REMEMBERED)
        self._rested_at: LRUCache[int, float] = LRUCache(REMEMBERED)
        self._latest = 0.0

    async def admits(self, interaction: discord.Interaction) -> bool:
        if interaction.id in self._seen:  # replayed by the gateway, and answered the first time
            return False
        self._seen[interaction.id] = None
        now, user = self._clock.now(), interaction.user.id
        if now < self._latest:  # the clock has stepped back
            self._rested_at.clear()
        self._latest = now
        rested_at = max(self._rested_at.get(user, now), now) + 1 / self._limit.a_second
        if round((rested_at - now) * self._limit.a_second) <= self._limit.at_once:
            self._rested_at[user] = rested_at
            return True
        click = Click(interaction)
        await click.send_private(parts.note(click.words("refused-too-fast")))
        return False
