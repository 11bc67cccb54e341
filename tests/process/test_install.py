"""The package, installed outside the checkout with nothing but its own dependencies."""

import subprocess
import sys
import venv

import pytest

from bot.screens import images
from tests.support import elf_players as players
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, FakeDiscord, until
from tests.wire.process import CHECKOUT

pytestmark = pytest.mark.install


def wheel(folder):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def command(request, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    install = [tmp_path / "env/bin/pip", "--quiet", "install", "-c", CHECKOUT / "constraints.txt"]
    subprocess.run([*install, request.param(tmp_path)], check=True)
    return str(tmp_path / "env/bin/elf-bot")


async def test_the_installed_command_plays_a_game(command, tmp_path):
    async with FakeDiscord() as fake:
        room = WireRoom(fake, NAMES[:4])
        async with BotProcess(fake, tmp_path, (command, "run"), env={"PYTHONPATH": ""}):
            await room.begin("elf")
            await players.play_out(room)
            await until(lambda: room.table.payload["attachments"])  # drawn with the package's font
        demo = BotProcess(fake, tmp_path, (command, "demo"), env={"PYTHONPATH": ""})
        with pytest.raises(RuntimeError, match=r"install elf-bot\[demo\]"):
            await demo.start()

    assert "Everyone else wins" in room.table.text
    assert list(fake.emoji) == list(images.NAMES)
