import re
from random import Random

import pytest
from discord import ButtonStyle

from tests.support import imp_players as players
from tests.support.shown import ROW


@pytest.mark.parametrize("way", ["text", "voice"])
@pytest.mark.parametrize(("size", "two_imps"), [(4, False), (8, True), (15, True)])
async def test_a_whole_game_with_a_restart_and_a_closed_dm(
    room_for, simulation, size, two_imps, way
):
    room = await room_for(size)
    shy = room.people[1]
    closed = f"/channels/{shy.user.dm_channel.id}/messages"
    room.env.inject_error("POST", closed, status=403, code=50007, times=None)
    await room.begin("imp", way=way, two_imps=two_imps)
    for _ in range(5):
        await players.step(room, Random(0))
    await simulation.restart()

    await players.play_out(room)

    await room.tap(room.host, "Details")  # a tall ending leaves the count of cards to this
    winners = room.private(room.host)[-1].find(r"(Elf\w) 3\b")
    assert re.match(rf"### 🏆 .*{winners[0]}", room.table.text)
    assert re.search("was (the|an) Imp", room.table.text)
    await room.slash(room.host, "imp scores")
    best = re.search(r"\*\*(\w+)\*\* \S+\n-# won 1 of 1\D+(\d)\D+(\d)\D+(\d)", room.told(room.host))
    assert best[1] in winners
    assert sum(map(int, best.groups()[1:])) == 3
    assert not room.dms(shy)
    assert room.dms(room.people[2])


@pytest.mark.parametrize("way", ["text", "voice"])
async def test_the_table_has_one_row_with_at_most_one_main_button(room_for, way):
    room = await room_for(4)
    await room.begin("imp", way=way)
    rows = set()

    async def look():
        *menus, row = [part["components"] for part in room.table.parts if part["type"] == ROW]
        assert len(menus) == bool(room.table.offering("imp.name"))
        assert not [button for button in row if button.get("disabled")]
        assert [button["style"] for button in row].count(ButtonStyle.primary.value) <= 1
        rows.add(tuple(button["label"] for button in row))

    await players.ImpPlayers(room, Random(0), hurried=True).play_out(look)

    assert max(map(len, rows)) == 3
    # Whoever disputes may vote next, so the two are in different places.
    assert ("Obeyed", "Broke it", "More") in rows
    assert way == "text" or ("My role", "More", "Dispute") in rows  # typed ones break their rules
