"""Decides when each table makes its next click."""

import asyncio
import time
from collections import deque

IN_FLIGHT = 24


class Gate:
    def __init__(self) -> None:
        self.latencies: list[float] = []  # infinite for a click that was not answered in time
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._tickets = 0
        self._answered = asyncio.Event()

    async def turn(self) -> None:
        if self._tickets:
            self._tickets -= 1
            return
        self._waiting.append(ticket := asyncio.get_running_loop().create_future())
        await ticket

    def release(self) -> None:
        while self._waiting:
            if not (ticket := self._waiting.popleft()).done():
                return ticket.set_result(None)
        self._tickets += 1
        return None

    def record(self, latency: float | None) -> None:
        self.latencies.append(float("inf") if latency is None else latency)
        self._answered.set()

    async def flat_out(self, clicks: int) -> None:
        """As fast as they are answered."""
        start = len(self.latencies)
        for sent in range(clicks):
            await self._until(start + sent - IN_FLIGHT)
            self.release()
        await self._until(start + clicks)

    async def at_rate(self, clicks: int, a_second: float) -> list[float]:
        """On the beat, whether or not earlier ones have been answered."""
        start, began = len(self.latencies), time.monotonic()
        for sent in range(clicks):
            await asyncio.sleep(began + sent / a_second - time.monotonic())
            self.release()
        await self._until(start + clicks)
        return self.latencies[start:]

    async def at_once(self, clicks: int) -> list[float]:
        while len(self._waiting) < clicks:  # noqa: ASYNC110 (tables come to rest one by one)
            await asyncio.sleep(0.1)
        start = len(self.latencies)
        for _ in range(clicks):
            self.release()
        await self._until(start + clicks)
        return self.latencies[start:]

    async def _until(self, answers: int) -> None:
        while len(self.latencies) < answers:
            self._answered.clear()
            async with asyncio.timeout(120):
                await self._answered.wait()
