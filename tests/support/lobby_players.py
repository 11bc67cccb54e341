"""People who fill and start a lobby, and see to what is the same at any game's table."""

from tests.support.payloads import CHECKBOX
from tests.support.players import Players, named, open_form, press
from tests.support.wording import said


def is_lobby(table):
    return bool(table.offering("lobby.join"))


def is_over(table):
    return bool(table.offering("table.rematch"))


def is_paused(table):
    return bool(table.offering("table.resume"))


def absentees(room):
    marks = ("name-of-stand-in", "name-of-absentee")
    return named(room, [name for key in marks for name in said(room.table, key, "name")])


async def join(room, person):
    await press(room, person, "lobby.join")


async def start(room, host):
    await press(room, host, "lobby.start")


async def add_computers(room, host):
    """Returns whether the table needed any."""
    buttons = room.table.offering("lobby.computers")
    if needed := bool(buttons and not said(room.table, "lobby-ready")):
        await room.use(host, room.table, buttons[0])
    return needed


async def leave(room, person):
    """Even if that ends the game."""
    await room.slash(person, "table leave")
    if (asked := room.private(person)[-1]).offering("table.leave-and-end"):
        await press(room, person, "table.leave-and-end", on=asked)


async def resume(room, person):
    await press(room, person, "table.resume")


async def agree(room, person):
    await press(room, person, "table.agree")


async def rematch(room, person):
    await press(room, person, "table.rematch")


class LobbyPlayers(Players):
    """They get a lobby to start with `size` seats, whatever has been done to it."""

    def __init__(self, room, chance, size, computers=0):
        super().__init__(room, chance)
        self.size = size
        self.computers = computers
        self._starts = 0

    def is_done(self):
        return not is_lobby(self.room.table)

    async def move(self):
        room, table = self.room, self.room.table
        hosts = named(room, said(table, "lobby-host", "name"))
        seats = said(table, "lobby-seat", "name")
        seated = {*hosts, *named(room, seats)}
        missing = self.size - self.computers - (len(seats) - _computers(table))
        if said(table, "lobby-roll-call", "awaited", "when"):
            await self._join([person for person in room.here() if person in seated])
        elif missing > 0 and self.chance.random() < 0.9:  # or else do without them
            waiting = [person for person in room.here() if person not in seated]
            await self._join(self.chance.sample(waiting, min(missing, len(waiting))))
        elif hosts:
            await self._start(hosts[0])

    async def _join(self, people):
        async def if_still_open(person):
            if not self.is_done():  # a roll call ends with its last answer
                await join(self.room, person)

        await self.room.each(people, if_still_open)

    async def _start(self, host):
        room, table = self.room, self.room.table
        if await add_computers(room, host):
            return
        # Computers take their time, so a few seated in mischief would triple a game's length.
        if _computers(table) and len(said(table, "lobby-seat", "name")) > self.size:
            await press(room, host, "lobby.computers", _computers(table) - 1)
            return
        self._starts += 1
        if self._starts % 3:
            await start(room, host)
        else:  # the options may need more players
            form = await open_form(room, host, "lobby.options")
            await room.submit(host, form, **_plainest(form))


def _computers(table):
    return len(said(table, "name-of-computer", "name"))


def _plainest(form):
    return {
        field["custom_id"]: False if field["type"] == CHECKBOX else field["options"][0]["value"]
        for field in form.controls
    }
