"""What a failed request to Discord means."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

import aiohttp
import discord

log = logging.getLogger(__name__)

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
    40060: Fault.TOKEN_DEAD,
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


@contextmanager
def best_effort(doing: str) -> Iterator[None]:
    """For what the game can do without."""
    try:
        yield
    except FAILURES as error:
        diagnose(error, doing)
