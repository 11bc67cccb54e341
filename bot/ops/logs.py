"""Where the log goes, and in what form."""

import logging
from typing import Literal

from pythonjsonlogger.json import JsonFormatter

from bot.tracebacks import frames

Format = Literal["text", "json"]

_LINE = "%(asctime)s %(levelname)s %(name)s: %(message)s"
_RENAMED = {"levelname": "level", "name": "logger"}


def start(level: int, form: Format = "text") -> None:
    handler = logging.StreamHandler()
    as_json = JsonFormatter(
        ["levelname", "name", "message"], rename_fields=_RENAMED, timestamp=True
    )
    handler.setFormatter(as_json if form == "json" else logging.Formatter(_LINE))
    handler.addFilter(_without_values)
    # Libraries stay at WARNING: discord.py's DEBUG prints hands and interaction tokens.
    logging.basicConfig(handlers=[handler])
    logging.getLogger("bot").setLevel(level)
    # The bot uses no voice, so the libraries for it are not missed.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))


def _without_values(record: logging.LogRecord) -> bool:
    """For the errors that libraries log."""
    if record.exc_info and (error := record.exc_info[1]):
        record.exc_info, record.exc_text = None, frames(error)
    return True
