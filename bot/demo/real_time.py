"""Keeps the simulator's virtual clock level with the real one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.clock import Clock
from bot.demo.simulation import Simulation

LONGEST_STEP_SECONDS = 600  # hours in one step, after a laptop has slept, would time out


class RealTime:
    def __init__(self, simulation: Simulation, clock: Clock) -> None:
        self._simulation = simulation
        self._clock = clock
        self._lock = asyncio.Lock()

    @property
    def has_alarm_due(self) -> bool:
        return any(alarm <= self._clock.now() for alarm in self._simulation.clock.alarms)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """The simulator does one thing at a time: wait for it, and bring it up to the present."""
        async with self._lock:
            now = self._clock.now()
            while (behind := now - self._simulation.clock.now()) > LONGEST_STEP_SECONDS:
                await self._simulation.env.advance_time(LONGEST_STEP_SECONDS)
            await self._simulation.env.advance_time(max(0, behind))
            yield
