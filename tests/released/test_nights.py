"""A night's snapshot in each format still opens, with nothing dropped."""

import json
from pathlib import Path

from bot.nights import service
from bot.nights.model import Night
from bot.storage import codec
from tests.released.test_released import dropped


def test_a_stored_night_loads_with_nothing_dropped():
    stored = Path(__file__).with_name(f"night-{service.FORMAT}.json").read_text()

    night = codec.load(stored, Night)

    assert not [*dropped(json.loads(stored), json.loads(codec.dump(night)))]
    assert night.rounds[0].matches[1].points[5] == 100
