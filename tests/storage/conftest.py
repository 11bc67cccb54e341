import pytest

from bot.storage.engine.database import Database


@pytest.fixture
def unsynced_commits():
    """Overridden, so that storage is tested with the bot's own settings."""


@pytest.fixture
async def database(new_location):
    database = Database(await new_location("new/elf"))
    await database.open()
    yield database
    await database.close()
