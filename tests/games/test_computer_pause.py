"""Nothing that a person does while a computer thinks makes it think for longer."""

import pytest

from bot.tables.timing import COMPUTER_SECONDS
from tests.games.deals import deal
from tests.support.elf_players import offer
from tests.support.players import press

STEP_SECONDS = 0.5


async def look_at_the_hand(room, person):
    await press(room, person, "game.panel")


async def leave_and_come_back(room, person):
    await room.slash(person, "table leave")
    await room.slash(person, "table join")


@pytest.mark.parametrize("fidget", [look_at_the_hand, leave_and_come_back])
async def test_an_impatient_player_does_not_hold_a_computer_up(room, monkeypatch, fidget):
    giver, impatient = await deal(room, monkeypatch, people=2)
    await offer(room, giver, "2")
    await press(room, impatient, "elf.take")
    await offer(room, impatient, "3")
    tables = room.simulation.bot.services.tables
    asked = (await tables.look(room.table_id, giver.id)).prompt

    for _ in range(round(max(COMPUTER_SECONDS) / STEP_SECONDS) + 1):
        await fidget(room, impatient)
        await room.wait(STEP_SECONDS)

    assert (await tables.look(room.table_id, giver.id)).prompt > asked
