import pytest
import sqlalchemy as sa

from bot.storage.engine.migrating import migrate, revisions
from tests.process.commands import elf_bot, files, query
from tests.wire import BotProcess


def verdicts(said):
    return " ".join(line.split()[0] for line in said.splitlines())


async def test_before_the_first_start_all_is_well_and_nothing_is_made(fake, tmp_path):
    code, said = await elf_bot(fake, tmp_path, "doctor")

    assert (code, verdicts(said)) == (0, "ok ok ok ok ok ok ok"), said
    assert files(tmp_path) == {}
    assert ({request.method for request in fake.requests}, fake.gateway.identifies) == ({"GET"}, 0)


@pytest.mark.slow
async def test_lost_commands_are_noticed_and_mended(fake, tmp_path):
    async with BotProcess(fake, tmp_path) as bot:
        assert "are registered" in (await elf_bot(fake, tmp_path, "doctor"))[1]
        await bot.kill()
        command = next(command for command in fake.commands if command["name"] == "elf")
        command["options"] = [each for each in command["options"] if each["name"] != "start"]
        fake.commands.append({"name": "old", "id": "1", "type": 1})
        before = files(tmp_path)

        code, said = await elf_bot(fake, tmp_path, "doctor")

        assert (code, verdicts(said)) == (1, "ok ok ok ok FAIL ok ok"), said
        assert "lacks /elf start and still has /old. Run elf-bot doctor --resync" in said
        assert files(tmp_path) == before
        assert (await elf_bot(fake, tmp_path, "doctor", "--resync"))[0] == 0
        await bot.start()
        assert "are registered" in (await elf_bot(fake, tmp_path, "doctor"))[1]


async def test_it_goes_on_after_a_failure(fake, tmp_path):
    (tmp_path / "elf.db").write_text("Dear Santa, this is no database." * 9)
    env = {"LOG_FORMAT": "xml", "SHARD_COUNT": "0", "DISCORD_TOKEN": "a-wrong-secret"}

    code, said = await elf_bot(fake, tmp_path, "doctor", **env)

    assert (code, verdicts(said)) == (1, "FAIL FAIL FAIL FAIL skip skip"), said
    assert ("Reset it" in said, "db restore" in said, "a-wrong" in said) == (True, True, False)


@pytest.mark.parametrize(
    ("version", "expected", "words"),
    [(revisions()[0], 0, "then migrates from"), ("9999", 1, "Upgrade elf-bot")],
)
async def test_another_schema_is_reported_and_left_alone(fake, tmp_path, version, expected, words):
    with sa.create_engine(f"sqlite:///{tmp_path}/elf.db", poolclass=sa.NullPool).begin() as old:
        migrate(old, revisions()[0])
    query(tmp_path / "elf.db", f"UPDATE alembic_version SET version_num = '{version}'")
    query(tmp_path / "elf.db", "PRAGMA journal_mode=WAL")
    before = sorted(tmp_path.iterdir()), files(tmp_path)

    code, said = await elf_bot(fake, tmp_path, "doctor")

    assert (code, words in said) == (expected, True), said
    assert (sorted(tmp_path.iterdir()), files(tmp_path)) == before
