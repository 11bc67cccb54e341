"""The `elf-bot` command."""

import asyncio
import logging
import sys
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path
from typing import Any

import click

from bot import games, settings
from bot.ops import logs


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        # A pipe on Windows takes only Windows-1252, and a path or a name may be in any script.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*arguments, **options)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except settings.StartupError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands)
@click.version_option(package_name="elf-bot", prog_name="elf-bot")
def main() -> None:
    """Party games for Discord. Settings come from the environment or .env."""


@main.command()
def run() -> None:
    """Connect to Discord and serve games."""
    from bot.ops.serve import (
        fastest_loop,
        serve,  # here, so that --help need not load discord.py
    )

    chosen = settings.load()
    logs.start(logging.INFO, chosen.log_format)
    with asyncio.Runner(loop_factory=fastest_loop) as runner:
        runner.run(serve(chosen))


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--browser/--no-browser", default=True, help="Open the page in a browser.")
@click.option(
    "--game", type=click.Choice(games.NAMES), default=games.NAMES[0], help="The lobby to open."
)
@click.option("--seed", type=int, help="Deal the same cards on every run.")
@click.option("--night", is_flag=True, help="Open a short game night's sign-up, not a lobby.")
@click.option("--dm", is_flag=True, help="Play alone against computers, in a DM with the bot.")
def demo(
    port: int, browser: bool, game: str, seed: int | None, night: bool = False, dm: bool = False
) -> None:
    """Play in a simulated Discord in the browser. Needs no token."""
    if night and dm:
        raise click.UsageError("A game night needs a server. Use --night or --dm, not both.")
    if find_spec("simcord") is None:
        raise settings.StartupError("The demo needs the simulator: install elf-bot[demo].")
    from bot.demo.preview import play

    logs.start(logging.WARNING)
    asyncio.run(play(game, port, browser=browser, seed=seed, night=night, dm=dm))


@main.command()
@click.option("--resync", is_flag=True, help="Make the next start register the commands again.")
def doctor(resync: bool) -> None:
    """Check the settings, token, database and commands."""
    from bot.ops.doctor import examine, forget_sync

    async def report() -> bool:
        if resync:
            await forget_sync(settings.load().database)
            click.echo("The bot will register its commands when it next starts.")
        is_well = True
        async for verdict, check, words in examine():
            click.echo(f"{verdict:<5}{check:<12}{words}")
            is_well &= verdict == "ok"
        return is_well

    if not asyncio.run(report()):
        raise SystemExit(1)


@main.group()
def db() -> None:
    """Look after the database."""


@db.command()
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def copy(source: Path) -> None:
    """Copy the SQLite file SOURCE into the empty database at DATABASE_URL."""
    from bot.ops import db_commands

    counts = asyncio.run(db_commands.copy(source, settings.load().database))
    click.echo("Copied " + ", ".join(f"{count} {table}" for table, count in counts.items()) + ".")


@db.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path | None) -> None:
    """Back up to a new FILE, even while games run. Default: a dated name."""
    from bot.ops import db_commands

    click.echo(f"Backed up to {asyncio.run(db_commands.back_up(settings.load().database, file))}")


@db.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Put the backup FILE in place of the database, which is kept."""
    from bot.ops import db_commands

    kept = asyncio.run(db_commands.restore(file, settings.load().database))
    click.echo(f"Restored {file}." + (f" What it replaced is in {kept}" if kept else ""))


@db.group()
def tables() -> None:
    """List and reopen tables that were set aside."""


@tables.command(name="list")
def list_tables() -> None:
    """List the tables that were set aside or cannot be read."""
    from bot.ops import table_commands

    found = asyncio.run(table_commands.list_troubled(settings.load().database))
    click.echo("\n".join(map(str, found)) or "No table is set aside.")


@tables.command()
@click.argument("ids", nargs=-1, type=int)
def reopen(ids: tuple[int, ...]) -> None:
    """Put tables back in play, paused. Default: all that were set aside."""
    from bot.ops import table_commands

    refusals = asyncio.run(table_commands.reopen(settings.load().database, ids))
    done = "reopened. Its players carry on with /table show"
    told = (f"{n}  {f'not reopened: {why}' if why else done}." for n, why in refusals.items())
    click.echo("\n".join(told) or "No table is set aside.")
    if any(refusals.values()):
        raise SystemExit(1)


@main.command(hidden=True)
def has_token() -> None:
    """Print yes or no, for `make run`."""
    click.echo("yes" if settings.load().token else "no")
