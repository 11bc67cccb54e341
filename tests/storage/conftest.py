import pytest

from bot.storage.database import Database


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "new" / "elf.db")
    await database.open()
    yield database
    await database.close()
