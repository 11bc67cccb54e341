"""What all scripted players have in common. Of a room they ask only this:

    table                                the public message, as they last saw it
    here()                               the people who can act
    use(person, screen, control, value)  returns the form that opens, if one does
    submit(person, form, **values)
    slash(person, command, **options)
    panel(person, action)                their private message with that action, or None
    each(people, move)                   one after another, or all at once
    wait(seconds)
    was_outdated(parts)                  whether an edit of the table was still on its way

A move raises `Missing` if a screen is not as it expects. That fails a test unless the table was
outdated. The chaos run and the benchmark, whose screens may be lost, always look again.
"""

import re

MOST_STEPS = 5000


class Missing(AssertionError):
    """A person, control, form or panel that a move needs is not there."""


class Players:
    """`hurried` ones conspire to keep a game short. The others play to win."""

    def __init__(self, room, chance, hurried=False):
        self.room = room
        self.chance = chance
        self.hurried = hurried

    async def move(self):
        """Do whatever the table is waiting for from the people who are here."""
        raise NotImplementedError

    async def step(self):
        before = self.room.table.parts
        await self.move()
        if self.room.table.parts == before:  # it is up to a computer or the clock
            await self.room.wait()

    async def play_out(self, after_each=None):
        for _ in range(MOST_STEPS):
            if self.is_done():
                return
            seen = self.room.table.parts
            try:
                await self.step()
            except Missing:
                if not await self.room.was_outdated(seen):
                    raise
            if after_each:
                await after_each()
        raise AssertionError(f"the players got no further than:\n{self.room.table.text}")

    def is_done(self):
        return self.room.is_over


def named(room, names):
    """Those of them who are here, in that order. The namesake of a computer has a number."""
    here = {person.name: person for person in room.here()}
    return [here[name] for shown in names if (name := re.sub(r" \(\d+\)$", "", shown)) in here]


async def press(room, person, action, value=None, on=None):
    """Use the control with this action. `value` says which button, or which option of a menu."""
    on = on or room.table
    if person is None or not (controls := on.offering(action, value)):
        raise Missing(f"nobody to use {action}, or no such control, on:\n{on.text}")
    return await room.use(person, on, controls[0], value)


async def open_form(room, person, action):
    if not (form := await press(room, person, action)):
        raise Missing(f"{action} opened no form for {person.name} on:\n{room.table.text}")
    return form


async def panel_with(room, person, action):
    if not (panel := await room.panel(person, action)):
        raise Missing(f"{person.name} has no panel with {action} under:\n{room.table.text}")
    return panel


async def press_in_private(room, person, action, value=None):
    await press(room, person, action, value, on=await panel_with(room, person, action))
