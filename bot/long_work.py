"""Work on the log of a very long game is done in a thread, so that other tables need not wait."""

import asyncio
from collections.abc import Callable, Sized
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

LONG_LOG = 500  # facts. Anything done with fewer takes a few milliseconds

Result = TypeVar("Result")

_THREAD = ThreadPoolExecutor(1, "long-logs")  # one, since each takes turns with the event loop


async def over(log: Sized, work: Callable[[], Result]) -> Result:
    if len(log) < LONG_LOG:
        return work()
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)
