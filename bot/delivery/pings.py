"""Edits notify nobody, so a player who keeps the table waiting is pinged, until they move."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

import discord
from cachetools import LRUCache, TTLCache

from bot.clock import Clock
from bot.delivery import channels
from bot.delivery.faults import best_effort
from bot.delivery.message_state import HANDLES_REMEMBERED
from bot.delivery.tokens import EditHandle
from bot.locales import catalog
from bot.screens import notices
from bot.storage.queries.messages import MessageStore
from bot.tables.types import Call, Pace, Ping
from bot.tables.views import AnyView

# Deleting a ping takes its notification away, so the one that says a game has begun stays a while.
START_SECONDS = 15
START_LINGERS = 8  # prompts, at the slow pace
ROLES_REMEMBERED = 1000
ROLE_PING_SECONDS = 600


@dataclass(slots=True)
class _SentPing:
    prompt: float  # the last during which it is shown
    message_id: int | None = None


class Pings:
    def __init__(self, client: discord.Client, store: MessageStore, clock: Clock) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._sent: dict[int, _SentPing] = {}
        self._handles: LRUCache[int, EditHandle] = LRUCache(HANDLES_REMEMBERED)
        self._pinged_roles: TTLCache[int, None] = TTLCache(
            ROLES_REMEMBERED, ROLE_PING_SECONDS, timer=clock.monotonic
        )

    async def notify(self, ping: Ping, view: AnyView, handle: EditHandle | None = None) -> None:
        if view.place.tokens_only and not handle:
            return
        linger = 0.0
        if ping.call is Call.BEGUN:
            linger = START_LINGERS if view.pace is Pace.SLOW else inf
        old, sent = self._sent.get(view.id), _SentPing(view.prompt + linger)
        self._sent[view.id] = sent
        await self._delete(view, old.message_id if old else None)
        async with best_effort("ping a player"):
            message_id = await self._post(ping, view, handle)
            if self._sent.get(view.id) is sent:
                sent.message_id = message_id
                await self._store.place_ping(view.id, message_id)
            else:  # they moved while it was on its way
                await self._delete(view, message_id)

    async def clear_answered(self, view: AnyView) -> None:
        sent = self._sent.get(view.id)
        # After a long pause there may be no token to delete it with.
        is_moot = not view.status.is_open or (view.paused and view.place.tokens_only)
        if sent and (sent.prompt < view.prompt or is_moot):
            del self._sent[view.id]
            await self._delete(view, sent.message_id)

    async def clear_start(self, view: AnyView) -> None:
        """By the clock, so that it costs no move a request and leaves the screen to the game."""
        await self._clock.sleep(START_SECONDS)
        if (sent := self._sent.get(view.id)) and sent.prompt == inf:
            del self._sent[view.id]
            await self._delete(view, sent.message_id)

    async def adopt_left_over(self, view: AnyView) -> None:
        """After a restart, take over the ping that the last process left."""
        ping_id = (await self._store.placement(view.id)).ping_id
        if ping_id and view.id not in self._sent:
            self._sent[view.id] = _SentPing(view.prompt, ping_id)

    async def announce_lobby(
        self,
        view: AnyView,
        role: int | None,
        host: int | None,
        handle: EditHandle | None = None,
        parent: int | None = None,
    ) -> None:
        """A role is pinged in `parent`, if the lobby is in a thread, and not often."""
        words = catalog(view.language)
        if host:  # a mention is what adds them to a new thread
            async with best_effort("add the host to a thread"):
                text = notices.lobby_open(view, None, host, words)
                await self._say(view.channel, text, mentioning([host], []), handle)
        if role:
            text = (
                notices.lobby_open_in_thread(view, role, words)
                if parent
                else notices.lobby_open(view, role, None, words)
            )
            await self.ping_role(parent or view.channel, role, text, handle)

    async def ping_role(
        self, channel: int, role: int, text: str, handle: EditHandle | None = None
    ) -> None:
        if role not in self._pinged_roles:
            self._pinged_roles[role] = None
            async with best_effort("ping a role"):
                await self._say(channel, text, mentioning([], [role]), handle)

    async def _post(self, ping: Ping, view: AnyView, handle: EditHandle | None) -> int | None:
        text = notices.ping(ping, view, catalog(view.language))
        said = await self._say(view.channel, text, mentioning(ping.users, []), handle)
        if isinstance(said, int):
            return said
        self._handles[view.id] = said
        return said.message_id

    async def _say(
        self,
        channel_id: int,
        text: str,
        mentions: discord.AllowedMentions,
        handle: EditHandle | None,
    ) -> EditHandle | int:
        if handle:
            return await handle.token.say(text, mentions)
        channel = self._client.get_partial_messageable(channel_id)
        return (await channel.send(text, allowed_mentions=mentions)).id

    async def _delete(self, view: AnyView, message_id: int | None) -> None:
        if message_id:
            channel = channels.of(self._client, view.channel, tokens_only=view.place.tokens_only)
            await channels.delete(
                channel, message_id, self._handles.pop(view.id, None), self._clock
            )
            await self._store.place_ping(view.id, None)


def mentioning(users: Iterable[int | None], roles: Iterable[int | None]) -> discord.AllowedMentions:
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in users if user]
    allowed.roles = [discord.Object(role) for role in roles if role] or False
    return allowed
