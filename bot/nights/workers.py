"""Runs a job for a night whenever it is asked for or falls due, but never twice at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.clock import Clock, Tasks
from bot.storage.errors import StorageError
from bot.tracebacks import frames

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
AFTER_A_BUG_SECONDS = 60

Job = Callable[[int], Awaitable[float | None]]  # returns in how many seconds to run it again


class Workers:
    def __init__(self, job: Job, clock: Clock, tasks: Tasks) -> None:
        self._job = job
        self._clock = clock
        self._tasks = tasks
        self._is_wanted: dict[int, bool] = {}  # again, for each that is running
        self._alarms: dict[int, asyncio.Task[None]] = {}

    def wake(self, night_id: int) -> None:
        if alarm := self._alarms.pop(night_id, None):
            alarm.cancel()
        if night_id not in self._is_wanted:
            self._tasks.spawn(self._work(night_id))
        self._is_wanted[night_id] = True

    async def _work(self, night_id: int) -> None:
        again = None
        while self._is_wanted[night_id]:
            self._is_wanted[night_id] = False
            try:
                again = await self._job(night_id)
            except StorageError as error:
                log.warning("The database held up night %d: %s", night_id, error)
                again = RETRY_SECONDS
            except Exception as error:  # or the night would be stuck for good
                log.error("Failed to see to night %d\n%s", night_id, frames(error))
                again = AFTER_A_BUG_SECONDS
        del self._is_wanted[night_id]
        if again is not None:
            self._alarms[night_id] = self._tasks.spawn(self._wake_in(night_id, again))

    async def _wake_in(self, night_id: int, seconds: float) -> None:
        await self._clock.sleep(seconds)
        del self._alarms[night_id]
        self.wake(night_id)
