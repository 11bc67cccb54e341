import pytest

from bot.screens.custom_id import CustomId
from tests.support.shown import BUTTON


def shown(room):
    (message,) = room.private(room.host)
    return message


async def tap(room, label):
    return await room.tap(room.host, label, on=shown(room))


async def fill(room, label, pick=0, **values):
    """Any choice that the form asks for is its `pick`th."""
    form = await tap(room, label)
    for name in {"seat", "obeyed"} & {control["custom_id"] for control in form.controls}:
        options = [*form.options(name).values()]
        values[name] = options[pick % len(options)]
    await room.submit(room.host, form, **values)


@pytest.mark.parametrize("run", range(6))
async def test_practice_is_a_round_as_the_imp_as_an_elf_and_as_santa(room, run):
    await room.slash(room.host, "imp practice")
    assert "You are the Imp" in shown(room).text
    await fill(room, "Point", run)
    await fill(room, "Answer", text="x" * 81)
    assert "81 characters" in shown(room).text
    await fill(room, "Edit", text="A *damp* sock")
    assert "your rule" in shown(room).text
    assert (await tap(room, "Edit")).defaults() == {"text": "A *damp* sock"}
    await tap(room, "Lock in")
    assert "ElfA was the Imp" in shown(room).text
    assert "damp" in shown(room).text

    await tap(room, "Now be an Elf")
    assert "You are an Elf" in shown(room).text
    await fill(room, "Point", run)
    # Computers accuse whoever looks oddest.
    await fill(room, "Answer", text="JINGLE jingle, 99 extraordinary Santas! 🎄" if run else "Hat")
    await tap(room, "Lock in")
    while steps := {"Accuse", "Vote"} & {*shown(room).buttons}:
        await fill(room, steps.pop(), run)
    assert "was the Imp" in shown(room).text
    assert "ElfA was the Imp" not in shown(room).text

    await tap(room, "Now be Santa")
    await tap(room, "Ask blue")
    await fill(room, "Act", text="x" * 61)
    await fill(room, "Edit", text="I *see* you", **({"gesture": "wink"} if run % 2 else {}))
    assert "I \\*see\\* you" in shown(room).text
    await fill(room, "Accuse", run)
    if "Vote" in shown(room).buttons:
        await fill(room, "Vote", run)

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
