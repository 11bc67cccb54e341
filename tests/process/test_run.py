"""`elf-bot run` as a real process, against the fake Discord on loopback."""

import asyncio
import re
import subprocess
import sys
from importlib.metadata import version

import discord
import pytest

from bot.settings import Settings
from tests.process.commands import elf_bot, query
from tests.support import elf_players as players
from tests.support import imp_players
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until
from tests.wire.process import CHECKOUT


async def test_it_serves_a_game_logs_the_invite_and_stops_cleanly(fake, tmp_path):
    room = WireRoom(fake, NAMES[:4])
    async with BotProcess(fake, tmp_path) as bot:
        await room.begin("elf")
        await players.play_out(room)

        assert await bot.terminate() == 0

    asked = discord.Permissions(int(re.search(r"permissions=(\d+)", bot.log)[1]))
    assert {name for name, wanted in asked if wanted} == {
        "create_events",
        "attach_files",
        "create_public_threads",
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
    }
    assert [line.split()[2] for line in bot.log.splitlines()] == ["INFO"] * 3
    assert "tick User Install" in bot.log


async def test_it_serves_a_whole_game_of_weird_little_elf(fake, tmp_path):
    room = WireRoom(fake, NAMES[:4])
    room.panel_pauses = [0.05] * 200  # other tests are keeping the machine busy
    async with BotProcess(fake, tmp_path) as bot:
        await room.begin("imp", pace="quick")
        while not room.is_over:
            await catch_an_imp(room)

        assert await bot.terminate() == 0

    (winner,) = re.findall(r"(Elf\w) 3\b", room.table.text)
    assert f"{winner} wins!" in room.table.text
    totals = "SELECT statistic, sum(amount) FROM scores GROUP BY statistic"
    assert {("played", 4), ("won", 1)} <= set(query(tmp_path / "elf.db", totals))
    assert "Traceback" not in bot.log


async def catch_an_imp(room):
    """One round. A screen may come after the answer to a click, so each is waited for."""

    async def table_offers(*labels):
        await until(lambda: set(labels) & set(room.table.buttons), 30)

    async def accuse(suspect):
        await imp_players.accuse(room, lambda names: next(n for n in names if suspect.name in n))

    await imp_players.chant(room)
    await table_offers("Point")
    santa, (imp,) = imp_players.santa(room), await imp_players.point(room)
    await table_offers("Ask")
    await imp_players.ask(room)
    await table_offers("Answer")
    for person in imp_players.answerers(room):
        await imp_players.draft(room, person, f"Whatever {person.name} likes")
    await table_offers("Guess")
    # A round takes six seconds, so the host is given the guess, to win in as few as can be.
    if room.host not in (santa, imp):
        await accuse(room.host)
        await until(lambda: imp_players.addressed(room) is room.host)
    await accuse(imp)
    await table_offers("Chant", "Rematch")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "value", "complaint"),
    [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "a-wrong-secret", "rejected DISCORD_TOKEN"),
        ("DISCORD_TOKEN", "a-wrong\nsecret", "Paste it again"),
        ("DATABASE_URL", "sqlite:///a-file/elf.db", "Cannot use the database"),
        ("DATABASE_URL", "sqlite:///a-file", "not a database"),
        ("DATABASE_URL", "sqlite:///.", "Cannot use the database"),
        ("DATABASE_URL", "mysql://me:a-wrong-secret@db/elf", "DATABASE_URL must name"),
        ("DATABASE_URL", "postgresql://me:a-wrong-secret@127.0.0.1:x/elf", "DATABASE_URL"),
        ("SHARD_IDS", "0-3", "SHARD_IDS needs a SHARD_COUNT"),
        ("SHARD_IDS", "3-1", "SHARD_IDS must be numbers or ranges"),
        ("LOG_FORMAT", "xml", "LOG_FORMAT should be 'text' or 'json'"),
        ("DISCORD_GATEWAY_URL", "nowhere", "DISCORD_GATEWAY_URL must be"),
    ],
)
async def test_a_bad_setting_is_one_clear_line(fake, tmp_path, setting, value, complaint):
    (tmp_path / "a-file").write_text("Dear Santa, this is no database." * 9)
    bot = BotProcess(fake, tmp_path, env={setting: value})

    with pytest.raises(RuntimeError, match="ended with code 1"):
        await bot.start()

    assert bot.log.count("\n") == 1, bot.log
    assert complaint in bot.log
    assert "a-wrong" not in bot.log


async def test_the_token_is_read_from_a_dotenv_file(fake, tmp_path):
    (tmp_path / ".env").write_text(f"\ufeffDISCORD_TOKEN = {fake.env['DISCORD_TOKEN']}\r\n")
    bot = BotProcess(fake, tmp_path)
    del bot.env["DISCORD_TOKEN"]

    async with bot:
        await asyncio.sleep(0)
        assert bot.is_running


def test_help_and_version():
    def say(flag):
        return subprocess.check_output([sys.executable, "-m", "bot", flag], text=True)

    assert version("elf-bot") in say("--version")
    assert re.findall(r"^  (\w+)  ", say("--help"), re.MULTILINE) == ["db", "demo", "doctor", "run"]


async def test_the_demo_refuses_a_night_in_a_dm(fake, tmp_path):
    code, said = await elf_bot(fake, tmp_path, "demo", "--no-browser", "--night", "--dm")

    assert (code, "A game night needs a server" in said) == (2, True), said


def test_env_example_explains_every_setting():
    explained = re.findall(
        r"^#? ?([A-Z_]+)=", (CHECKOUT / ".env.example").read_text(), re.MULTILINE
    )

    fields = Settings.model_fields.items()
    assert explained == [field.validation_alias or name.upper() for name, field in fields]
