"""What `elf-bot doctor` checks. It only reads, and it never connects to the gateway."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import aclosing
from pathlib import Path
from typing import Any, Literal, NamedTuple

from bot import app, installs, settings
from bot.app import SYNCED
from bot.discord_internals import fetch_registration
from bot.ops import serve
from bot.ops.startup_errors import check_token, database_complaint, explaining_discord
from bot.ops.table_commands import Troubled, troubled
from bot.settings import Settings, StartupError
from bot.storage.engine.database import Database, Location
from bot.storage.engine.migrating import NewerDatabase, revisions
from bot.storage.engine.writer import Write
from bot.storage.errors import StorageError
from bot.storage.queries.key_values import KeyValues
from bot.storage.schema import notes

DISCORD_SECONDS = 15
_SUBCOMMANDS = (1, 2)  # the types of option that are a subcommand, or a group of them
_USER_INSTALL = "1"  # the key of that kind of install in an application's settings


class CheckResult(NamedTuple):
    verdict: Literal["ok", "FAIL", "skip"]
    check: str
    words: str


class Registration(NamedTuple):
    bot_name: str
    application_id: int
    commands: set[str]
    user_install: bool = False


async def examine() -> AsyncIterator[CheckResult]:
    try:
        chosen, problems = settings.examine()
    except StartupError as error:
        yield CheckResult("FAIL", "settings", str(error))
        for check in ("token", "database", "migrations", "commands"):
            yield CheckResult("skip", check, "Mend the settings first.")
        return
    for problem in dict.fromkeys(problems.values()):
        yield CheckResult("FAIL", "settings", problem)
    if not problems:
        yield CheckResult("ok", "settings", "All are valid.")

    registration = None
    if problems.keys() & {"DISCORD_TOKEN", "DISCORD_API_URL"}:
        yield CheckResult("skip", "token", "Mend the settings first.")
    else:
        try:
            registration = await _ask_discord(chosen)
            yield CheckResult("ok", "token", f"Discord knows it as {registration.bot_name}.")
        except StartupError as error:
            yield CheckResult("FAIL", "token", str(error))

    results, synced = await _database(None if "DATABASE_URL" in problems else chosen.database)
    for result in results:
        yield result
    yield _commands(registration, synced)
    if registration:
        application_id, user_install = registration.application_id, registration.user_install
        account = installs.account_advice(application_id, user_install=user_install)
        yield CheckResult("ok", "server", installs.server_advice(application_id))
        yield CheckResult("ok", "account", account)


async def forget_sync(location: Location) -> None:
    """Makes the next start register the commands, whatever it did before."""
    if isinstance(location, Path) and not location.exists():
        return
    try:
        async with aclosing(Database(location)) as database:
            if await database.connect():  # not opened, which would migrate under a running bot
                await database.write(Write(notes.delete().where(notes.c.key.startswith(SYNCED))))
    except StorageError as error:
        raise StartupError(database_complaint(location, error)) from None


async def _ask_discord(chosen: Settings) -> Registration:
    check_token(chosen)
    serve.use_proxies(chosen)
    with explaining_discord(KeyError, TypeError):
        async with asyncio.timeout(DISCORD_SECONDS):
            name, application, commands = await fetch_registration(chosen.token)
        slash_commands = [command for command in commands if command.get("type", 1) == 1]
        user_install = _USER_INSTALL in (application.get("integration_types_config") or {})
        return Registration(name, int(application["id"]), set(_names(slash_commands)), user_install)


async def _database(location: Location | None) -> tuple[list[CheckResult], dict[str, str] | None]:
    """Also the record of synced commands, if they can be read."""
    unknown = CheckResult("skip", "migrations", "Mend the database first.")
    new = CheckResult("ok", "migrations", "The first start creates the tables.")
    if location is None:
        return [CheckResult("skip", "database", "Mend the settings first."), unknown], None
    try:
        if isinstance(location, Path) and not _exists_and_is_writable(location):
            return [CheckResult("ok", "database", f"The first start creates {location}."), new], {}
        async with aclosing(Database(location, read_only=True)) as database:
            revision = await database.connect()
            await database.verify()
            synced = await KeyValues(database).starting_with(SYNCED) if revision else {}
            tables = _tables(await troubled(database)) if revision else []
    except NewerDatabase as error:
        refusal = CheckResult("FAIL", "migrations", database_complaint(location, error))
        return [CheckResult("ok", "database", "It opens."), refusal], None
    except StorageError as error:
        complaint = database_complaint(location, error)
        return [CheckResult("FAIL", "database", complaint), unknown], None
    schema = _migrations(revision, database.backups) if revision else new
    return [CheckResult("ok", "database", f"{database.name} is in order."), schema, *tables], synced


def _tables(found: list[Troubled]) -> list[CheckResult]:
    """Nothing, if every table is in order."""
    unreadable = sum(each.table is None for each in found)
    counts = f"{unreadable} cannot be read, and {len(found) - unreadable} can be reopened."
    return [CheckResult("FAIL", "tables", f"{counts} Run elf-bot db tables list.")] if found else []


def _migrations(revision: str, backups: Path) -> CheckResult:
    if revision == (latest := revisions()[-1]):
        return CheckResult("ok", "migrations", f"Up to date, at {revision}.")
    plan = f"The next start backs up to {backups}, then migrates from {revision} to {latest}."
    try:
        _exists_and_is_writable(backups / "elf.db")
    except StorageError as error:
        return CheckResult("FAIL", "migrations", f"{plan} But {error}: let the bot write there.")
    return CheckResult("ok", "migrations", plan)


def _exists_and_is_writable(path: Path) -> bool:
    """False if it could be created. The folder counts too, as SQLite keeps its log there."""
    folder = next(parent for parent in path.absolute().parents if os.access(parent, os.F_OK))
    if not folder.is_dir():
        raise StorageError(f"{folder} is not a folder")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise StorageError(f"this user may not write in {folder}")
    if path.exists() and not os.access(path, os.R_OK | os.W_OK):
        raise StorageError("this user may not write to it")
    return path.exists()


def _commands(registration: Registration | None, synced: Mapping[str, str] | None) -> CheckResult:
    if registration is None:
        return CheckResult("skip", "commands", "Mend the token first.")
    ours, theirs = _without_groups(app.command_names()), _without_groups(registration.commands)
    if ours == theirs:
        return CheckResult("ok", "commands", f"All {len(ours)} are registered.")
    differences = (("lacks", ours - theirs), ("still has", theirs - ours))
    state = "Discord " + " and ".join(f"{verb} {_some(n)}" for verb, n in differences if n)
    if synced is not None and f"{SYNCED}{registration.application_id}" not in synced:
        return CheckResult("ok", "commands", f"{state}. The next start puts that right.")
    mend = "Run elf-bot doctor --resync, then restart the bot."
    return CheckResult("FAIL", "commands", f"{state}. {mend}")


def _names(commands: Iterable[Mapping[str, Any]], parent: str = "") -> Iterator[str]:
    for command in commands:
        yield (name := parent + command["name"])
        options = command.get("options") or ()
        yield from _names((o for o in options if o["type"] in _SUBCOMMANDS), f"{name} ")


def _without_groups(names: set[str]) -> set[str]:
    return names - {name.rpartition(" ")[0] for name in names}


def _some(names: set[str]) -> str:
    first = ", ".join(f"/{name}" for name in sorted(names)[:3])
    return f"{first} and {len(names) - 3} more" if len(names) > 3 else first
