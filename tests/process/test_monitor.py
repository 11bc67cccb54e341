import json
import re
import sqlite3
from contextlib import closing

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until


async def test_health_metrics_and_json_logs(fake, tmp_path):
    room = WireRoom(fake, NAMES[:4])
    env = {"MONITOR_PORT": "0", "LOG_FORMAT": "json"}
    async with BotProcess(fake, tmp_path, env=env) as bot, aiohttp.ClientSession() as session:
        address = re.search(r"are on (127\.0\.0\.1:\d+)", bot.log)[1]

        async def health():
            async with session.get(f"http://{address}/health") as response:
                return response.status, await response.json()

        async def metrics():
            async with session.get(f"http://{address}/metrics") as response:
                families = text_string_to_metric_families(await response.text())
            return {sample.name: sample.value for family in families for sample in family.samples}

        await room.begin("elf")
        await until(lambda: room.pings)
        assert (await health())[0] == 200
        figures = await metrics()
        assert (figures["elf_open_tables"], figures["elf_response_seconds_count"]) == (1, 5)
        assert "elf_discord_errors_total" not in figures

        fake.answer_seconds = 0
        await room.host.slash(room.channel, "elf rules")
        await until(lambda: "Could not send" in bot.log)
        assert (await metrics())["elf_discord_errors_total"] >= 1

        fake.gateway.may_resume.clear()
        await fake.gateway.disconnect()
        with closing(sqlite3.connect(tmp_path / "elf.db")) as database, database:
            database.execute("UPDATE tables SET due_at = 1")
        status, body = await health()
        assert (status, body["shards_down"], body["overdue_deadlines"]) == (503, 1, 1)
        fake.gateway.may_resume.set()

    lines = [json.loads(line) for line in bot.log.splitlines()]
    assert {"level", "logger", "message", "timestamp"} == set(lines[0])
