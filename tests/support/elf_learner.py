"""The host of a room, going through Elf's practice."""

from tests.support.shown import label_of

FIRST_LAP = ("I need…", "Ace", "Take it", "4", "Truth", "2", "Truth", "2", "Give it")


def shown(room):
    return room.private(room.host)[-1]


async def start(room, *labels):
    await room.slash(room.host, "elf practice")
    await tap(room, *labels)


def place_of(room, label):
    """Of two buttons with one label this is the lower, which is a claim and not a card."""
    on = shown(room)
    assert label in on.buttons, f"no {label!r} among {on.buttons} on:\n{on.text}"
    return max(place for place, control in enumerate(on.controls) if label_of(control) == label)


async def tap(room, *labels):
    for label in labels:
        await room.use(room.host, shown(room), shown(room).controls[place_of(room, label)])
