"""Reading a finished game."""

from tests.support.players import press


async def details(room):
    """The text under the ending's Details button, as the last of the room's people gets it."""
    await press(room, room.people[-1], "game.details")
    return room.told(room.people[-1])
