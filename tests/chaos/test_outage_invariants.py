"""The invariants for outages and for Discord's limits can fail."""

import json
import time
from types import SimpleNamespace

import pytest

from tests.chaos.invariants import log, manners
from tests.chaos.invariants.answers import Outage
from tests.chaos.invariants.manners import Manners
from tests.chaos.invariants.turns import Turns
from tests.wire.messages import EPHEMERAL


def row(prompt, ago, missed):
    at = time.time() - ago
    timing = {"deadline": at + 45, "paused_at": None}
    stored = {"prompt": prompt, "changed_at": at, "timing": timing, "missed_once": missed}
    return {"id": 1, "snapshot": json.dumps(stored | {"notice": None})}


@pytest.mark.parametrize(
    ("ago", "outage", "missed", "is_breach"),
    [(48, 0, [1], False), (48, 20, [1], True), (58, 10, [1], False), (48, 20, [], False)],
)
def test_a_turn_lost_to_an_outage_is_found(ago, outage, missed, is_breach):
    turns, now = Turns(), time.monotonic()
    turns.outages.append(Outage("freeze", now - 30, now - 30 + outage))

    found = [*turns.on_row(row(1, ago, [])), *turns.on_row(row(2, 0, missed))]

    assert len(found) == is_breach


def test_bad_manners_are_found(monkeypatch):
    watching = Manners(SimpleNamespace(interactions={"live": object()}))
    form = SimpleNamespace(modal={"custom_id": "a"})

    def request(token, flags):
        call = SimpleNamespace(method="POST", path=f"/webhooks/1/{token}", body={"flags": flags})
        return list(watching.on_request(call))

    assert not request("live", EPHEMERAL) + request("dead", EPHEMERAL)
    assert "public" in request("live", 0)[0]
    monkeypatch.setattr(manners, "PATIENCE_SECONDS", -1)
    assert "dead token" in request("dead", EPHEMERAL)[0]
    assert [len([*watching.on_response(form)]) for _ in range(2)] == [0, 1]
    assert [len([*watching.on_deletion(1)]) for _ in range(5)] == [0, 0, 0, 0, 1]


def test_only_the_errors_that_the_run_caused_are_let_pass():
    text = "".join(f"2026-01-01 0:00 ERROR bot: {n}\nTraceback\n" for n in ("ours", "theirs"))

    assert [*log.breaches(text, ["ours"])] == ["2026-01-01 0:00 ERROR bot: theirs", "Traceback"]
