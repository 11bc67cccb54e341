"""Every interaction that reaches a live bot is answered once, within its three seconds."""

import math
import time
from collections import Counter, deque
from dataclasses import dataclass

from tests.wire.faults import Fault

SECONDS = 3
KEPT_SECONDS = 60  # a second answer, or a late use of its form, comes sooner than this


@dataclass
class Outage:
    cause: str
    since: float
    until: float = math.inf


class Answers:
    def __init__(self):
        self.count = 0
        self.excused = Counter()
        self.latencies = []
        self.outages = []
        self._unjudged = deque()

    def expect(self, interaction):
        self.count += 1
        self._unjudged.append(interaction)

    def breaches(self, older_than=KEPT_SECONDS):
        while self._unjudged and self._unjudged[0].sent_at <= time.monotonic() - older_than:
            interaction = self._unjudged.popleft()
            if wrong := self._judge(interaction):
                what = interaction.custom_id or "a command"
                yield f"{what} in channel {interaction.channel.id} {wrong}"
            # Its token lives on, but a long run cannot afford to keep every screen.
            interaction.source = interaction.modal = None

    def _judge(self, interaction):
        if interaction.answered:
            self.latencies.append(interaction.latency)
        # discord.py repeats a request after a 5xx, and cannot know that it was applied. Nor can
        # the bot know that the message which it answers by redrawing has just been deleted.
        retries = interaction.faults.count(Fault.ERROR_AFTER)
        retries += interaction.refusals.count("Unknown Message")
        if interaction.answers > 1 + retries:
            return f"was answered {interaction.answers} times"
        if interaction.answered:
            return None
        if excuse := self._excuse(interaction):
            self.excused[excuse] += 1
            return None
        if interaction.refusals:
            return f"had its answer refused: {interaction.refusals[-1]}"
        return "was never answered"

    def _excuse(self, interaction):
        if interaction.faults:
            return "fault"
        sent_at = interaction.sent_at
        overlapping = (o for o in self.outages if o.since < sent_at + SECONDS and sent_at < o.until)
        return next((outage.cause for outage in overlapping), None)
