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
UNKNOWN_MESSAGE = 10008
ALREADY_ANSWERED = 40060
LOCKED_THREAD = 160005
NO_MORE_FOLLOW_UPS = 40094


class OutOfReach(Exception):
    """The bot has only tokens here, and none of them can do this."""


FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, OutOfReach)


class Fault(Enum):
    PASSING = auto()  # worth trying again later
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    ARCHIVED = auto()
    CHANNEL_GONE = auto()
    UNEDITABLE = auto()  # the message stays as it is, but a new one can be posted
    REJECTED = auto()  # Discord refuses what was sent, as AutoMod may
    BOT_TOKEN_DEAD = auto()
    BARRED = auto()  # never retried: enough 403s get the bot's address banned


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    UNKNOWN_MESSAGE: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    40003: Fault.PASSING,  # DMs opened too fast
    ALREADY_ANSWERED: Fault.TOKEN_DEAD,
    NO_MORE_FOLLOW_UPS: Fault.TOKEN_DEAD,
    30046: Fault.UNEDITABLE,  # too many edits of an old message
    50005: Fault.UNEDITABLE,  # a token posted it, and the channel may not edit it
    50027: Fault.TOKEN_DEAD,
    50083: Fault.ARCHIVED,
    LOCKED_THREAD: Fault.BARRED,
}
_BY_STATUS = {401: Fault.BOT_TOKEN_DEAD, 403: Fault.BARRED, 408: Fault.PASSING, 429: Fault.PASSING}
_WORTH_A_WARNING = (Fault.PASSING, Fault.BARRED, Fault.REJECTED, Fault.BOT_TOKEN_DEAD)


def classify(error: discord.HTTPException) -> Fault:
    otherwise = Fault.REJECTED if error.status < 500 else Fault.PASSING
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, otherwise)


def diagnose(error: BaseException, doing: str) -> Fault:
    """Log a failure and classify it. Its text is left out: that can quote a token or a payload."""
    if isinstance(error, OutOfReach):
        log.info("Could not %s: no token can", doing)
        return Fault.TOKEN_DEAD
    if not isinstance(error, discord.HTTPException):
        log.warning("Could not %s: %s", doing, type(error).__name__)
        return Fault.PASSING
    fault = classify(error)
    level = logging.WARNING if fault in _WORTH_A_WARNING else logging.INFO
    log.log(level, "Could not %s: HTTP %d, code %d", doing, error.status, error.code)
    return fault


@asynccontextmanager
async def best_effort(doing: str, seconds: float = PATIENCE_SECONDS) -> AsyncIterator[None]:
    """For what the game can do without."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except FAILURES as error:
        diagnose(error, doing)
