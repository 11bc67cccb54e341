import re
from random import Random

import pytest

from tests.support import elf_players as players
from tests.support.elf_players import pick_card
from tests.support.endings import details


async def standings(room):
    await room.slash(room.host, "elf scores")
    return dict(re.findall(r"\*\*(\w+)\*\* \S+\n-# (.*) · lies", room.told(room.host)))


@pytest.mark.parametrize("size", [4, 7, 13])
async def test_a_whole_game_reaches_the_scoreboard(room_for, size):
    room = await room_for(size)
    await room.begin("elf")

    await players.play_out(room)

    text = await details(room)
    hands = re.findall(r"^((?:`\w+` )+)\**(Elf\w)(?:$|\*\* ·)", text, re.MULTILINE)
    losers = {name for hand, name in hands if "Joker" in hand}
    assert sum(hand.count("`") // 2 for hand, _ in hands) == 4 * size + 1
    assert losers == set(re.findall(r"\*\*(Elf\w)\*\* · loses", text)) != set()
    scores = await standings(room)
    assert len(scores) == min(size, 10)
    for name, line in scores.items():
        assert line == ("won 0 of 1 · lost 1" if name in losers else "won 1 of 1 · lost 0")
    assert len(room.messages()) == 1


async def test_two_friends_play_with_computers(room_for):
    room = await room_for(2)
    await room.begin("elf")
    assert room.table.text.count("(bot)") == room.table.text.count(" needs ") == 2

    await players.play_out(room)

    assert set(await standings(room)) == {"ElfA", "ElfB"}


async def test_a_game_goes_on_across_a_restart_with_a_card_picked(room_for, simulation):
    room = await room_for(7)
    await room.begin("elf")
    giver, before = players.awaited(room), room.table
    panel = await pick_card(room, giver)

    await simulation.restart()

    assert room.table.payload["components"] == before.payload["components"]
    await room.tap(giver, "Truth", on=panel)
    assert "Take it" in room.table.buttons
    await players.play_out(room)
    assert len(await standings(room)) == 7


async def test_computers_go_on_after_a_restart(room_for, simulation):
    room = await room_for(1)
    await room.begin("elf")
    while players.awaited(room):
        await players.step(room, Random(0))
    before = room.table.text

    await simulation.restart()
    await room.wait()

    assert room.table.text != before
