"""Serves the simulated channel to a browser, on loopback only."""

import asyncio
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord
import simcord
from simcord.preview import Preview

from bot.demo.assets import emoji_assets
from bot.demo.simulation import Simulation, simulate
from bot.locales import catalog
from bot.ops.serve import stop_signal
from bot.settings import StartupError

SEATS = 8
GLANCE_SECONDS = 0.1


async def play(game: str, port: int, *, browser: bool, seed: int | None) -> None:
    words = catalog()
    with TemporaryDirectory(prefix="elf-bot-demo-") as folder:
        async with simulate(Path(folder) / "demo.db", seed) as simulation:
            env = simulation.env
            guild = env.create_guild(words("demo-server"))
            channel = guild.create_text_channel("games", topic=words("demo-topic"))
            names = [words("demo-player", number=number + 1) for number in range(SEATS)]
            owner = guild.create_role(names[0], permissions=discord.Permissions(manage_guild=True))
            viewers = [
                guild.add_member(env.create_user(name), roles=[] if place else [owner])
                for place, name in enumerate(names)
            ]
            await env.settle()
            await viewers[0].slash(channel, f"{game} start")
            try:
                async with env.preview(
                    channel, viewers=viewers, layout="channel", port=port, assets=emoji_assets()
                ) as preview:
                    click.echo(words("demo-ready", url=preview.url))
                    if browser:
                        await asyncio.to_thread(webbrowser.open, preview.url)
                    await _until_closed(simulation, preview)
            except (OSError, simcord.SetupError) as error:
                raise StartupError(f"Cannot serve the demo: {error}") from None


async def _until_closed(simulation: Simulation, preview: Preview) -> None:
    work = (preview.wait_closed(), stop_signal().wait(), _keep_time(simulation, preview))
    done, pending = await asyncio.wait(
        map(asyncio.create_task, work), return_when=asyncio.FIRST_COMPLETED
    )
    for task in pending:
        task.cancel()
    await asyncio.wait(pending)
    done.pop().result()


async def _keep_time(simulation: Simulation, preview: Preview) -> None:
    """Jump the virtual clock to the bot's next alarm, once that long has really passed.

    The simulator does one thing at a time, so a clock that ticked would collide with clicks.
    """
    clock, env = simulation.clock, simulation.env
    last_seen, since = None, time.monotonic()
    while True:
        await asyncio.sleep(GLANCE_SECONDS)
        alarm = min(clock.alarms, default=None)
        if (seen := (alarm, len(env.http_requests))) != last_seen:
            last_seen, since = seen, time.monotonic()
        if alarm is not None and time.monotonic() - since >= alarm - clock.now():
            with suppress(simcord.SetupError):  # a click is under way: try at the next glance
                requests = len(env.http_requests)
                await env.advance_time(max(0, alarm - clock.now()) + 0.001)
                if len(env.http_requests) > requests:
                    await preview.refresh()
