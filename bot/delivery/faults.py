"""What a failed request to Discord means."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto

import aiohttp
import discord

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 20  # discord.py's own is five minutes
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Fault(Enum):
    PASSING = auto()  # worth trying again later
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    ARCHIVED = auto()
    CHANNEL_GONE = auto()
    BARRED = auto()  # never retried: enough 403s get the bot's address banned


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    40003: Fault.PASSING,  # DMs opened too fast
    40060: Fault.TOKEN_DEAD,
    30046: Fault.MESSAGE_GONE,  # too many edits of an old message, so post a new one
    50027: Fault.TOKEN_DEAD,
    50083: Fault.ARCHIVED,
}


def diagnose(error: BaseException, doing: str) -> Fault:
    """Log a failure and classify it. Its text is left out: that can quote a token or a payload."""
    if not isinstance(error, discord.HTTPException):
        log.warning("Could not %s: %s", doing, type(error).__name__)
        return Fault.PASSING
    lasting = 400 <= error.status < 500 and error.status != 429
    fault = _BY_CODE.get(error.code, Fault.BARRED if lasting else Fault.PASSING)
    level = logging.WARNING if fault in (Fault.PASSING, Fault.BARRED) else logging.INFO
    log.log(level, "Could not %s: HTTP %d, code %d", doing, error.status, error.code)
    return fault


@asynccontextmanager
async def best_effort(doing: str) -> AsyncIterator[None]:
    """For what the game can do without."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield
    except FAILURES as error:
        diagnose(error, doing)
