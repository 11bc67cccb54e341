"""Whole nights with Discord's limits on. The breaks are short, and the organiser calls each game.

`make nights` plays them at full length.
"""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.nights.model import Ending
from tests.chaos.night import NAMES, Programme
from tests.chaos.whole_night import MOVE_SECONDS, WholeNight
from tests.support import nights
from tests.support.rooms import WireRoom
from tests.wire import BotProcess, until

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("players", "tables"), [(5, [1, 1]), (23, [4, 3, 1]), (100, [15, 13, 1])], ids=[5, 23, 100]
)
async def test_a_whole_night(fake, tmp_path, players, tables):
    programme = Programme(players, {"games": 2}, 10, MOVE_SECONDS, swaps=1 + players // 25)
    whole = WholeNight(fake, tmp_path, programme)
    crowd = whole.night

    def have_their_roles():
        """All but each table's Santa. The Imp game is not called before that."""
        is_imp = tables[0] < len(whole.first_shown) <= tables[0] + tables[1]
        return not is_imp or sum(bool(p.dms) for p in crowd.party.people) >= players - tables[1]

    crowd.may_call = have_their_roles

    await asyncio.wait_for(whole.play(), 400)

    night = whole.stored.night
    assert [*whole.breaches(), *whole.answers.breaches(older_than=0)] == []
    assert whole.dms_refused == 0
    # Any table can earn these, by edits through one token when all its players move at once.
    edits = {f"PATCH /webhooks/*/*/messages/{message} (user)" for message in ("*", "@original")}
    assert set(fake.limits.refused_routes) <= edits
    assert night.ending is Ending.FINISHED
    assert [len(each.matches) for each in night.rounds] == tables
    assert [each.game for each in night.rounds[:2]] == ["elf", "imp"]
    second = {e.user for e in night.entrants if night.rounds[1].match_of(e.number)}
    assert second == {p.id for p in (*crowd.signed_up, *crowd.latecomers) if p not in crowd.leavers}
    assert crowd.board.payload["attachments"]
    if night.round.is_final:
        final = whole.stored.tables[night.round.matches[0].table]
        assert len(final.guesses) >= players - len(final.players)


async def test_joins_that_wait_for_the_database_cost_no_follow_ups(fake, tmp_path):
    room = WireRoom(fake, NAMES[:40])
    async with BotProcess(fake, tmp_path):
        await room.slash(room.host, "elf-night start")
        (board,) = await until(lambda: nights.boards(room), 30)
        join = board.offering("night.join")[0]["custom_id"]

        with closing(sqlite3.connect(tmp_path / "elf.db", isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE")
            clicks = await asyncio.gather(*(p.click(board.payload, join) for p in room.people[1:]))

        for person in room.people[1:]:
            await until(lambda p=person: any(m.parts for m in room.private(p)))
    assert [click.followups for click in clicks] == [[]] * 39
