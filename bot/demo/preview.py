"""Serves the simulated channel to a browser, on loopback only."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord
import simcord

from bot.clock import Clock
from bot.demo.assets import emoji_assets, name_the_bot
from bot.demo.real_time import RealTime
from bot.demo.simcord_internals import LivePreview, Viewer
from bot.demo.simulation import simulate
from bot.locales import catalog
from bot.nights.model import PLAYERS
from bot.ops.serve import stop_signal
from bot.settings import StartupError

SEATS = 8
NIGHT = {"games": 2, "pace": "relaxed"}  # one person plays every seat, which takes time
GLANCE_SECONDS = 0.1

Opened = tuple[simcord.ChannelHandle, Sequence[Viewer]]


@dataclass(frozen=True, slots=True)
class Demo:
    preview: LivePreview
    time: RealTime

    async def keep_time(self) -> None:
        """Lets the bot's timers fire when they are really due, and shows what they did."""
        while True:
            await asyncio.sleep(GLANCE_SECONDS)
            if self.time.has_alarm_due:
                async with self.time.turn():
                    await self.preview.refresh()


async def play(
    game: str, port: int, *, browser: bool, seed: int | None, night: bool = False, dm: bool = False
) -> None:
    async with open_demo(game, port, seed, Clock(), night=night, dm=dm) as demo:
        url = demo.preview.url
        key = "demo-night-ready" if night else "demo-dm-ready" if dm else "demo-ready"
        click.echo(catalog()(key, url=url, owner=demo.preview.viewers[0].name))
        if browser:
            await asyncio.to_thread(webbrowser.open, url)
        await _until_closed(demo)


@asynccontextmanager
async def open_demo(
    game: str, port: int, seed: int | None, clock: Clock, *, night: bool = False, dm: bool = False
) -> AsyncIterator[Demo]:
    """A server of people, the first of whom has opened a lobby there or in a DM, or a night."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="elf-bot-demo-")))
        simulation = await stack.enter_async_context(
            simulate(folder / "demo.db", seed, starting_at=clock.now())
        )
        env, time = simulation.env, RealTime(simulation, clock)
        assets = name_the_bot(env) | emoji_assets()
        guild = env.create_guild(catalog()("demo-server"))
        async with time.turn():
            await env.settle()  # with no channel yet, the bot posts no welcome beside the lobby
        people = _add_people(env, guild)
        async with time.turn():
            if dm:
                channel, viewers = await _open_in_dm(people[0].user, game)
            else:
                channel, viewers = await _open_in_server(guild, people, game, night=night)
        preview = LivePreview(env, channel, viewers, assets=assets, port=port, turn=time.turn)
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise StartupError(f"Cannot serve the demo: {error}") from None
        yield Demo(preview, time)


def _add_people(env: simcord.Env, guild: simcord.GuildHandle) -> list[simcord.MemberActor]:
    """The first may manage the server."""
    names = [catalog()("demo-player", number=number + 1) for number in range(SEATS)]
    owner = guild.create_role(names[0], permissions=discord.Permissions(manage_guild=True))
    return [
        guild.add_member(env.create_user(name), roles=[] if place else [owner])
        for place, name in enumerate(names)
    ]


async def _open_in_dm(person: simcord.UserHandle, game: str) -> Opened:
    await person.slash(f"{game} start")
    return person.dm_channel, [person]


async def _open_in_server(
    guild: simcord.GuildHandle, people: Sequence[simcord.MemberActor], game: str, *, night: bool
) -> Opened:
    channel = guild.create_text_channel("games", topic=catalog()("demo-topic"))
    if night:
        await people[0].slash(channel, "elf-night start", game=game, **NIGHT)
        for person in people[1 : min(PLAYERS)]:
            await person.slash(channel, "elf-night join")
    else:
        await people[0].slash(channel, f"{game} start")
    return channel, people


async def _until_closed(demo: Demo) -> None:
    work = (demo.preview.wait_closed(), stop_signal().wait(), demo.keep_time())
    done, pending = await asyncio.wait(
        map(asyncio.create_task, work), return_when=asyncio.FIRST_COMPLETED
    )
    for task in pending:
        task.cancel()
    await asyncio.wait(pending)
    done.pop().result()
