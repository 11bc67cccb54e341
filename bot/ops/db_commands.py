"""What `elf-bot db` does."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path

from bot.settings import StartupError
from bot.storage.backup import copying, restoring
from bot.storage.engine.database import Database, Location
from bot.storage.errors import StorageError


async def copy(source: Path, target: Location) -> dict[str, int]:
    if _is_same(source, target):
        raise StartupError("Set DATABASE_URL to the new database, and name the old file here.")
    try:
        async with _reading(source) as old, aclosing(Database(target)) as new:
            await new.open()
            return await copying.copy(old, new)
    except StorageError as error:
        raise StartupError(f"Cannot copy {source}: {error}. Nothing was copied.") from None


async def back_up(location: Location, target: Path | None) -> Path:
    try:
        async with _reading(location) as database:
            return await database.back_up(target)
    except StorageError as error:
        what = location if isinstance(location, Path) else "the database"
        where = target or "its backups folder"
        raise StartupError(f"Cannot back up {what} to {where}: {error}.") from None


async def restore(source: Path, target: Location) -> Path | None:
    if not isinstance(target, Path):
        raise StartupError(
            f"On PostgreSQL, set DATABASE_URL to an empty database and run elf-bot db copy {source}"
        )
    if _is_same(source, target):
        raise StartupError(f"{source} is the database itself. Name a backup of it.")
    try:
        async with _reading(source) as backup:
            return await restoring.restore(backup, target.resolve())
    except (StorageError, OSError) as error:
        raise StartupError(f"Cannot restore {source}: {error}.") from None


def _is_same(source: Path, target: Location) -> bool:
    return isinstance(target, Path) and target.resolve() == source.resolve()


@asynccontextmanager
async def _reading(location: Location) -> AsyncIterator[Database]:
    async with aclosing(Database(location, read_only=True)) as database:
        if await database.connect() is None:
            raise StorageError("it holds no elf-bot data")
        yield database
