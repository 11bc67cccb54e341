"""Ids, timestamps and expiry, all from the real clock."""

import time
from collections import OrderedDict
from datetime import UTC, datetime

DISCORD_EPOCH_MS = 1_420_070_400_000
LONG_AGO = "2020-01-01T00:00:00+00:00"

_last_snowflake = 0


def snowflake():
    global _last_snowflake
    now = (time.time_ns() // 1_000_000 - DISCORD_EPOCH_MS) << 22
    _last_snowflake = max(now, _last_snowflake + 1)
    return _last_snowflake


def timestamp():
    return datetime.now(UTC).isoformat()


class Expiring:
    """A mapping that forgets each entry after `seconds`, so a long run does not pile them up."""

    def __init__(self, seconds):
        self.seconds = seconds
        self._entries = OrderedDict()

    def put(self, key, value):
        self._forget_old()
        self._entries[key] = time.monotonic(), value
        self._entries.move_to_end(key)

    def get(self, key):
        self._forget_old()
        return self._entries[key][1] if key in self._entries else None

    def clear(self):
        self._entries.clear()

    def _forget_old(self):
        cutoff = time.monotonic() - self.seconds
        while self._entries and next(iter(self._entries.values()))[0] <= cutoff:
            self._entries.popitem(last=False)
