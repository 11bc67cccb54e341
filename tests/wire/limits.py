"""Rate limits, with Discord's headers. It does not publish the buckets; these are typical."""

import math
import re
import time
from collections import Counter, deque

from tests.wire.clock import Expiring
from tests.wire.responses import json_response

# Requests, in so many seconds.
GLOBAL = 50, 1
FOLLOW_UPS = 30, 60  # in one channel, private ones included, whatever their tokens
# A guess. Discord gives no number, and error 40003 is reported for "a few dozen at once".
NEW_DMS = 40, 10
BUCKETS = {
    "POST channels": (5, 5),
    "PATCH channels": (5, 5),
    "DELETE channels": (5, 1),
    "webhooks": (5, 2),
}


def too_many_requests(retry_after, scope="user"):
    body = {
        "message": "You are being rate limited.",
        "retry_after": round(retry_after + 0.001, 3),
        "global": scope == "global",
    }
    response = json_response(429, body)
    # Without Via, discord.py takes it for a ban by Cloudflare and does not retry.
    response.headers["Via"] = "1.1 google"
    response.headers["Retry-After"] = str(math.ceil(retry_after))
    response.headers["X-RateLimit-Scope"] = scope
    if scope == "global":
        response.headers["X-RateLimit-Global"] = "true"
    return response


class Window:
    def __init__(self, limit, seconds):
        self.limit = self.remaining = limit
        self._ends_at = time.monotonic() + seconds

    @property
    def seconds_left(self):
        return max(0, self._ends_at - time.monotonic())

    def admits(self):
        admitted = self.remaining > 0
        self.remaining -= admitted
        return admitted

    def headers(self, bucket):
        return {
            "X-RateLimit-Bucket": bucket.replace(" ", "-"),
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(self.remaining),
            "X-RateLimit-Reset": f"{time.time() + self.seconds_left:.3f}",
            "X-RateLimit-Reset-After": f"{self.seconds_left + 0.001:.3f}",
        }


class RateLimits:
    def __init__(self, world):
        self.world = world
        self.enforced = False
        self.refusals = self.follow_ups_refused = 0
        self.refused_routes = Counter()
        self._dms_opened_at = deque(maxlen=NEW_DMS[0])
        self._windows = Expiring(seconds=FOLLOW_UPS[1])

    def admits_new_dm(self):
        """In any ten seconds, and with no header to warn of it."""
        times, now = self._dms_opened_at, time.monotonic()
        if self.enforced and len(times) == times.maxlen and now - times[0] < NEW_DMS[1]:
            return False
        times.append(now)
        return True

    def guard(self, call, apply):
        """The response of `apply(call)`, or a 429 in its place."""
        if not self.enforced:
            return apply(call)
        family, *rest = call.path.strip("/").split("/")
        if family not in ("interactions", "webhooks"):
            window = self._window("global", GLOBAL)
            if not window.admits():
                return self._refuse(call, window, "global")

        is_follow_up = (call.method, family) == ("POST", "webhooks")
        if is_follow_up and (interaction := self.world.interactions.get(rest[1])):
            window = self._window(("follow-ups", interaction.channel.id), FOLLOW_UPS)
            if not window.admits():
                self.follow_ups_refused += 1
                return self._refuse(call, window, "shared")

        bucket = family if family == "webhooks" else f"{call.method} {family}"
        if bucket not in BUCKETS:
            return apply(call)
        window = self._window((bucket, *rest[:2]), BUCKETS[bucket])
        response = apply(call) if window.admits() else self._refuse(call, window, "user")
        response.headers.update(window.headers(bucket))
        return response

    def _window(self, key, size):
        window = self._windows.get(key)
        if window is None or not window.seconds_left:
            self._windows.put(key, window := Window(*size))
        return window

    def _refuse(self, call, window, scope):
        route = re.sub(r"token-[^/]+|\d+", "*", call.path)
        self.refused_routes[f"{call.method} {route} ({scope})"] += 1
        self.refusals += 1
        return too_many_requests(window.seconds_left, scope)
