import signal
import sys

import pytest

from tests.wire import BotProcess, FakeDiscord

TINY_BOT = """
import os, signal, discord, yarl
discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
signal.signal(signal.SIGTERM, lambda *_: os._exit(7))
print("using", os.environ["DATABASE_URL"])
discord.AutoShardedClient(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
"""
COMMAND = (sys.executable, "-c", TINY_BOT)


async def test_a_process_is_killed_restarted_and_terminated(tmp_path):
    async with FakeDiscord() as fake, BotProcess(fake, tmp_path, COMMAND) as bot:
        assert await bot.kill() == -signal.SIGKILL
        await bot.start()

        assert fake.gateway.identifies == 2
        assert await bot.terminate() == 7
        assert bot.log.count(f"using sqlite:///{tmp_path}/elf.db") == 2


async def test_a_process_that_exits_first_raises_with_its_log(tmp_path):
    async with FakeDiscord() as fake:
        bot = BotProcess(fake, tmp_path, COMMAND, env={"DISCORD_TOKEN": "wrong"})

        with pytest.raises(RuntimeError, match="Improper token"):
            await bot.start()

        assert [request.status for request in fake.requests] == [401]
