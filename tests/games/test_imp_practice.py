import pytest

from bot.screens.custom_id import CustomId
from tests.support.shown import BUTTON


def shown(room):
    (message,) = room.private(room.host)
    return message


async def tap(room, label):
    return await room.tap(room.host, label, on=shown(room))


async def fill(room, label, **values):
    await room.submit(room.host, await tap(room, label), **values)


async def choose(room, pick):
    """The `pick`th of the suspects in the menu, or else of the buttons."""
    controls = shown(room).controls
    if options := controls[0].get("options"):
        await room.use(room.host, shown(room), controls[0], options[pick % len(options)]["value"])
    else:
        await room.use(room.host, shown(room), controls[pick % len(controls)])


@pytest.mark.parametrize("run", range(6))
async def test_practice_is_a_round_as_the_imp_as_an_elf_and_as_santa(room, run):
    await room.slash(room.host, "imp practice")
    assert "You are the Imp" in shown(room).text
    await choose(room, run)
    await fill(room, "Answer", text="x" * 81)
    assert "81 characters" in shown(room).text
    await fill(room, "Edit", text="A *damp* sock")
    assert "your rule" in shown(room).text
    assert (await tap(room, "Reword")).defaults() == {"text": "A *damp* sock"}
    await tap(room, "Go on")
    assert "ElfA was the Imp" in shown(room).text
    assert "damp" in shown(room).text

    await tap(room, "Now be an Elf")
    assert "You are an Elf" in shown(room).text
    await choose(room, run)
    # Computers accuse whoever looks oddest.
    await fill(room, "Answer", text="JINGLE jingle, 99 extraordinary Santas! 🎄" if run else "Hat")
    await tap(room, "Go on")
    while "Now be Santa" not in shown(room).buttons:
        await choose(room, run)
    assert "was the Imp" in shown(room).text
    assert "ElfA was the Imp" not in shown(room).text

    await tap(room, "Now be Santa")
    await tap(room, "Ask blue")
    await fill(room, "Act", text="x" * 61)
    await fill(room, "Edit", text="I *see* you", **({"gesture": "wink"} if run % 2 else {}))
    assert "I \\*see\\* you" in shown(room).text
    await choose(room, run)
    if "Obeyed" in shown(room).buttons:
        await choose(room, run)

    assert "That's the game!" in shown(room).text
    assert (shown(room).buttons, room.messages()) == (["Again", "Play for real"], [])
    await tap(room, "Again")
    assert "Practice 1 of 3" in shown(room).text


@pytest.mark.parametrize(
    ("value", "expected"),
    [("imp.2", "Answer"), ("santa", "Ask red"), ("santa.red.1", "Play for real")],
)
async def test_the_released_practice_buttons_lead_on(room, value, expected):
    await room.slash(room.host, "imp practice")
    old = {"type": BUTTON, "custom_id": str(CustomId("imp.practice", 7, value=value))}

    await room.use(room.host, shown(room), old)

    assert expected in shown(room).buttons
