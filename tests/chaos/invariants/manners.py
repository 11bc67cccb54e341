"""The bot treats Discord as it must: scarce follow-ups, dead tokens, form ids and reposts."""

import time
from collections import defaultdict, deque

from bot.delivery.faults import PATIENCE_SECONDS
from tests.support.shown import Shown
from tests.wire.clock import Expiring
from tests.wire.messages import EPHEMERAL

MOST_REPOSTS, WITHIN_SECONDS = 4, 30


class Manners:
    def __init__(self, world, tokens_only=()):
        self.world = world
        self.tokens_only = tokens_only  # the channels where nothing else can post
        self._only_tokens = set()
        self._dead_since = {}
        self._forms = Expiring(seconds=600)
        self._deletions = defaultdict(lambda: deque(maxlen=MOST_REPOSTS + 1))

    def on_interaction(self, interaction):
        if interaction.channel.id in self.tokens_only:
            self._only_tokens.add(interaction.token)

    def on_request(self, call):
        family, *rest = call.path.strip("/").split("/")
        if family != "webhooks":
            return
        token = rest[1]
        is_public = call.method == "POST" and not call.body.get("flags", 0) & EPHEMERAL
        if is_public and not Shown(call.body).is_placeholder and token not in self._only_tokens:
            yield "a follow-up was spent on a public message"
        if self.world.interactions.get(token) is None:
            # Until then, it may be a request that was already on its way.
            since = self._dead_since.setdefault(token, time.monotonic())
            if time.monotonic() - since > PATIENCE_SECONDS:
                yield "a dead token was tried again"

    def on_response(self, interaction):
        if interaction.modal:
            if self._forms.get(custom_id := interaction.modal["custom_id"]):
                yield f"two forms had the id {custom_id}"
            self._forms.put(custom_id, True)

    def on_deletion(self, table_id):
        """Of a table's message, by somebody who deletes every one that they see."""
        (times := self._deletions[table_id]).append(time.monotonic())
        if len(times) > MOST_REPOSTS and times[-1] - times[0] < WITHIN_SECONDS:
            yield f"table {table_id} was reposted without a pause"

    def forget_deletions(self):
        """A new process counts afresh, and so does /table show."""
        self._deletions.clear()
