"""A certificate that cannot be trusted, and a bot that has connected too often."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest

from bot.ops.connection_limit import seconds_to_wait
from bot.ops.startup_errors import explaining_discord
from bot.settings import StartupError
from tests.process.commands import elf_bot
from tests.wire import BotProcess, until

DAY = 86_400
needs_openssl = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl on PATH")


def self_signed(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=other"
    subprocess.run(
        [*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    return certificate, key


@asynccontextmanager
async def tls_server(folder):
    """On loopback, with a self-signed certificate for another host."""
    certificate, key = self_signed(folder)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    async with await asyncio.start_server(
        lambda _, writer: writer.close(), "127.0.0.1", 0, ssl=context
    ) as server:
        yield f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}", certificate


async def complaint_about(url, context):
    async with aiohttp.ClientSession() as session:
        with pytest.raises(StartupError) as raised, explaining_discord():
            await session.get(url, ssl=context)
    return str(raised.value)


@needs_openssl
async def test_each_certificate_failure_has_its_own_advice(tmp_path):
    async with tls_server(tmp_path) as (url, certificate):
        unknown = await complaint_about(url, ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        misnamed = await complaint_about(url, ssl.create_default_context(cafile=certificate))

    assert ("TLS certificate" in unknown, "SSL_CERT_FILE" in unknown) == (True, True)
    assert ("mismatch" in misnamed, "DISCORD_API_URL" in misnamed) == (True, True)


async def test_a_server_without_tls_is_not_called_a_certificate_failure(fake):
    url = fake.env["DISCORD_API_URL"].replace("http:", "https:")

    complaint = await complaint_about(url, ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))

    assert complaint.startswith("Cannot make a secure (TLS) connection")


@needs_openssl
@pytest.mark.slow
@pytest.mark.parametrize("command", ["doctor", "run"])
async def test_the_commands_name_a_certificate_failure(fake, tmp_path, command):
    async with tls_server(tmp_path) as (url, _):
        code, said = await elf_bot(fake, tmp_path, command, DISCORD_API_URL=f"{url}/api/v10")

    assert (code, "Traceback" in said) == (1, False)
    assert "Cannot verify the TLS certificate of 127.0.0.1 (self" in said


@pytest.mark.parametrize("shards", [1, 16])
def test_a_day_of_crashing_every_second_stays_under_the_limit(shards):
    now, remaining, waits = 0, 1000, []
    while True:
        limits = discord.SessionStartLimits(
            total=1000, remaining=remaining, reset_after=(DAY - now) * 1000, max_concurrency=1
        )
        waits.append(seconds_to_wait(limits, shards))
        if (now := now + waits[-1] + 1) >= DAY:
            break
        remaining -= shards

    assert remaining >= 100
    assert not any(waits[: 500 // shards])
    assert max(waits) < 240 * shards


@pytest.mark.slow
async def test_the_process_waits_to_connect_and_can_be_stopped_meanwhile(fake, tmp_path):
    fake.gateway.identifies = 700
    bot = BotProcess(fake, tmp_path)
    starting = asyncio.create_task(bot.start())
    try:
        await until(lambda: "Only 300 of today's 1000 connections" in bot.log, 60)
        assert await bot.terminate() == 0
    finally:
        await bot.kill()
        await asyncio.gather(starting, return_exceptions=True)

    assert fake.gateway.identifies == 700
