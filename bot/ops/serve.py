"""Runs the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import nullcontext, suppress

import aiohttp

from bot.app import ElfBot
from bot.discord_internals import use_addresses
from bot.ops.connection_limit import wait_to_connect
from bot.ops.startup_errors import check_token, database_complaint, explaining_discord
from bot.settings import Settings, StartupError
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

CONNECTIONS = 100  # besides the shards' own
# Of the garbage collector. A long one holds up every click, and finds almost nothing to free.
SHORT_COLLECTIONS_TO_A_LONG = 2000
SWITCH_SECONDS = 0.0005  # how long a picture being drawn can keep a click from the interpreter


async def serve(settings: Settings) -> None:
    check_token(settings)
    use_proxies(settings)
    try:
        with explaining_discord():
            await _run(settings)
    except StorageError as error:
        raise StartupError(database_complaint(settings.database, error)) from None
    log.info("Stopped")


def fastest_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _run(settings: Settings) -> None:
    # A burst queues for connections that are open, where discord.py would open one a click.
    connector = aiohttp.TCPConnector(limit=CONNECTIONS + (settings.shard_count or CONNECTIONS))
    trace = None if settings.monitor_port is None else aiohttp.TraceConfig()
    bot = ElfBot(
        settings.database,
        shards=settings.shards,
        requests_a_second=settings.discord_rate_limit,
        connector=connector,
        http_trace=trace,
        privacy_url=settings.privacy_url,
    )
    monitor = None
    if trace and settings.monitor_port is not None:
        from bot.ops.monitor import Monitor

        monitor = Monitor(bot, trace).listening(settings.monitor_host, settings.monitor_port)

    async def start() -> None:
        await bot.login(settings.token)
        gc.collect()  # what start-up left, since the next long collection is far off
        gc.set_threshold(gc.get_threshold()[0], SHORT_COLLECTIONS_TO_A_LONG)
        sys.setswitchinterval(SWITCH_SECONDS)
        async with monitor or nullcontext():
            await wait_to_connect(bot)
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
    use_addresses(settings.discord_api_url, settings.discord_gateway_url)
