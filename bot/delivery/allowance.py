"""Keeps the bot inside Discord's limits for a whole application, over all its processes.

discord.py follows each route's own limit, but learns of the global one only by being refused.
"""

import asyncio
from typing import Any

import discord
from aiolimiter import AsyncLimiter
from discord.http import HTTPClient

from bot.clock import Clock
from bot.shards import Shards
from bot.storage.notes import Notes

BUCKET_SECONDS, BUCKETS_BETWEEN_SWEEPS = 5, 64
IDENTIFY_SECONDS = 5.5
IDENTIFIED = "identified-at"


def pace_requests(client: discord.Client, a_second: float, shards: Shards) -> None:
    """Requests with the bot's token wait their turn. Those with an interaction's go elsewhere."""
    share = a_second * len(shards.ids) / shards.count
    # A tenth at once and eight tenths evenly, so that no second holds more than the share.
    at_once = max(1, share / 10)
    limiter, request = AsyncLimiter(at_once, at_once / (0.8 * share)), client.http.request

    async def paced(*arguments: Any, **options: Any) -> Any:
        async with limiter:
            return await request(*arguments, **options)

    client.http.request = paced  # type: ignore[method-assign]
    _forget_buckets_sooner(client.http)


def _forget_buckets_sooner(http: HTTPClient) -> None:
    """discord.py keeps each channel's for five minutes, and walks them all to add another."""

    def forget() -> None:
        if len(http._buckets) % BUCKETS_BETWEEN_SWEEPS == 0:
            stale = asyncio.get_running_loop().time() - BUCKET_SECONDS
            for key, bucket in list(http._buckets.items()):
                busy = bucket.outgoing or bucket._pending_requests
                if not busy and max(bucket._last_request, bucket.expires or 0) < stale:
                    del http._buckets[key]

    http._try_clear_expired_ratelimits = forget  # type: ignore[method-assign]


async def wait_to_identify(notes: Notes, clock: Clock) -> None:
    """Discord lets one shard connect in five seconds, whichever process it is in."""
    while True:
        last = await notes.get(IDENTIFIED)
        await clock.sleep(
            min(max(0, float(last or 0) + IDENTIFY_SECONDS - clock.now()), IDENTIFY_SECONDS)
        )
        if await notes.swap(IDENTIFIED, last, str(clock.now())):
            return
