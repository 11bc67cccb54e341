"""What goes wrong with requests: by seeded chance, or to the one that a test picks."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from enum import Enum, auto
from random import Random

from tests.wire.limits import too_many_requests
from tests.wire.responses import json_response

CALLBACK = r"POST /interactions/\d+/([^/]+)/callback"
LONGEST_DELAY = 10  # times the mean


class Fault(Enum):
    """BEFORE, the request is never applied. AFTER, it is, and the bot is not told so."""

    RATE_LIMIT = auto()
    ERROR_BEFORE = auto()
    ERROR_AFTER = auto()
    DROP_BEFORE = auto()
    DROP_AFTER = auto()
    HANG_BEFORE = auto()
    HANG_AFTER = auto()
    REJECTED = auto()  # a 400 for what the message holds, as from AutoMod
    TOKEN_DIES = auto()  # this request's interaction token, early and for good
    OVERTAKEN = auto()  # applied and answered as usual, but only once it is released


BY_CHANCE = [fault for fault in Fault if fault is not Fault.OVERTAKEN]
_APPLIED = (Fault.ERROR_AFTER, Fault.DROP_AFTER, Fault.HANG_AFTER)


class Dropped(Exception):
    """The connection is to be cut, with no response."""


class Trap:
    """A fault that lies in wait for one request."""

    def __init__(self, fault, pattern):
        self.fault = fault
        self.pattern = pattern
        self.sprung = False
        self.released = asyncio.Event()


class Faults:
    def __init__(self, world):
        self.world = world
        self.chance = Random(0)
        self.rate = 0
        self.latency = 0  # mean seconds, on the way in and again on the way out
        self.hang_seconds = 120
        self.injected = Counter()
        self.in_channels = Counter()  # by fault and "METHOD /path"
        self.rejected_uploads = []  # their bodies, as text
        self._traps = []

    def trap(self, fault, pattern):
        """Spoil the next request whose "METHOD /path" starts with this regular expression."""
        self._traps.append(trap := Trap(fault, pattern))
        return trap

    async def carry(self, call, apply):
        """The response of `apply(call)`, unless something happens on the way."""
        trap = self._spring(f"{call.method} {call.path}")
        await self._travel()
        response = await self._spoil(trap, call, apply) if trap else apply(call)
        await self._travel()
        return response

    def _spring(self, route):
        if trap := next((trap for trap in self._traps if re.match(trap.pattern, route)), None):
            self._traps.remove(trap)
        elif self.chance.random() < self.rate:
            trap = Trap(self.chance.choice(BY_CHANCE), route)
        else:
            return None
        trap.sprung = True
        self.injected[trap.fault] += 1
        if " /channels/" in route:
            self.in_channels[trap.fault, route] += 1
        callback = re.match(CALLBACK, route)
        if callback and (interaction := self.world.interactions.get(callback[1])):
            interaction.faults.append(trap.fault)
        return trap

    async def _spoil(self, trap, call, apply):
        if trap.fault in _APPLIED:
            apply(call)
        match trap.fault:
            case Fault.RATE_LIMIT:
                return too_many_requests(self.chance.uniform(0.1, 1), "shared")
            case Fault.ERROR_BEFORE | Fault.ERROR_AFTER:
                status = self.chance.choice([500, 502, 503, 504])
                return json_response(status, {"code": 0, "message": "Server error"})
            case Fault.REJECTED if call.method in ("POST", "PATCH"):
                if "attachment://" in (body := str(call.body)):
                    self.rejected_uploads.append(body)
                return json_response(400, {"code": 200000, "message": "Blocked by AutoMod"})
            case Fault.TOKEN_DIES if call.path.startswith("/webhooks/"):
                self.world.interactions.put(call.path.split("/")[3], None)
                return apply(call)
            case Fault.REJECTED | Fault.TOKEN_DIES:  # neither can befall this request
                return apply(call)
            case Fault.OVERTAKEN:
                await trap.released.wait()
                return apply(call)
            case Fault.HANG_BEFORE | Fault.HANG_AFTER:
                with suppress(TimeoutError):
                    await asyncio.wait_for(trap.released.wait(), self.hang_seconds)
        raise Dropped

    async def _travel(self):
        if self.latency:
            await asyncio.sleep(self.latency * min(self.chance.expovariate(1), LONGEST_DELAY))
