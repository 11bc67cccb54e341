import pytest

from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until

pytestmark = pytest.mark.slow


async def test_repainting_many_tables_after_a_restart_stays_under_the_global_limit(fake, tmp_path):
    rooms = [WireRoom(fake, [name]) for name in NAMES[:20] * 5]
    async with BotProcess(fake, tmp_path) as bot:
        for room in rooms:
            await room.slash(room.host, "elf start")
        await bot.terminate()
        fake.limits.enforced = True

        await bot.start()
        await until(lambda: sum(r.method == "PATCH" for r in fake.requests) >= len(rooms), 20)

    assert fake.limits.refusals == 0
