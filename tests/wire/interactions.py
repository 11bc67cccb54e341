"""The life of an interaction: its dispatch, its one response, and its token's messages."""

import asyncio
import time
from contextlib import suppress

from tests.wire import messages
from tests.wire.clock import snowflake
from tests.wire.errors import Error, Refused
from tests.wire.installs import ON_ACCOUNT, ON_SERVER
from tests.wire.messages import EPHEMERAL, LOADING

COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
REPLY, THINK, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
MOST_FOLLOW_UPS = 5  # where only somebody's account has the app
TOKEN_LENGTH = 214  # about that of Discord's


class Interaction:
    def __init__(self, kind, member, channel, owners, source=None):
        self.world = member.world
        self.id = snowflake()
        self.token = f"token-{self.id}-".ljust(TOKEN_LENGTH, "x")
        self.kind = kind
        self.member = member
        self.channel = channel
        self.owners = owners
        self.forced_private = channel.forces_private(member)
        # However stale the copy that was clicked, Discord sends the bot the message as it is now.
        self.source = source and (channel.find(source["id"]) or source)
        self.response_type = None
        self.modal = None
        self.answers = 0
        self.followups = []
        self.latency = None
        self.faults = []  # those injected into its callback
        self.refusals = []  # Discord's words for each callback that it refused
        self.custom_id = None
        self.sent_at = None
        self._original_id = None
        self._answer = None

    @property
    def answered(self):
        return self.response_type is not None

    @property
    def original(self):
        """The @original message as it is now, if there is one."""
        return self.channel.find(self._original_id)

    async def send(self, data):
        self.sent_at = time.monotonic()
        self._answer = asyncio.get_running_loop().create_future()
        self.custom_id = data.get("custom_id")
        self.world.interactions.put(self.token, self)
        self.world.on_interaction(self)
        self.world.gateway.announce("INTERACTION_CREATE", self.channel.guild, self._payload(data))
        with suppress(TimeoutError):
            async with asyncio.timeout(self.world.answer_seconds):
                await self._answer
        return self

    def count_attempt(self):
        self.answers += 1
        if self.answered:
            raise Refused(Error.ALREADY_ANSWERED)
        if time.monotonic() - self.sent_at >= self.world.answer_seconds:
            raise Refused(Error.UNKNOWN_INTERACTION)

    def respond(self, kind, data):
        """Apply the response, and return the body that `with_response` asks for."""
        if kind == REPLY:
            message = self._post(messages.composed(self.channel, self.world.bot_user, data))
        elif kind == THINK:
            flags = LOADING | (data.get("flags") or 0) & EPHEMERAL
            message = self._post(messages.blank(self.channel, self.world.bot_user, flags))
        elif kind == DEFER_UPDATE and self.source:
            message = self.source
        elif kind == UPDATE and self.source:
            message = self.edit(self.channel.require(self.source["id"]), data)
        elif kind == MODAL and self.kind != MODAL_SUBMIT:
            message = None
            self.modal = data | {"components": messages.numbered(data["components"])}
        else:
            raise Refused(Error.INVALID_FORM, f"type {kind} cannot answer this interaction")

        self.response_type = kind
        self.latency = time.monotonic() - self.sent_at
        self._original_id = message and message["id"]
        if not self._answer.done():
            self._answer.set_result(None)
        self.world.on_response(self)
        return self._receipt(message)

    def follow_up(self, body):
        if str(ON_SERVER) not in self.owners and len(self.followups) >= MOST_FOLLOW_UPS:
            raise Refused(Error.TOO_MANY_FOLLOW_UPS)
        original = self.original
        if self.response_type == THINK and original and original["flags"] & LOADING:
            message = self.edit(original, body)
        else:
            message = self._post(messages.composed(self.channel, self.world.bot_user, body))
        self.followups.append(message)
        return message

    def message(self, message_id):
        """A message that this interaction's token can reach."""
        if message_id in ("@original", self._original_id):
            return self.channel.require(self._original_id)
        if all(followup["id"] != message_id for followup in self.followups):
            raise Refused(Error.UNKNOWN_MESSAGE)
        return self.channel.require(message_id)

    def edit(self, message, body):
        return self.channel.replace(messages.edited(self.channel, message, body))

    def _post(self, message):
        application_id = str(self.world.application_id)
        message.update(webhook_id=application_id, application_id=application_id)
        if self.forced_private:
            message["flags"] |= EPHEMERAL
        if str(ON_ACCOUNT) in self.owners:
            message["interaction_metadata"] = {
                "id": str(self.id),
                "type": self.kind,
                "user": self.member.user,
                "authorizing_integration_owners": self.owners,
            }
        return self.channel.add(message, viewer=self.member)

    def _receipt(self, message):
        interaction = {"id": str(self.id), "type": self.kind}
        resource = {"type": self.response_type}
        if message:
            interaction["response_message_id"] = message["id"]
            interaction["response_message_loading"] = bool(message["flags"] & LOADING)
            interaction["response_message_ephemeral"] = bool(message["flags"] & EPHEMERAL)
        if self.response_type in (REPLY, THINK, UPDATE):
            resource["message"] = message
        return {"interaction": interaction, "resource": resource}

    def _payload(self, data):
        payload = {
            "id": str(self.id),
            "application_id": str(self.world.application_id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload_for(self.member),
            "context": self.channel.context,
            "authorizing_integration_owners": self.owners,
            "app_permissions": str(self.channel.app_permissions_for(self.member)),
            "locale": self.member.locale,
            "entitlements": [],
            "attachment_size_limit": 10 * 2**20,
        }
        if self.source:
            payload["message"] = self.source
        guild = self.channel.guild
        if guild is None:
            return payload | {"user": self.member.user}
        return payload | {
            "member": self.member.payload(),
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
        }
