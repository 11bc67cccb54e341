"""What a night says at its tables. Each message has a nonce, so saying it again is safe."""

import asyncio
from collections.abc import Mapping, Sequence, Set

import discord

from bot.delivery import channels
from bot.delivery.faults import PATIENCE_SECONDS, best_effort
from bot.delivery.pings import mentioning
from bot.locales import catalog
from bot.nights.model import Entrant, Match, Night
from bot.nights.screens import pings


class Announcer:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def your_table(
        self, night: Night, match: Match, seated: list[Entrant], channel: int
    ) -> None:
        """Raises if it fails, since a mention is what brings them to a thread."""
        users = [entrant.user for entrant in seated]
        text = pings.your_table(night, users, catalog(night.language))
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._say(channel, text, f"{match.table}/{channel}/ping", users)

    async def result(
        self, night: Night, match: Match, points: Mapping[int, int], absent: Set[int]
    ) -> None:
        if match.channel and (text := pings.result(night, points, absent, catalog(night.language))):
            users = [entrant.user for entrant in night.entrants if entrant.number in absent]
            async with best_effort("give a table its points"):
                await self._say(match.channel, text, f"{match.table}/result", users)

    async def final(self, night: Night, channel: int) -> None:
        """In the threads, where they were last, since a ping of everybody would fill the screen."""
        text = pings.final_is_on(channel, catalog(night.language))

        async def tell(thread: int) -> None:
            async with best_effort("announce a final"):
                await self._say(thread, text, f"{night.id}/final/{thread}")

        places = {match.channel for match in night.rounds[-2].matches} - {night.channel, channel}
        await asyncio.gather(*map(tell, filter(None, places)))

    async def _say(self, channel: int, text: str, occasion: str, users: Sequence[int] = ()) -> None:
        await self._client.get_partial_messageable(channel).send(
            text, allowed_mentions=mentioning(users, []), nonce=channels.nonce(occasion)
        )
