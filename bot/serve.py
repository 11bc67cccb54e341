"""Runs the bot against Discord until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.app import ElfBot
from bot.settings import Settings, StartupError
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
NO_TOKEN = f"DISCORD_TOKEN is not set. Create a bot at {PORTAL} and put its token in .env."
BAD_TOKEN = f"Discord rejected DISCORD_TOKEN. Reset it on the Bot page at {PORTAL}."


async def serve(settings: Settings) -> None:
    if not settings.token:
        raise StartupError(NO_TOKEN)
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise StartupError("DISCORD_TOKEN holds characters that no token has. Paste it again.")
    _use_proxies(settings)
    try:
        async with ElfBot(settings.database) as bot:
            await _until_signalled(asyncio.create_task(bot.start(settings.token)))
    except StorageError as error:
        advice = "Set DATABASE_URL to a file that the bot may write."
        raise StartupError(
            f"Cannot use the database {settings.database}: {error}. {advice}"
        ) from None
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


def _use_proxies(settings: Settings) -> None:
    # discord.py has no public setting for either address.
    if settings.discord_api_url:
        Route.BASE = settings.discord_api_url
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.discord_gateway_url)
