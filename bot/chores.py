"""What `elf-bot db` does."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.settings import StartupError
from bot.storage import copying
from bot.storage.database import Database, Location
from bot.storage.errors import StorageError


async def copy(source: Path, target: Location) -> dict[str, int]:
    if isinstance(target, Path) and target.resolve() == source.resolve():  # noqa: ASYNC240
        raise StartupError("Set DATABASE_URL to the new database, and name the old file here.")
    try:
        async with _opened(source) as old, _opened(target) as new:
            return await copying.copy(old, new)
    except StorageError as error:
        raise StartupError(f"Cannot copy {source}: {error}. Nothing was copied.") from None


@asynccontextmanager
async def _opened(location: Location) -> AsyncIterator[Database]:
    database = Database(location)
    try:
        await database.open()
        yield database
    finally:
        await database.close()
