"""The `elf-bot` command."""

import asyncio
import logging
from importlib.util import find_spec

import click

from bot import settings


class _Commands(click.Group):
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
    from bot.serve import serve  # here, so that --help need not load discord.py

    _log_from(logging.INFO)
    asyncio.run(serve(settings.load()))


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
@click.option("--browser/--no-browser", default=True, help="Open the page in a browser.")
@click.option("--game", type=click.Choice(["elf", "imp"]), default="elf", help="The lobby to open.")
@click.option("--seed", type=int, help="Deal the same cards on every run.")
def demo(port: int, browser: bool, game: str, seed: int | None) -> None:
    """Play in a simulated Discord in the browser. Needs no token."""
    if find_spec("simcord") is None:
        raise settings.StartupError("The demo needs the simulator: install elf-bot[demo].")
    from bot.demo.preview import play

    _log_from(logging.WARNING)
    asyncio.run(play(game, port, browser=browser, seed=seed))


@main.command(hidden=True)
def has_token() -> None:
    """Print yes or no, for `make run`."""
    click.echo("yes" if settings.load().token else "no")


def _log_from(level: int) -> None:
    # Libraries stay at WARNING: discord.py's DEBUG prints hands and interaction tokens.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)
    # The bot uses no voice, so the libraries for it are not missed.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))
