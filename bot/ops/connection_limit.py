"""Slows a crash loop down, since Discord resets the token of a bot that connects 1,000 times a day.

The count is Discord's own, so it covers every process and needs nothing to survive the crash.
"""

import asyncio
import logging

import discord

from bot.delivery.faults import best_effort

log = logging.getLogger(__name__)

RESERVE = 0.1  # of the day's connections, for the reconnects of a bot that is running


def seconds_to_wait(limits: discord.SessionStartLimits, shards: int) -> float:
    """No wait until half are used. The rest are then spread over what is left of the day."""
    if limits.remaining - shards >= limits.total / 2:
        return 0
    starts_left = (limits.remaining - RESERVE * limits.total) // shards
    return limits.reset_after / 1000 / max(1, starts_left)


async def wait_to_connect(client: discord.AutoShardedClient) -> None:
    limits = None
    async with best_effort("ask how many connections are left today"):
        limits = await client.fetch_session_start_limits()
    if limits and (seconds := seconds_to_wait(limits, client.shard_count or 1)):
        log.warning(
            "Only %d of today's %d connections to Discord are left. Waiting %d s to connect."
            " If the bot keeps restarting, look for the cause earlier in this log.",
            limits.remaining,
            limits.total,
            seconds,
        )
        await asyncio.sleep(seconds)
