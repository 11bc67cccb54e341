"""Ids for the nights and tables that no interaction opens, and so lends no id to."""

from random import Random

from bot.shards import TIMESTAMP_SHIFT

DISCORD_EPOCH = 1_420_070_400


def new(now: float, chance: Random) -> int:
    """Shaped like Discord's, so that it sorts among them by time. The next few are free too."""
    milliseconds = int((now - DISCORD_EPOCH) * 1000) - 1
    return milliseconds << TIMESTAMP_SHIFT | chance.getrandbits(TIMESTAMP_SHIFT - 1)
