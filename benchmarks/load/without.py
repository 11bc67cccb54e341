"""`elf-bot` with one optimisation switched off: python -m benchmarks.load.without NAME run"""

import asyncio
import functools
import gc
import sys
from collections.abc import Callable
from math import inf
from pkgutil import resolve_name
from typing import Any
from unittest.mock import patch

import discord

SCREENS = ("bot.screens", "bot.locales", "bot.games")


def _nothing(*_: object) -> None:
    return None


def _without_text_caches() -> None:
    """Before any screen is imported."""
    lru_cache = functools.lru_cache

    def unless_text(maxsize: Any = 128, typed: bool = False) -> Any:
        if not isinstance(maxsize, int):
            return lru_cache(maxsize, typed)
        return lambda f: f if f.__module__.startswith(SCREENS) else lru_cache(maxsize, typed)(f)

    patch("functools.lru_cache", unless_text).start()


def _without_shared_views() -> None:
    views = resolve_name("bot.tables.build_view")
    seen_by = views._as_seen_by

    def afresh(table: Any, public: Any, user: int | None) -> Any:
        return public if user is None else seen_by(table, views._public(table), user)

    views._as_seen_by, views.cache = afresh, lambda build: build


def _without_raw_requests() -> None:
    """As discord.py's own methods do, it asks for each message back and parses it."""
    tokens = resolve_name("bot.delivery.tokens")
    request = tokens.webhook_request

    async def parsing(client: Any, method: str, path: str, *rest: Any) -> Any:
        *others, query = rest
        query = query | ({"with_response": 1} if path.endswith("callback") else {})
        answer = await request(client, method, path, *others, query)
        message = answer and answer.get("resource", {}).get("message", answer)
        if message and "channel_id" in message:
            channel = client.get_partial_messageable(int(message["channel_id"]))
            discord.Message(state=client._connection, channel=channel, data=message)
        return answer

    tokens.webhook_request = parsing


async def _fetch_by_engine(sqlite: Any, query: Any, values: dict[str, Any]) -> Any:
    async with sqlite.engine.connect() as connection:
        return list(await connection.execute(query, values))


async def _transact_by_engine(sqlite: Any, writes: list[Any]) -> None:
    async with sqlite.engine.connect() as connection:
        await sqlite.begin(connection)
        try:
            for write in writes:
                await connection.execute(write.statement, list(write.rows))
            await connection.commit()
        finally:
            await connection.rollback()


async def _commit_singly(writer: Any) -> None:
    while writer._waiting:
        await writer._commit([writer._waiting.pop(0)])


async def _draw_at_once(screen: Any) -> Any:
    return screen.files()


def _setting(values: dict[str, object]) -> Callable[[], None]:
    def switch_off() -> None:
        for name, value in values.items():
            patch(name, value).start()

    return switch_off


_SQLITE, _RECENT = "bot.storage.engine.sqlite.Sqlite", "bot.tables.recent.RecentTables"

SWITCHES: dict[str, Callable[[], None]] = {
    "nothing": _nothing,
    "recent-tables": _setting({f"{_RECENT}.keep": _nothing}),
    "shared-views": _without_shared_views,
    "text-caches": _without_text_caches,
    "unlinking": _setting({"bot.screens.parts.unlink": _nothing}),
    "cached-payload": _setting(
        {"bot.discord_internals.CachedLayout.payload": discord.ui.LayoutView.to_components}
    ),
    "raw-requests": _without_raw_requests,
    "gateway-filter": _setting({"bot.delivery.gateway_filter.filter_events": _nothing}),
    "bucket-sweep": _setting({"bot.discord_internals.forget_buckets_sooner": _nothing}),
    "one-hop": _setting(
        {f"{_SQLITE}.fetch": _fetch_by_engine, f"{_SQLITE}.transact": _transact_by_engine}
    ),
    "uvloop": _setting({"bot.ops.serve.fastest_loop": asyncio.new_event_loop}),
    "rare-collections": _setting(
        {"bot.ops.serve.SHORT_COLLECTIONS_TO_A_LONG": gc.get_threshold()[1]}
    ),
    "timers-in-turn": _setting({"bot.tables.service.TICKS_IN_TURN": 1}),
    "shared-commits": _setting({"bot.storage.engine.writer.Writer._work": _commit_singly}),
    "early-acknowledgement": _setting({"bot.services.ACKNOWLEDGE_QUEUED_AFTER": 1.5}),
    "move-queue": _setting({"bot.services.MOVES_AT_ONCE": 10**6}),
    "connection-pool": _setting({"bot.ops.serve.CONNECTIONS": 10**6}),
    "log-thread": _setting({"bot.long_work.LONG_LOG": inf}),
    "log-cache": _setting({"bot.tables.game_log.REMEMBERED_SECONDS": 0}),
    "drawing-thread": _setting({"bot.screens.parts.Screen.uploads": _draw_at_once}),
    "quick-switching": _setting({"bot.ops.serve.SWITCH_SECONDS": sys.getswitchinterval()}),
}

if __name__ == "__main__":
    SWITCHES[sys.argv.pop(1)]()
    resolve_name("bot.cli:main")(prog_name="elf-bot")
