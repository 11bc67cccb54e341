import asyncio


async def until(condition, seconds=10):
    """Wait for `condition()` to be true, and return what it returned."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110 - any condition, so no event to await
            await asyncio.sleep(0.01)
    return result
