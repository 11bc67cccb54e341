"""Requests through an interaction's token, which the global rate limit does not count.

They go through discord.py's webhook adapter, with its retries, but not through `Interaction`:
one of those holds the whole message that was clicked, and parses every message that comes back.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from bot.clock import Clock
from bot.delivery.faults import ALREADY_ANSWERED, NO_MORE_FOLLOW_UPS, OutOfReach, best_effort
from bot.discord_internals import Body, message_body, response_body, webhook_request
from bot.screens.parts import Form, Screen

NO_MENTIONS = discord.AllowedMentions.none()
TOKEN_SECONDS = 14 * 60  # a minute short of a token's life
MOST_FOLLOW_UPS = 5  # where the bot is not a member
EPHEMERAL = discord.MessageFlags(ephemeral=True).value
LOADING = discord.MessageFlags(loading=True).value

_Response = discord.InteractionResponseType
_HOLDING = (_Response.message_update, _Response.deferred_message_update)
_THINKING = _Response.deferred_channel_message
_DEAD = (10015, 10062, 50027)
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


@dataclass(slots=True)
class Allowance:
    """What a token may still do, where the bot is not a member."""

    may_post: bool  # or Discord makes each of its messages private
    follow_ups: int = MOST_FOLLOW_UPS


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    client: discord.Client
    interaction_id: int
    secret: str
    received_at: float | None = None  # by the monotonic clock, which no step disturbs
    _refusals: list[discord.HTTPException] = field(default_factory=list, compare=False)
    allowance: Allowance | None = field(default=None, compare=False, kw_only=True)
    clicked: int | None = field(default=None, compare=False, kw_only=True)  # a message's id

    @property
    def may_post(self) -> bool:
        return self.allowance is None or self.allowance.may_post

    def can_follow_up(self, clock: Clock) -> bool:
        return self.is_live(clock) and (self.allowance is None or self.allowance.follow_ups > 0)

    def age(self, clock: Clock) -> float:
        if self.received_at is None:
            return clock.now() - discord.utils.snowflake_time(self.interaction_id).timestamp()
        return clock.monotonic() - self.received_at

    def is_live(self, clock: Clock) -> bool:
        return self.age(clock) < TOKEN_SECONDS and not self._refusals

    @contextmanager
    def _unless_dead(self) -> Iterator[None]:
        """Around a request. Once Discord calls the token dead, that is raised without asking."""
        if self._refusals:
            raise self._refusals[0].with_traceback(None)
        try:
            yield
        except discord.HTTPException as error:
            if error.code in _DEAD:
                self._refusals.append(error)
            raise

    async def respond_by_editing(self, screen: Screen) -> None:
        await self._respond(_Response.message_update, screen, private=False)

    async def respond(self, screen: Screen, *, private: bool) -> "EditHandle":
        kind = _Response.channel_message
        receipt = await self._respond(kind, screen, private=private, with_response=1)
        if self.allowance and not private:
            self.allowance.may_post = not receipt["interaction"].get("response_message_ephemeral")
        return EditHandle(
            self, int(receipt["interaction"]["response_message_id"]), is_original=True
        )

    async def acknowledge(self, *, thinking: bool) -> None:
        """With `thinking`, a private message says so. Without it, nothing shows."""
        if thinking:
            await self._respond_with(_THINKING, data={"flags": EPHEMERAL})
        else:
            await self._respond_with(_Response.deferred_message_update)

    async def open_form(self, form: Form) -> None:
        await self._respond_with(_Response.modal, data=form.to_dict())

    async def follow_up(self, screen: Screen, *, private: bool) -> "EditHandle":
        return await self._send(message_body(**await _fields(screen, private=private)), private)

    async def say(self, text: str, mentions: discord.AllowedMentions) -> "EditHandle":
        return await self._send(message_body(text, allowed_mentions=mentions))

    async def request(self, method: str, path: str, body: Body | None = None, **query: int) -> Any:
        owner = self.interaction_id if path == _CALLBACK else self.client.application_id
        webhook = owner, self.secret
        with self._unless_dead():
            return await webhook_request(self.client, method, path, webhook, body, query)

    async def _respond(
        self, kind: _Response, screen: Screen, *, private: bool, **query: int
    ) -> Any:
        fields = await _fields(screen, private=private)
        body = response_body(type=kind.value, **fields)
        return await self._call_back(kind, body, **query)

    async def _respond_with(self, kind: _Response, **fields: object) -> None:
        await self._call_back(kind, Body({"type": kind.value, **fields}, None, None))

    async def _call_back(self, kind: _Response, body: Body, **query: int) -> Any:
        """An earlier answer came from a retry of this request, or from a second copy of the bot.

        That answer decides which message is "@original". If it is not the one that was meant, the
        token stays dead, or a hand could be written over a public message.
        """
        try:
            return await self.request("POST", _CALLBACK, body, **query)
        except discord.HTTPException as error:
            if error.code == ALREADY_ANSWERED and kind in (*_HOLDING, _THINKING):
                self._refusals.append(error)
                async with best_effort("see how an interaction was answered"):
                    if await self._was_answered_as(kind):
                        self._refusals.clear()
            raise

    async def _was_answered_as(self, kind: _Response) -> bool:
        live = replace(self, _refusals=[])
        original = await live.request("GET", f"{_WEBHOOK}/messages/@original")
        if kind in _HOLDING:
            return int(original["id"]) == self.clicked
        return bool(original["flags"] & LOADING and original["flags"] & EPHEMERAL)

    async def _send(self, body: Body, private: bool = False) -> "EditHandle":
        with self._counting_a_follow_up():
            message = await self.request("POST", _WEBHOOK, body, wait=1, with_components=1)
        handle = EditHandle(self, int(message["id"]), is_original=False)
        if self.allowance and not private and message.get("flags", 0) & EPHEMERAL:
            self.allowance.may_post = False
            await handle.delete()
            raise OutOfReach
        return handle

    @contextmanager
    def _counting_a_follow_up(self) -> Iterator[None]:
        if allowance := self.allowance:
            if not allowance.follow_ups:
                raise OutOfReach
            allowance.follow_ups -= 1
        try:
            yield
        except discord.HTTPException as error:
            if allowance and error.code == NO_MORE_FOLLOW_UPS:  # a retry was counted twice
                allowance.follow_ups = 0
            raise


@dataclass(frozen=True, slots=True)
class EditHandle:
    """A message that a token can reach. A private one can be reached in no other way."""

    token: Token
    message_id: int | None
    is_original: bool  # the message that was clicked, or that was the response

    async def edit(self, screen: Screen) -> int:
        body = message_body(**await _fields(screen, private=False))
        return int((await self.token.request("PATCH", self._path, body, with_components=1))["id"])

    async def delete(self) -> None:
        async with best_effort("delete a message"):
            await self.token.request("DELETE", self._path)

    @property
    def _path(self) -> str:
        return f"{_WEBHOOK}/messages/{'@original' if self.is_original else self.message_id}"


async def _fields(screen: Screen, *, private: bool) -> dict[str, Any]:
    return {
        "view": screen,
        "attachments": await screen.uploads(),
        "flags": discord.MessageFlags(ephemeral=private),
        "allowed_mentions": NO_MENTIONS,
    }
