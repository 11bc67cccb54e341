"""Where the bot has only tokens, it asks no more of them than Discord allows."""

import re
from collections import Counter

from tests.wire.faults import Fault
from tests.wire.interactions import MOST_FOLLOW_UPS, REPLY, THINK
from tests.wire.messages import EPHEMERAL


class TokenRules:
    def __init__(self, world, channels):
        self.world = world
        self.channels = channels  # the ids of those where the bot has only tokens
        self._doubled = Counter()  # by token
        self._last_token, self._errors = None, 0

    def on_request(self, call):
        self._note_doubled()
        if (named := re.match(r"/channels/(\d+)", call.path)) and int(named[1]) in self.channels:
            yield f"{call.method} {call.path} was sent with the bot's token"
        family, *rest = call.path.strip("/").split("/")
        if call.method != "POST" or family not in ("interactions", "webhooks"):
            return
        interaction = self.world.interactions.get(rest[1])
        if interaction is None or (channel := interaction.channel.id) not in self.channels:
            return
        if family == "webhooks":
            self._last_token = token = interaction.token
            if len(interaction.followups) - self._doubled[token] >= MOST_FOLLOW_UPS:
                yield f"a token was asked for a sixth follow-up in channel {channel}"
        if interaction.forced_private and _posts_in_public(family, call.body):
            yield f"a public message was forced private in channel {channel}"

    def _note_doubled(self):
        """After a 5xx discord.py sends a follow-up again, and the bot cannot count that one.

        A request's fault is drawn as it arrives, so a new one is the last request's.
        """
        errors = self.world.faults.injected[Fault.ERROR_AFTER]
        if self._last_token and errors > self._errors:
            self._doubled[self._last_token] += 1
        self._last_token, self._errors = None, errors


def _posts_in_public(family, body):
    if family == "interactions":
        if body["type"] not in (REPLY, THINK):
            return False
        body = body.get("data") or {}
    return not (body.get("flags") or 0) & EPHEMERAL
