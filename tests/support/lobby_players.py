"""People who fill and start a lobby, and see to what is the same at any game's table."""

from bot.screens.lobby import GAP
from tests.support.payloads import CHECKBOX
from tests.support.players import Missing, Players, named, panel_with, press
from tests.support.shown import Shown
from tests.support.wording import said


def is_lobby(table):
    return bool(table.offering("lobby.join") or table.offering("lobby.more"))


def is_over(table):
    return bool(table.offering("table.rematch") or table.offering("night.mine"))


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
    if needed := bool(room.table.offering("lobby.computers")):
        await press(room, host, "lobby.computers")
    return needed


async def under_more(room, person, action):
    """Returns the form that opens, if one does."""
    await press(room, person, "lobby.more")
    return await press(room, person, action, on=await panel_with(room, person, action))


async def volunteer(room, person):
    await under_more(room, person, "lobby.volunteer")


async def stand_up(room, person):
    await under_more(room, person, "lobby.leave")


async def set_options(room, host, **values):
    await room.submit(host, await _form(room, host, "lobby.options"), **values)


async def set_computers(room, host, computers, **values):
    form = await _form(room, host, "lobby.ask-computers")
    await room.submit(host, form, computers=str(computers), **values)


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

    def is_done(self):
        return not is_lobby(self.room.table)

    async def move(self):
        room, table = self.room, self.room.table
        hosts = named(room, said(_a_seat_a_line(table), "lobby-host", "name"))
        seats = _seats(table)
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
        seats, computers = len(_seats(table)), _computers(table)
        # Computers take their time, so a few seated in mischief would triple a game's length.
        if computers and seats > self.size:
            await set_computers(room, host, max(0, computers - (seats - self.size)))
        elif table.offering("lobby.start"):
            await start(room, host)
        elif seats >= self.size or not await add_computers(room, host):
            form = await _form(room, host, "lobby.options")  # they ask for more, or no computers
            await room.submit(host, form, **_plainest(form))


async def _form(room, host, action):
    if not (form := await under_more(room, host, action)):
        raise Missing(f"{action} opened no form for {host.name} under:\n{room.table.text}")
    return form


def _a_seat_a_line(table):
    return Shown({"content": table.text.replace(GAP, "\n").replace("\N{NO-BREAK SPACE}", " ")})


def _seats(table):
    return said(_a_seat_a_line(table), "lobby-seat", "name")


def _computers(table):
    return len(said(_a_seat_a_line(table), "name-of-computer", "name"))


def _plainest(form):
    return {
        field["custom_id"]: False if field["type"] == CHECKBOX else field["options"][0]["value"]
        for field in form.controls
    }
