"""Keeps the bot inside Discord's limits for a whole application, over all its processes.

discord.py follows each route's own limit, but learns of the global one only by being refused.
"""

import discord
from aiolimiter import AsyncLimiter

from bot import discord_internals
from bot.clock import Clock
from bot.shards import Shards
from bot.storage.queries.key_values import KeyValues

IDENTIFY_SECONDS = 5.5
IDENTIFIED = "identified-at"


def pace_requests(client: discord.Client, a_second: float, shards: Shards) -> None:
    """Requests with the bot's token wait their turn. Those with an interaction's go elsewhere."""
    share = a_second * len(shards.ids) / shards.count
    # A tenth at once and eight tenths evenly, so that no second holds more than the share.
    at_once = max(1, share / 10)
    discord_internals.limit_requests(client, AsyncLimiter(at_once, at_once / (0.8 * share)))
    discord_internals.forget_buckets_sooner(client)


async def wait_to_identify(key_values: KeyValues, clock: Clock) -> None:
    """Discord lets one shard connect in five seconds, whichever process it is in."""
    while True:
        last = await key_values.get(IDENTIFIED)
        await clock.sleep(
            min(max(0, float(last or 0) + IDENTIFY_SECONDS - clock.now()), IDENTIFY_SECONDS)
        )
        if await key_values.swap(IDENTIFIED, last, str(clock.now())):
            return
