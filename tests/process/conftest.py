import pytest

from tests.wire import FakeDiscord


@pytest.fixture
async def fake():
    async with FakeDiscord() as fake:
        yield fake
