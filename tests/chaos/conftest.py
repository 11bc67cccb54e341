import pytest

from tests.chaos.records import Records
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, FakeDiscord


@pytest.fixture
async def fake():
    async with FakeDiscord() as fake:
        yield fake


@pytest.fixture
def room(fake):
    return WireRoom(fake, NAMES[:4])


@pytest.fixture
async def bot(fake, room, tmp_path):
    async with BotProcess(fake, tmp_path) as bot:
        yield bot


@pytest.fixture
def records(bot, tmp_path):
    records = Records(tmp_path / "elf.db")
    yield records
    records.close()
