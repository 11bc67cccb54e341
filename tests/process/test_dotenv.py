"""A `.env` as people save it is read the same, or gets one line that gives no secret away."""

import os
from pathlib import Path

import pytest

from bot import settings

PLAIN = "DISCORD_TOKEN=a.secret\nDATABASE_URL=sqlite:///Noël.db\n"


@pytest.fixture(autouse=True)
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "DATABASE_", "LOG_")):
            monkeypatch.delenv(name)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        *(PLAIN.replace("\n", ending).encode() for ending in ("\r\n", "\r", "  # mine\n")),
        *(
            PLAIN.replace("a.secret", token).encode()
            for token in ("'a.secret'", '" a.secret"', "“a.secret”", "Bot a.secret\u200b")
        ),
        PLAIN.replace("=", " = ").replace("DISCORD_TOKEN", "export discord_token").encode(),
        f"My bot's settings\n{PLAIN}DISCORD_TOKEN2=x\nDISCORD_APP_ID=1\nLOG_FORMAT_OLD=x".encode(),
        b"\xef\xbb\xbf" + PLAIN.encode("cp1252"),
        PLAIN.replace("a.secret", '"a.secret\n"').encode(),
        PLAIN.replace("sqlite", "SQLite").encode(),
        f"NAME=Noël\n{PLAIN.replace('Noël', '${NAME}')}".encode(),
    ],
)
def test_it_is_read_the_same(dotenv, saved):
    dotenv.write_bytes(saved)

    read = settings.load()

    assert (read.token, read.database) == ("a.secret", Path("Noël.db"))


@pytest.mark.parametrize(
    "theirs",
    [
        "DATABASE_USER=app\nDATABASE_URI=mongodb://db/app\nMONITORING_PORT=9090\nSHARD_ID=0",
        "DATABASE_URL.old=x\nDATABASE_URL_OLD: x\n; LOG_FORMAT is ours",
        'COPY="${DATABASE_URL}',
        'SCRIPT="cd app\nLOG_FORMAT=xml\nSHARD_IDS are set below\n"',
    ],
)
def test_another_programs_lines_are_passed_over_in_silence(dotenv, caplog, theirs):
    dotenv.write_text(f'{theirs}\n{PLAIN}LAST="x"', encoding="utf-8")

    read = settings.load()

    assert (read.token, read.database, read.log_format) == ("a.secret", Path("Noël.db"), "text")
    assert not caplog.records


def test_a_name_alone_is_left_to_the_environment(dotenv, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", "pw")
    dotenv.write_text("PGPASSWORD\nDATABASE_URL=postgresql://me:${PGPASSWORD}@db/elf")

    assert settings.load().database == "postgresql://me:pw@db/elf"


@pytest.mark.parametrize("is_exported", [False, True])
def test_case_does_not_matter_in_a_choice(dotenv, monkeypatch, is_exported):
    for name, value in {"LOG_FORMAT": "JSON", "DATABASE_URL": "PostgreSQL://Me:Pw@db/Elf"}.items():
        if is_exported:
            monkeypatch.setenv(name, value)
        else:
            with dotenv.open("a") as file:
                file.write(f"{name}={value}\n")

    read = settings.load()

    assert (read.log_format, read.database) == ("json", "postgresql://Me:Pw@db/Elf")


@pytest.mark.parametrize(
    ("saved", "complaint"),
    [
        ('DATABASE_URL=sqlite:///a\n\nDATABASE_URL="sqlite:///secret', "Line 3 of .env cannot be"),
        ('database_url="sqlite:///secret\nOTHER="x"', "Line 1 .* DATABASE_URL=value"),
        ("set DATABASE_URL=sqlite:///secret", "Line 1 of .env cannot be read"),
        ("DISCORD_TOKEN:a.secret", "Line 1 of .env cannot be read"),
        ("LOG_FORMAT=secret", "LOG_FORMAT should be 'text' or 'json'"),
        ("DISCORD_TOKEN: a.secret", "Line 1 of .env cannot be read"),
        ('DISCORD_TOKEN="a.secret', "Write it as DISCORD_TOKEN=value"),
        ('DATABASE_URL="sqlite:///C:\\new\\elf.db"', "without quotes"),
        ("DATABASE_URL=postgresql://me:a@secret@db/elf", "percent-encode the password"),
        ("DATABASE_URL=postgresql://me:1/secret@db/elf", "percent-encode the password"),
        ("DATABASE_URL=postgresql://me:1?secret@db/elf", "percent-encode the password"),
        ("DISCORD_API_URL=http://me:secret/@[", "must be an address"),
        ("LOG_FORMAT=text\nD\0I\0", "Save it as UTF-8"),
    ],
)
def test_a_mistake_is_named(dotenv, caplog, saved, complaint):
    dotenv.write_text(saved)

    with pytest.raises(settings.StartupError, match=complaint) as raised:
        settings.load()

    assert "secret" not in str(raised.value)
    assert not caplog.records


def test_notepads_extension_is_noticed(dotenv):
    dotenv.with_name(".env.txt").write_text(PLAIN)

    with pytest.raises(settings.StartupError, match=r"Rename \.env\.txt to \.env"):
        settings.load()


def test_the_environment_wins(dotenv, monkeypatch):
    dotenv.write_text(PLAIN)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///other.db")
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot another"')

    assert (settings.load().token, settings.load().database) == ("another", Path("other.db"))
