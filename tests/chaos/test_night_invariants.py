"""Each invariant of a night can fail: a real night passes, and the evidence is tampered with."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot.nights.model import Ending, Entrant, Match, Night, Plan, Round, Stage
from bot.tables.types import Status
from tests.chaos.invariants import nights
from tests.chaos.night import Programme, is_from_the_night
from tests.chaos.records import table_of
from tests.chaos.whole_night import WholeNight
from tests.support.shown import Shown
from tests.wire.clock import snowflake
from tests.wire.faults import Fault


@contextmanager
def once_more(place, is_wanted):
    copy = place.add(next(filter(is_wanted, place.messages())) | {"id": str(snowflake())})
    yield
    place.delete(copy)


@pytest.mark.parametrize(
    ("points", "removed", "is_breach"), [(0, (), False), (1, (), True), (1, (2,), False)]
)
def test_a_finished_night_needs_a_champion_only_if_somebody_scored(points, removed, is_breach):
    match = Match(table=1, number=0, entrants=(1, 2), channel=1, points={1: 0, 2: points})
    night = replace(
        Night(1, 1, 1, "en", Plan(("elf",), count=1)),
        stage=Stage.OVER,
        ending=Ending.FINISHED,
        entrants=(Entrant(1, 11, "ElfA"), Entrant(2, 12, "ElfB")),
        removed=frozenset(removed),
        rounds=(Round("elf", 8, (match,)),),
    )

    with patch.object(nights.standings, "champion", return_value=None):  # a bot that crowns nobody
        found = list(nights.champion(nights.Stored(night, {}, [])))

    assert found == ["finished without a champion"] * is_breach


@pytest.mark.slow
async def test_whatever_a_night_makes_twice_or_leaves_undone_is_found(fake, tmp_path):
    whole = WholeNight(fake, tmp_path, Programme(10, {"games": 1, "game": "elf"}, 0.1))
    await whole.play()
    kept, channel = whole.stored, whole.night.channel
    night, thread = kept.night, channel.threads[0]

    def found(**changes):
        (only,) = nights.breaches(replace(kept, **changes), fake)
        return only

    def with_first_match(**changes):
        first, *later = night.rounds
        matches = (replace(first.matches[0], **changes), *first.matches[1:])
        return replace(night, rounds=(replace(first, matches=matches), *later))

    assert whole.breaches() == []
    assert "not wound up" in found(night=replace(night, is_retired=False))
    assert "champions" in found(champions=[])
    assert "champions" in found(champions=kept.champions * 2)
    assert "champions" in found(champions=[1])

    match = night.rounds[0].matches[0]
    doubled = {number: 2 * points for number, points in match.points.items()}
    for points, words in [(doubled, "which earned"), (None, "did not count")]:
        wrong = replace(kept, night=with_first_match(points=points))
        assert any(words in breach for breach in nights.breaches(wrong, fake))
    table = kept.tables[match.table]
    assert "other tables" in found(tables=kept.tables | {1: table})
    assert "other tables" in found(tables={})
    still_on = replace(table, status=Status.PLAYING)
    assert "still open" in found(tables=kept.tables | {table.id: still_on})

    with once_more(channel, lambda message: Shown(message).is_board):
        assert "2 boards" in nights.breaches(kept, fake)[0]
    with once_more(thread, lambda message: table_of(Shown(message))):
        assert "twice" in found()
        assert "shown 2 times" in whole.breaches()[-1]
    with once_more(thread, lambda message: is_from_the_night(message) and message["mentions"]):
        assert "2 pings for 1 tables" in found()
    with once_more(thread, lambda message: is_from_the_night(message) and not message["mentions"]):
        assert "2 calls" in found()
    with patch.object(thread, "archived", False):
        assert "open" in found()
    with patch.dict(whole.night.board.payload["components"][0], components=[]):
        assert "does not show its ending" in found()

    channel.add_thread(thread.name, by_bot=True).change(archived=True)
    assert "too many" in found()
    fake.faults.in_channels[Fault.ERROR_AFTER, f"POST /channels/{channel.id}/threads"] += 1
    assert nights.breaches(kept, fake) == []
