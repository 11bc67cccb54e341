"""The fullest tables. The simulation's fixture holds every request to Discord's limits."""

from random import Random

import pytest

from tests.support.elf_players import HAVE, NEED

LONG_NAMES = {
    "letters": [letter * 32 for letter in "abcdefghjkmnpqr"],
    "markdown": ["*_" * 16] * 15,
    "emoji": ["🎅" * 32] * 15,
}


@pytest.mark.parametrize("kind", LONG_NAMES)
async def test_thirteen_long_names_fit_every_elf_screen(room_for, kind):
    room = await room_for(LONG_NAMES[kind][:13])
    await room.begin("elf", jokers=4, skipping=True)
    for person in room.people:
        await room.pick(person, NEED, "I need a Queen")
        await room.pick(person, HAVE, "I have a Joker")
    chance, seen = Random(0), set()

    for _ in range(25):
        label = chance.choice([b for b in room.table.buttons if b not in ("My hand", "More")])
        label = "Skip ahead" if "Skip ahead" in room.table.buttons else label
        before = room.table
        for person in room.people:
            if form := await room.tap(person, label, on=before):
                field = "seat" if label == "Skip ahead" else "card"
                await room.submit(person, form, **{field: [*form.options(field).values()][-1]})
        seen.add(label)

    assert seen >= {"Skip ahead", "Offer", "Another", "Take 1st"}
