"""The fake's bad days, seen through plain HTTP."""

import asyncio
import time
from random import Random
from types import SimpleNamespace

import aiohttp
import pytest

from tests.wire import FakeDiscord, limits, until
from tests.wire.faults import Fault
from tests.wire.gateway import IDENTIFY, RESUME


@pytest.fixture
async def fake():
    async with FakeDiscord() as fake:
        yield fake


@pytest.fixture
def channel(fake):
    return fake.add_guild("Grove").add_channel("games")


@pytest.fixture
async def http(fake):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {fake.token}"}) as http:
        yield http


@pytest.fixture
def call(fake, http):
    async def call(method, path, body=None):
        async with http.request(method, fake.env["DISCORD_API_URL"] + path, json=body) as response:
            await response.read()
            return response

    return call


@pytest.fixture
def send(call, channel):
    def send(text="Hi", to=channel):
        body = {"content": text, "allowed_mentions": {"parse": []}}
        return call("POST", f"/channels/{to.id}/messages", body)

    return send


def texts(channel):
    return [message["content"] for message in channel.messages()]


async def test_latency_reorders_both_requests_and_their_responses(fake, channel, send):
    fake.faults.latency = 0.05
    sent, acknowledged = [str(number) for number in range(20)], []

    async def send_and_note(text):
        await send(text)
        acknowledged.append(text)

    await asyncio.gather(*map(send_and_note, sent))

    assert sent != texts(channel) != acknowledged
    assert sorted(sent) == sorted(texts(channel))


async def test_the_seed_decides_which_requests_fail(fake, send):
    async def statuses(seed):
        fake.faults.chance, fake.faults.rate, fake.faults.hang_seconds = Random(seed), 0.5, 0
        for _ in range(20):
            await asyncio.gather(send(), return_exceptions=True)
        return [request.status for request in fake.requests[-20:]]

    assert await statuses(1) == await statuses(1) != await statuses(2)


async def test_a_channel_has_its_own_bucket_which_refills(fake, channel, send, monkeypatch):
    fake.limits.enforced = True

    responses = [await send() for _ in range(6)]

    assert [r.headers["X-RateLimit-Remaining"] for r in responses] == list("432100")
    assert [r.status for r in responses] == [200] * 5 + [429]
    assert "Via" in responses[-1].headers
    assert (await send(to=channel.guild.add_channel("other"))).status == 200
    later = time.monotonic() + (await responses[-1].json())["retry_after"]
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: later, time=time.time))
    assert (await send()).status == 200


async def test_the_global_limit_spares_interactions(fake, call, monkeypatch):
    monkeypatch.setattr(limits, "GLOBAL", (50, 60))
    fake.limits.enforced = True

    responses = [await call("GET", "/users/@me") for _ in range(51)]

    assert [r.status for r in responses] == [200] * 50 + [429]
    assert (await responses[-1].json())["global"]
    assert (await call("POST", "/interactions/1/none/callback")).status == 404
    assert (await call("POST", "/webhooks/1/none")).status == 401


@pytest.mark.parametrize(
    ("fault", "statuses", "applied"),
    [
        (Fault.RATE_LIMIT, [429], []),
        (Fault.ERROR_BEFORE, range(500, 505), []),
        (Fault.ERROR_AFTER, range(500, 505), ["Hi"]),
    ],
)
async def test_a_trap_spoils_one_request(fake, channel, send, fault, statuses, applied):
    fake.faults.trap(fault, "POST /channels")

    assert (await send()).status in statuses
    assert texts(channel) == applied
    assert (await send()).status == 200


@pytest.mark.parametrize(
    ("fault", "applied"), [(Fault.DROP_BEFORE, []), (Fault.DROP_AFTER, ["Hi"])]
)
async def test_a_dropped_connection_has_no_response(fake, channel, send, fault, applied):
    fake.faults.trap(fault, "POST")

    with pytest.raises(aiohttp.ClientConnectionError):
        await send()
    assert texts(channel) == applied


@pytest.mark.parametrize(
    ("fault", "applied"), [(Fault.HANG_BEFORE, []), (Fault.HANG_AFTER, ["Hi"])]
)
async def test_a_hung_request_waits_and_is_then_dropped(fake, channel, send, call, fault, applied):
    trap = fake.faults.trap(fault, "POST")
    sending = asyncio.create_task(send())
    await until(lambda: trap.sprung)

    assert (await call("GET", "/users/@me")).status == 200
    assert not sending.done()
    trap.released.set()
    with pytest.raises(aiohttp.ClientConnectionError):
        await sending
    assert texts(channel) == applied


async def test_a_request_can_be_overtaken(fake, channel, send):
    trap = fake.faults.trap(Fault.OVERTAKEN, "POST")
    first = asyncio.create_task(send("first"))
    await until(lambda: trap.sprung)

    await send("second")
    trap.released.set()
    await first

    assert texts(channel) == ["second", "first"]


@pytest.mark.parametrize(("repeat", "replayed"), [(0, []), (9, ["MESSAGE_CREATE"])])
async def test_a_resume_brings_a_missed_deletion_and_perhaps_old_events(
    fake, channel, http, repeat, replayed
):
    moderator = channel.guild.add_member("Mod", moderator=True)

    async def events(socket, last):
        frames = []
        while not frames or frames[-1].get("t") != last:
            frames.append(await socket.receive_json(timeout=10))
        return frames[1:] if frames[0].get("t") is None else frames

    async with http.ws_connect(fake.gateway.url) as socket:
        await socket.send_json({"op": IDENTIFY, "d": {"token": fake.token, "intents": 1 << 9}})
        (ready,) = await events(socket, "READY")
        message = await channel.guild.add_member("Ada").say(channel, "Hi")
        (created,) = await events(socket, "MESSAGE_CREATE")
        await asyncio.gather(fake.gateway.disconnect(repeat), socket.receive())
    await moderator.delete(message)
    async with http.ws_connect(fake.gateway.url) as socket:
        resume = {"token": fake.token, "session_id": ready["d"]["session_id"], "seq": created["s"]}
        await socket.send_json({"op": RESUME, "d": resume})
        frames = await events(socket, "RESUMED")

    assert [frame["t"] for frame in frames] == [*replayed, "MESSAGE_DELETE", "RESUMED"]
    assert texts(channel) == []
