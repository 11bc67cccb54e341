"""The private parts of libraries that the bot uses are where it expects, and used nowhere else."""

import ast
import asyncio
import gc
import inspect
import math
import re
import sqlite3
import weakref
from io import BytesIO

import aiohttp
import discord
import pytest
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route
from openpyxl import Workbook, load_workbook

from bot import discord_internals as internals
from bot.games.imp.packs.files.openpyxl_internals import path_in_archive
from bot.installs import without_user_install
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.storage.engine.aiosqlite_internals import ConnectionThread
from tests.wire import FakeDiscord, until
from tests.wire.process import CHECKOUT

UNDOCUMENTED = re.compile(
    r"discord\.(http|gateway|state|webhook\.)|\.http\b|__cog_|get_translated_payload|to_components"
)


@pytest.fixture
async def fake(monkeypatch):
    for owner, name in ((Route, "BASE"), (DiscordWebSocket, "DEFAULT_GATEWAY")):
        monkeypatch.setattr(owner, name, getattr(owner, name))  # so that it is put back
    async with FakeDiscord() as fake:
        internals.use_addresses(fake.env["DISCORD_API_URL"], fake.env["DISCORD_GATEWAY_URL"])
        # Before any request, which would otherwise go to Discord itself.
        assert Route("GET", "/gateway").url.startswith(fake.env["DISCORD_API_URL"])
        yield fake


@pytest.fixture
async def client(fake):
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        yield client


def test_no_other_file_uses_a_private_part():
    found = []
    for path in (CHECKOUT / "bot").rglob("*.py"):
        if not path.stem.endswith("_internals"):
            source = path.read_text(encoding="utf-8")
            found += [(path.name, match[0]) for match in UNDOCUMENTED.finditer(source)]
            found += [
                (path.name, node.attr)
                for node in ast.walk(ast.parse(source))
                if isinstance(node, ast.Attribute)
                and re.match(r"_(?!_|asdict)", node.attr)
                and ast.unparse(node.value) not in ("self", "cls", "super()")
            ]

    assert not found


async def test_the_gateway_is_the_one_given_and_its_parsers_can_be_replaced(fake, client):
    assert "DEFAULT_GATEWAY" in inspect.getsource(DiscordWebSocket.from_client)
    parsers, ready = internals.gateway_parsers(client), asyncio.Event()
    assert {"MESSAGE_CREATE", "MESSAGE_UPDATE", "INTERACTION_CREATE"} <= parsers.keys()
    parsers["READY"] = lambda _: ready.set()

    running = asyncio.create_task(client.start(fake.env["DISCORD_TOKEN"]))
    await asyncio.wait_for(ready.wait(), 30)

    await client.close()
    await running


async def test_requests_pass_the_limiter_and_the_trace(fake, client):
    trace, traced, limiter = aiohttp.TraceConfig(), [], asyncio.Lock()

    async def note(*_):
        traced.append(limiter.locked())

    trace.on_request_start.append(note)
    internals.trace_requests(client, trace)
    internals.limit_requests(client, limiter)
    await client.login(fake.env["DISCORD_TOKEN"])

    assert await internals.recommended_shards(client) == 1
    assert traced == [True] * 3


async def test_old_rate_limit_buckets_are_forgotten(fake, client, monkeypatch):
    monkeypatch.setattr(internals, "BUCKET_SECONDS", -60)
    monkeypatch.setattr(internals, "BUCKETS_BETWEEN_SWEEPS", 1)
    await client.login(fake.env["DISCORD_TOKEN"])
    old = set(client.http._buckets)
    internals.forget_buckets_sooner(client)

    await internals.recommended_shards(client)

    assert old
    assert old.isdisjoint(client.http._buckets)


async def test_the_registration_is_fetched(fake):
    fake.commands.append({"name": "old"})

    name, application, commands = await internals.fetch_registration(fake.env["DISCORD_TOKEN"])

    assert (name, commands) == ("elf-bot", [{"name": "old"}])
    assert application["id"] == str(fake.application_id)


async def test_an_entry_point_is_read_whole_and_can_be_sent_back(fake, client):
    fake.commands.append({"name": "old", "id": "1", "type": 1})
    launch = fake.switch_on_activities()
    await client.login(fake.env["DISCORD_TOKEN"])

    with pytest.raises(discord.HTTPException, match="50240"):
        await internals.overwrite_commands(client, [])
    await internals.overwrite_commands(client, await internals.entry_points(client))

    assert [command | {"version": ""} for command in fake.commands] == [launch | {"version": ""}]


async def test_a_webhook_request_reaches_discord(fake, client):
    await client.login(fake.env["DISCORD_TOKEN"])
    path, webhook = "/webhooks/{webhook_id}/{webhook_token}", (fake.application_id, "dead")

    with pytest.raises(discord.HTTPException) as raised:
        await internals.webhook_request(
            client, "POST", path, webhook, internals.message_body("Ho"), {"wait": 1}
        )

    assert raised.value.code == 50027  # as the fake answers a token that it never gave


async def test_a_layout_is_built_once_and_sent_as_built():
    layout = internals.CachedLayout().add_item(ui.TextDisplay("Ho"))

    sent = internals.response_body(type=4, view=layout).payload["data"]["components"]

    assert sent is layout.payload()
    assert sent[0]["content"] == "Ho"


async def test_a_screen_and_a_form_are_freed_without_the_garbage_collector():
    address = CustomId("elf.take")
    row = parts.row(parts.button("Ho", address))
    section = parts.beside("Ho", parts.button("Ho", address))
    whole = [parts.screen(row, section), parts.form(address, "Ho", "Ho")]
    left = [weakref.ref(each) for each in (*whole, row, section)]

    gc.disable()
    try:
        del whole, row, section
        assert [each() for each in left] == [None] * 4
    finally:
        gc.enable()


async def test_the_commands_are_read_as_they_are_synced(simulation):
    bot = simulation.bot
    (synced,) = [r.json for r in simulation.env.http_requests if r.method == "PUT"]

    payloads = await internals.command_payloads(bot.tree, bot.tree.translator)

    await bot.tree.sync()
    assert payloads == simulation.env.http_requests[-1].json
    assert synced == [without_user_install(command) for command in payloads]
    assert [group.name for group in internals.declared_commands(type(bot.cogs["MeCog"]))] == [
        "elf-me"
    ]


async def test_work_runs_on_aiosqlites_thread():
    async with ConnectionThread(lambda: sqlite3.connect(":memory:"), 64) as thread:
        assert await thread.run(lambda raw: raw.execute("SELECT 7").fetchall()) == [(7,)]


def test_openpyxl_says_where_a_sheet_is():
    Workbook().save(file := BytesIO())

    (sheet,) = load_workbook(file, read_only=True).worksheets

    assert path_in_archive(sheet) == "xl/worksheets/sheet1.xml"


async def test_a_heartbeat_out_of_turn_ends_a_silence(fake):
    async with discord.AutoShardedClient(intents=discord.Intents(guilds=True)) as client:
        assert internals.gateway_silence(client, 0) == math.inf
        running = asyncio.create_task(client.start(fake.env["DISCORD_TOKEN"]))
        await until(lambda: 0.3 < internals.gateway_silence(client, 0) < math.inf, 30)

        await internals.send_heartbeat(client, 0)

        await until(lambda: internals.gateway_silence(client, 0) < 0.3, 10)
    await running
