"""A turn is missed only after its player has had all of its time, with the bot there to hear."""

import time
from dataclasses import dataclass

from tests.chaos.records import snapshot

SHORTEST_OUTAGE = 2.5  # a deadline's grace covers a shorter one
TOLERANCE_SECONDS = 2
RECENT_SECONDS = 60


@dataclass
class Turn:
    prompt: int
    missed: set
    seen_at: float  # when the commit was made that `seconds` counts from
    seconds: float


def missed_in(stored):
    missed = {*stored["missed_once"]}
    if (stored["notice"] or {}).get("happening") == "absent":
        missed |= {("absent", seat) for seat in stored["away"]}
    return missed


class Turns:
    def __init__(self):
        self.outages = []
        self.skew = 0  # of the bot's clock
        self.missed = 0
        self._turns = {}

    def on_row(self, row):
        stored = snapshot(row)
        timing, before = stored["timing"], self._turns.get(row["id"])
        if before and before.prompt == stored["prompt"]:
            return
        age = time.time() + self.skew - stored["changed_at"]
        at = time.monotonic() - (age if 0 <= age < RECENT_SECONDS else 0)
        missed = missed_in(stored)
        seconds = (timing["deadline"] or 0) - (timing["paused_at"] or stored["changed_at"])
        self._turns[row["id"]] = Turn(stored["prompt"], missed, at, seconds)
        if before and stored["prompt"] == before.prompt + 1 and missed - before.missed:
            self.missed += 1
            had = self._playable(before.seen_at, at)
            if had < before.seconds - TOLERANCE_SECONDS:
                yield f"table {row['id']} lost a turn after {had:.0f} of {before.seconds:.0f} s"

    def _playable(self, since, until):
        lasting = (o for o in self.outages if o.until - o.since > SHORTEST_OUTAGE)
        away = sum(max(0, min(until, o.until) - max(since, o.since)) for o in lasting)
        return until - since - away
