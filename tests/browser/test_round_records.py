"""The record of a round, on a phone."""

import pytest

from tests.browser.phone import phone_in
from tests.games.test_round_records import play_round
from tests.support import imp_players as imp

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("size", "tallest"), [(4, 330), (15, 600)])
async def test_a_record_is_short_and_the_next_round_is_in_view_under_it(room_for, size, tallest):
    room = await room_for(size)
    await room.begin("imp")
    await imp.chant(room)
    await play_round(room, crowned=imp.answerers(room)[1])
    await imp.chant(room)

    async with phone_in(room) as phone:
        sight = await phone.look(imp.answerers(room)[0])

    *_, record, table, panel = sight.messages
    assert (record.id, table.id) == (room.records[0].id, room.table.id)
    assert record.height <= tallest
    assert not record.controls
    assert panel.is_private
    assert panel.controls
    assert not any(control.cut for control in (*table.controls, *panel.controls))
