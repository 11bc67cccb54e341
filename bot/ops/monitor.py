"""/health and /metrics, for an operator's monitoring. Neither names a player or a server."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import discord
import prometheus_client as prometheus
from aiohttp import web

from bot.app import ElfBot
from bot.settings import StartupError
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

OVERDUE_SECONDS = 10
BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)


class Monitor:
    def __init__(self, bot: ElfBot, trace: aiohttp.TraceConfig) -> None:
        """`trace` is the one that the bot was made with, and it has not logged in yet."""
        self._bot = bot
        self._registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        self._response = prometheus.Histogram(
            "elf_response_seconds",
            "From Discord's stamp on an interaction until it had taken the response",
            buckets=BUCKETS,
            registry=registry,
        )
        self._errors = prometheus.Counter(
            "elf_discord_errors", "Requests that failed", ["status"], registry=registry
        )
        self._gauges = {
            name: prometheus.Gauge(f"elf_{name}", about, registry=registry)
            for name, about in (
                ("open_tables", "Lobbies and games on this process's shards"),
                ("overdue_deadlines", f"Tables whose clock is over {OVERDUE_SECONDS} s late"),
                ("shards_down", "Shards of this process that are not serving"),
            )
        }
        trace.on_request_end.append(self._request_ended)
        trace.on_request_exception.append(self._request_failed)

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        await (runner := web.AppRunner(app, access_log=None)).setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                advice = "Change MONITOR_PORT or MONITOR_HOST."
                raise StartupError(f"Cannot listen on {host}:{port}: {error}. {advice}") from None
            log.info("Health and metrics are on %s:%d", host, runner.addresses[0][1])
            yield
        finally:
            await runner.cleanup()

    async def _health(self, _: web.Request) -> web.Response:
        figures = await self._figures()
        well = bool(figures) and not (figures["shards_down"] or figures["overdue_deadlines"])
        body = {"healthy": well, "database": bool(figures), **figures}
        return web.json_response(body, status=200 if well else 503)

    async def _metrics(self, _: web.Request) -> web.Response:
        figures = await self._figures()
        for name, gauge in self._gauges.items():
            gauge.set(figures.get(name, float("nan")))
        body = prometheus.generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": prometheus.CONTENT_TYPE_LATEST})

    async def _figures(self) -> dict[str, int]:
        """Empty if the database does not answer."""
        services, shards = self._bot.services, self._bot.owned
        store, late = services.tables.store, services.clock.now() - OVERDUE_SECONDS
        try:
            return {
                "open_tables": await store.count_open(shards),
                "overdue_deadlines": len(await store.due(late, shards)),
                "shards_down": len(shards.ids - self._bot.recovery.serving.ids),
            }
        except StorageError:
            return {}

    async def _request_ended(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if end.response.status >= 400:
            self._errors.labels(end.response.status).inc()
        elif end.url.name == "callback":
            clicked_at = discord.utils.snowflake_time(int(end.url.parts[-3])).timestamp()
            self._response.observe(max(0, self._bot.services.clock.now() - clicked_at))

    async def _request_failed(self, *_: object) -> None:
        self._errors.labels("no answer").inc()
