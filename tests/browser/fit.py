"""What a phone must show in any game."""

from tests.support.lobby_players import agree, resume
from tests.support.players import press

MOST_PIXELS = 620  # for the table and the panel together, at four seats


def table_phase(view):
    """The phases that any game has."""
    if view.status.is_open and view.in_play is None:
        return "lobby"
    if not view.status.is_open:
        return "ending"
    return "paused" if view.paused else "stop-vote" if view.polls else None


async def finish(room, players, *, stop):
    """A pause, and a vote to stop. If that is not to pass, `players` play the game out."""
    await room.slash(room.host, "table pause")
    await resume(room, room.host)
    await room.slash(room.host, "table stop")
    await press(room, room.host, "table.stop", on=room.private(room.host)[-1])
    if stop:
        for person in room.people[1:]:
            if not room.is_over:
                await agree(room, person)
    else:
        await room.wait(121)  # the vote lapses
        await players.play_out()


def check(room, needs):
    """`needs(look)` lists the texts on the table without which that seat cannot decide."""
    found = [f"{look.phase}: {miss}" for look in room.looks for miss in _misses(look, needs)]
    assert not (found := found + room.slips), "\n".join(found)


def _misses(look, needs):
    table = look.table
    for message in (table, *look.below):
        yield from (f"{c.label} is disabled" for c in message.controls if c.is_disabled)
        yield from (f"{c.label} is {c.cut} px out of view" for c in message.controls if c.cut)
    yield from (f"{m.cut} px of a private message are out of view" for m in look.below if m.cut)

    shared = table_phase(look.view)
    if shared == "ending":
        needed = table.text.splitlines()[:1]
    else:
        needed = [*([] if shared else needs(look)), table.text.splitlines()[-1]]
    for text in needed:
        if _spaced(text) not in _spaced(table.text_in_view):
            where = "out of view" if _spaced(text) in _spaced(table.text) else "not on the table"
            yield f"{text!r} is {where} ({table.cut} px of the table are cut off)"

    if len(look.view.players) == 4 and look.height > MOST_PIXELS:
        yield f"table and panel are {look.height} px"


def _spaced(text):
    return " ".join(text.split())
