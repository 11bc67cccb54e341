"""Every use of a part of discord.py that it does not document.

tests/test_internals.py fails when an upgrade moves one, and pyproject.toml holds the minor version.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractAsyncContextManager, suppress
from math import inf
from typing import Any

import aiohttp
import discord
from discord import app_commands, ui
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, MultipartParameters, Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params
from yarl import URL

BUCKET_SECONDS, BUCKETS_BETWEEN_SWEEPS = 5, 64
ENTRY_POINT = 4  # the type of command that launches an Activity
SET_BY_DISCORD = ("application_id", "version", "name_localized", "description_localized")

Body = MultipartParameters
message_body = handle_message_parameters
response_body = interaction_message_response_params


class CachedLayout(ui.LayoutView):
    """Builds its payload once, where discord.py would build it for every use."""

    _payload: list[dict[str, Any]] | None = None

    def payload(self) -> list[dict[str, Any]]:
        self._payload = self._payload or super().to_components()  # type: ignore[no-untyped-call]
        return self._payload

    def to_components(self) -> list[dict[str, Any]]:
        return self.payload()


def unlink(items: Iterable[ui.Item[Any]]) -> None:
    """Each points back at what holds it, so only the garbage collector could free them."""
    for item in items:
        item._view = item._parent = None


def use_addresses(api: str | None, gateway: str | None) -> None:
    """For the whole process, and before login."""
    if api:
        Route.BASE = api
    if gateway:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)


def trace_requests(client: discord.Client, trace: aiohttp.TraceConfig) -> None:
    """For a client that was made without `http_trace=`, and has not logged in."""
    client.http.http_trace = trace


def gateway_parsers(client: discord.Client) -> dict[str, Callable[[Any], None]]:
    """By event name. Replacing one changes what the client does with that event."""
    return client._connection.parsers


def gateway_silence(client: discord.AutoShardedClient, shard: int) -> float:
    """Seconds since the shard last received anything. Infinite while it has no connection."""
    info = client.get_shard(shard)
    if info and not isinstance(info._parent.ws, DiscordWebSocket):
        return 0  # a simulator's
    keep_alive = info._parent.ws._keep_alive if info else None
    return time.perf_counter() - keep_alive._last_recv if keep_alive else inf


async def send_heartbeat(client: discord.AutoShardedClient, shard: int) -> None:
    """Out of turn. Discord acknowledges it at once, which proves that the connection is alive."""
    if (info := client.get_shard(shard)) and (keep_alive := info._parent.ws._keep_alive):
        with suppress(discord.ConnectionClosed, aiohttp.ClientError, OSError):
            await info._parent.ws.send_heartbeat(keep_alive.beat())


async def recommended_shards(client: discord.Client) -> int:
    return (await client.http.get_bot_gateway())[0]


async def fetch_registration(token: str) -> tuple[str, Mapping[str, Any], list[Any]]:
    """The bot's name, then its application and its commands unparsed, however odd they are."""
    http = HTTPClient(asyncio.get_running_loop())
    try:
        user = await http.static_login(token)
        application = await http.application_info()
        return user["username"], application, await http.get_global_commands(application["id"])
    finally:
        await http.close()


def declared_commands(
    cog: type[commands.Cog],
) -> list[app_commands.Group | app_commands.Command[Any, ..., Any]]:
    return cog.__cog_app_commands__


async def command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[dict[str, Any]]:
    """What `tree.sync()` would send."""
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def entry_points(client: discord.Client) -> list[dict[str, Any]]:
    """Discord makes one when Activities are switched on, and refuses a sync that leaves it out."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    return [
        {key: value for key, value in command.items() if key not in SET_BY_DISCORD}
        for command in await client.http.request(route, params={"with_localizations": "true"})
        if command.get("type") == ENTRY_POINT
    ]


async def overwrite_commands(client: discord.Client, payloads: list[dict[str, Any]]) -> None:
    """As `tree.sync()`, which can send only the kinds of command that discord.py knows."""
    await client.http.bulk_upsert_global_commands(client.application_id or 0, payloads)


def limit_requests(client: discord.Client, limiter: AbstractAsyncContextManager[object]) -> None:
    """Each request with the bot's own token enters `limiter` first."""
    request = client.http.request

    async def limited(*arguments: Any, **options: Any) -> Any:
        async with limiter:
            return await request(*arguments, **options)

    client.http.request = limited  # type: ignore[method-assign]


def forget_buckets_sooner(client: discord.Client) -> None:
    """discord.py keeps each channel's for five minutes, and walks them all to add another."""
    http = client.http

    def forget() -> None:
        if len(http._buckets) % BUCKETS_BETWEEN_SWEEPS == 0:
            stale = asyncio.get_running_loop().time() - BUCKET_SECONDS
            for key, bucket in list(http._buckets.items()):
                busy = bucket.outgoing or bucket._pending_requests
                if not busy and max(bucket._last_request, bucket.expires or 0) < stale:
                    del http._buckets[key]

    http._try_clear_expired_ratelimits = forget  # type: ignore[method-assign]


async def webhook_request(
    client: discord.Client,
    method: str,
    path: str,
    webhook: tuple[int | None, str],
    body: Body | None,
    query: dict[str, int],
) -> Any:
    """With discord.py's retries, but without parsing the answer. `webhook` is an id and a token."""
    route = Route(method, path, webhook_id=webhook[0], webhook_token=webhook[1])
    # The adapter queues by this, so an edit would wait behind a rate-limited follow-up.
    route.webhook_token = f"{method} {route.url}"
    return await async_context.get().request(
        route,
        getattr(client.http, "_HTTPClient__session"),  # noqa: B009 (a mangled name)
        params=query,
        **(body._asdict() if body else {}),
    )
