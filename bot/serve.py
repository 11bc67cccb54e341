"""Runs the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.app import ElfBot
from bot.settings import Settings, StartupError
from bot.storage.backups import BackupFailed
from bot.storage.database import Location
from bot.storage.errors import StorageError
from bot.storage.migrating import NewerDatabase

log = logging.getLogger(__name__)

CONNECTIONS = 100  # besides the shards' own
SWITCH_SECONDS = 0.0005  # how long a picture being drawn can keep a click from the interpreter
PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = f"DISCORD_TOKEN is not set. Create a bot at {PORTAL} and put its token in .env."
BAD_TOKEN = f"Discord rejected DISCORD_TOKEN. Reset it on the Bot page at {PORTAL}."


async def serve(settings: Settings) -> None:
    check_token(settings)
    use_proxies(settings)
    try:
        await _run(settings)
    except StorageError as error:
        raise StartupError(database_complaint(settings.database, error)) from None
    except discord.LoginFailure:
        raise StartupError(BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        raise StartupError(BAD_TOKEN if error.code == 4004 else closed) from None
    except discord.HTTPException as error:
        raise StartupError(f"Discord answered HTTP {error.status}. Try again later.") from None
    except (aiohttp.ClientError, OSError) as error:
        raise StartupError(f"Cannot reach Discord ({type(error).__name__}).") from None
    log.info("Stopped")


def check_token(settings: Settings) -> None:
    if not settings.token:
        raise StartupError(NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise StartupError("DISCORD_TOKEN holds characters that no token has. Paste it again.")


def database_complaint(where: Location, error: StorageError) -> str:
    is_file = isinstance(where, Path)
    if isinstance(error, NewerDatabase):
        advice = "Upgrade elf-bot, or restore the backup from before the upgrade."
    elif isinstance(error, BackupFailed):
        advice = "Make room there, and let the bot write to it. elf-bot doctor checks for damage."
    elif not is_file:
        advice = "Check DATABASE_URL."
    elif any(sign in str(error) for sign in ("damaged", "malformed", "not a database")):
        advice = "Check DATABASE_URL, or put a backup in its place with elf-bot db restore."
    else:
        advice = "Set DATABASE_URL to a file that the bot may write."
    return f"Cannot use the database{f' {where}' if is_file else ''}: {error}. {advice}"


def fastest_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _run(settings: Settings) -> None:
    bot = ElfBot(
        settings.database, shards=settings.shards, requests_a_second=settings.discord_rate_limit
    )
    # A burst queues for connections that are open, where discord.py would open one a click.
    bot.http.connector = aiohttp.TCPConnector(limit=CONNECTIONS + (bot.shard_count or CONNECTIONS))
    monitor = None
    if settings.monitor_port is not None:
        from bot.monitor import Monitor

        monitor = Monitor(bot).listening(settings.monitor_host, settings.monitor_port)

    async def start() -> None:
        await bot.login(settings.token)
        # What start-up built lives for good, so the collector need never walk it again.
        gc.collect()
        gc.freeze()
        sys.setswitchinterval(SWITCH_SECONDS)
        async with monitor or nullcontext():
            await bot.connect()

    async with bot:
        await _until_signalled(asyncio.create_task(start()))


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels the main task
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _until_signalled(running: asyncio.Task[None]) -> None:
    stopping = asyncio.create_task(stop_signal().wait())
    await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    running.cancel()  # no new clicks; closing the bot finishes those under way
    with suppress(asyncio.CancelledError):
        await running


def use_proxies(settings: Settings) -> None:
    # discord.py has no public setting for either address.
    if settings.discord_api_url:
        Route.BASE = settings.discord_api_url
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.discord_gateway_url)
