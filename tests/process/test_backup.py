import asyncio
from pathlib import Path

import pytest

from bot.ops import db_commands
from bot.settings import StartupError
from bot.storage.engine.database import Database
from bot.storage.queries.key_values import KeyValues
from tests.process.commands import PASSES, PLAYED, elf_bot, files, query, url_of
from tests.support import elf_players as players
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until


@pytest.mark.slow
async def test_a_backup_taken_in_mid_game_is_restored_and_played_out(fake, tmp_path, new_location):
    room, busy = WireRoom(fake, NAMES[:4]), WireRoom(fake, NAMES[:4])
    location = await new_location()
    env = {"DATABASE_URL": url_of(location)}
    async with BotProcess(fake, tmp_path, env=env):
        await room.begin("elf")
        await players.offer(room, players.awaited(room))
        await busy.begin("elf")
        await players.play_out(busy)
        (code, said), _ = await asyncio.gather(
            elf_bot(fake, tmp_path, "db", "backup", "saved.db", **env), busy.begin("elf")
        )
        assert (code, said) == (0, "Backed up to saved.db\n")
        await room.tap(players.awaited(room), "Take it")  # which the restore takes back
        await until(lambda: "Take it" not in room.table.buttons)
        _, said = await elf_bot(fake, tmp_path, "db", "restore", "saved.db", **env)
        assert ("stop it first" if isinstance(location, Path) else "db copy saved.db") in said

    if isinstance(location, Path):
        assert (tmp_path / "elf.db-wal").stat().st_size > 0
        code, said = await elf_bot(fake, tmp_path, "db", "restore", "saved.db")
        [(kept,)] = query(said.split()[-1], PASSES)
        assert query(location, PASSES) == [(kept - 1,)]
    else:
        env = {"DATABASE_URL": await new_location()}
        code, said = await elf_bot(fake, tmp_path, "db", "copy", "saved.db", **env)
    assert code == 0, said
    async with BotProcess(fake, tmp_path, env=env) as bot:
        await until(lambda: "Take it" in room.table.buttons, 10)
        await players.play_out(room)

    await elf_bot(fake, tmp_path, "db", "backup", "end.db", **env)
    assert query(tmp_path / "end.db", PLAYED) == [(8,)]
    assert "Traceback" not in bot.log


@pytest.fixture
async def path(tmp_path):
    await (database := Database(tmp_path / "elf.db")).open()
    await KeyValues(database).put("wish", "a sledge")
    await database.close()
    return database.path


async def test_a_backup_is_one_private_file_and_replaces_none(path):
    first, second = [await db_commands.back_up(path, None) for _ in range(2)]

    with pytest.raises(StartupError, match="already exists"):
        await db_commands.back_up(path, first)

    assert set(files(first.parent)) == {first.name, second.name}
    assert first.stat().st_mode & 0o777 == 0o600


async def test_a_missing_database_is_not_created_to_be_backed_up(tmp_path):
    with pytest.raises(StartupError, match="no such file"):
        await db_commands.back_up(tmp_path / "elf.db", None)

    assert files(tmp_path) == {}


def scribble(path):
    [(page,)] = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'notes'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


async def test_a_damaged_database_gives_no_backup(path):
    scribble(path)

    with pytest.raises(StartupError, match=r"damaged|malformed"):
        await db_commands.back_up(path, path.with_name("saved.db"))

    assert set(files(path.parent)) == {"elf.db"}


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (scribble, "damaged|malformed"),
        (lambda file: file.write_bytes(b""), "no elf-bot data"),
        (lambda file: file.write_text("Dear Santa" * 99), "not a database"),
        (lambda file: query(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
)
async def test_a_bad_backup_is_refused_and_nothing_changes(path, spoil, complaint):
    spoil(backup := await db_commands.back_up(path, None))
    before = files(path.parent)

    with pytest.raises(StartupError, match=complaint):
        await db_commands.restore(backup, path)

    assert files(path.parent) == before


async def test_a_ruined_database_is_replaced_and_kept(path):
    backup = await db_commands.back_up(path, None)
    path.write_text("ruined" * 99)

    kept = await db_commands.restore(backup, path)

    assert query(path, "SELECT value FROM notes WHERE key = 'wish'") == [("a sledge",)]
    assert (kept.read_text(), path.stat().st_mode & 0o777) == ("ruined" * 99, 0o600)
