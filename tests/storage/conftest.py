import pytest

from bot.storage.engine.database import Database


@pytest.fixture
async def database(new_location):
    database = Database(await new_location("new/elf"))
    await database.open()
    yield database
    await database.close()
