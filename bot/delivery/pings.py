"""Edits notify nobody, so a player who keeps the table waiting is pinged, until they move."""

from dataclasses import dataclass

import discord

from bot.delivery.faults import best_effort
from bot.locales import catalog
from bot.screens import notices
from bot.storage.messages import MessageStore
from bot.tables.terms import Call, Ping
from bot.tables.views import AnyView

START_LINGERS = 8  # prompts, since deleting a ping takes its notification away


@dataclass(slots=True)
class _Nudge:
    prompt: int
    message_id: int | None = None


class Pings:
    def __init__(self, client: discord.Client, store: MessageStore) -> None:
        self._client = client
        self._store = store
        self._nudges: dict[int, _Nudge] = {}

    async def send(self, ping: Ping, view: AnyView) -> None:
        linger = START_LINGERS if ping.call is Call.BEGUN else 0
        old, nudge = self._nudges.get(view.id), _Nudge(view.prompt + linger)
        self._nudges[view.id] = nudge
        await self._delete(view, old.message_id if old else None)
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(user) for user in ping.users]
        async with best_effort("ping a player"):
            text = notices.ping(ping, view, catalog())
            message = await self._channel(view).send(text, allowed_mentions=allowed)
            if self._nudges.get(view.id) is nudge:
                nudge.message_id = message.id
                await self._store.place_ping(view.id, message.id)
            else:  # they moved while it was on its way
                await self._delete(view, message.id)

    async def clear_answered(self, view: AnyView) -> None:
        nudge = self._nudges.get(view.id)
        if nudge and (nudge.prompt < view.prompt or not view.status.is_open):
            del self._nudges[view.id]
            await self._delete(view, nudge.message_id)

    async def adopt_left_over(self, view: AnyView) -> None:
        """After a restart, take over the ping that the last process left."""
        ping_id = (await self._store.placement(view.id)).ping_id
        if ping_id and view.id not in self._nudges:
            self._nudges[view.id] = _Nudge(view.prompt, ping_id)

    async def _delete(self, view: AnyView, message_id: int | None) -> None:
        if message_id:
            async with best_effort("delete a ping"):
                await self._channel(view).get_partial_message(message_id).delete()
            await self._store.place_ping(view.id, None)

    def _channel(self, view: AnyView) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(view.channel, guild_id=view.guild)
