"""People who play Weird Little Elf from what their screens show. No other script knows those."""

from contextlib import suppress
from random import Random

from tests.support.players import (
    Missing,
    Players,
    named,
    open_form,
    panel_with,
    press,
    press_in_private,
)
from tests.support.wording import said

LOOKS_A_TRY = 3


def addressed(room):
    """The person whom the table tells to do something, or None."""
    return next(iter(named(room, room.table.find(r"\*\*([^*]+)\*\*, ")[-1:])), None)


def santa(room):
    return next(iter(named(room, room.table.find(r"\*\*(.+)\*\* 🎅"))), None)


def answerers(room):
    """Clockwise from Santa."""
    return named(room, room.table.find(r"^\*\*([^*]+)\*\*(?:$| [`👉])"))


def panel(room, person):
    return room.private(person)[-1]


def is_answer_form(form):
    return form.payload["custom_id"].startswith("imp.draft:")


async def imps(room):
    found = []
    for person in answerers(room):
        await press(room, person, "game.panel")
        found += [person] if _tells_an_imp(panel(room, person)) else []
    return found


async def chant(room):
    await press(room, addressed(room), "imp.chant")


async def point(room, people=None, choose=lambda seats: seats[0]):
    """Returns those who read on their form that they are an Imp."""
    found = []
    for person in people or answerers(room):
        form = await open_form(room, person, "imp.point")
        found += [person] if _tells_an_imp(form) else []
        await room.submit(person, form, seat=choose([*form.options("seat").values()]))
    return found


async def ask(room, side="red"):
    await press(room, asker := santa(room), "imp.ask")
    await press_in_private(room, asker, "imp.side", side)


async def draft(room, person, text, lock=True):
    await room.submit(person, await open_form(room, person, "imp.answer"), text=text)
    if lock:
        await press_in_private(room, person, "imp.lock")


async def accuse(room, choose):
    """`choose` picks one of the menu's labels."""
    await press(room, accuser := addressed(room), "imp.accuse")
    menu = await panel_with(room, accuser, "imp.suspect")
    suspects = menu.options(menu.offering("imp.suspect")[0]["custom_id"])
    await press(room, accuser, "imp.suspect", suspects[choose(list(suspects))], on=menu)
    await press_in_private(room, accuser, "imp.sure")


async def to_the_question(room):
    await chant(room)
    await point(room)
    await ask(room)


async def step(room, chance):
    await ImpPlayers(room, chance).step()


async def play_out(room, seed=0, after_each=None):
    await ImpPlayers(room, Random(seed)).play_out(after_each)


class ImpPlayers(Players):
    """They accuse at random. In a hurry they tell each other their roles, and let one win."""

    def __init__(self, room, chance, hurried=False):
        super().__init__(room, chance, hurried)
        self._imps = set()
        self._favourite = None
        self._looks = 0
        self._moved_at = {}
        self._doubts = {}

    async def move(self):
        room, table = self.room, self.room.table
        self._looks += 1
        if said(table, "imp-prompt-waiting"):
            await room.slash(self.chance.choice(room.here()), "table join")
        elif table.offering("imp.point"):
            await self._once_each(answerers(room), self._point)
        elif said(table, "imp-prompt-drafting"):
            await self._once_each(answerers(room), self._draft)
        elif disputed := said(table, "imp-prompt-voting", "imp"):
            voters = [person for person in answerers(room) if person not in named(room, disputed)]
            await self._once_each(voters, self._vote)
        elif said(table, "imp-prompt-objecting", "imp"):
            await self._doubt()
        elif person := addressed(room):
            await self._lead(person)

    async def _once_each(self, people, move):
        """The table does not say who it is waiting for, so each must remember having moved."""
        prompt = self.room.table.prompt

        async def once(person):
            is_due = self._looks >= self._moved_at.get((person, prompt), -LOOKS_A_TRY) + LOOKS_A_TRY
            if is_due and self.room.table.prompt == prompt:
                await move(person)
                self._moved_at[person, prompt] = self._looks

        await self.room.each(people, once)

    async def _lead(self, person):
        room, table = self.room, self.room.table
        if table.offering("imp.chant"):
            self._imps.clear()
            await chant(room)
        elif table.offering("imp.ask"):
            await ask(room, self.chance.choice(["red", "blue"]))
        elif table.offering("imp.answer"):  # a second attempt needs no locking in
            await draft(room, person, f"Something else, number {self._looks}", lock=False)
        elif table.offering("imp.answered"):
            await press(room, person, "imp.answered")
        elif table.offering("imp.accuse"):
            await self._accuse(person)
        elif table.offering("imp.dispute"):  # Santa settles a tie
            await self._vote(person)

    async def _point(self, person):
        self._imps.update(await point(self.room, [person], self.chance.choice))

    async def _draft(self, person):
        await draft(self.room, person, f"Whatever {person.name} likes")

    async def _accuse(self, person):
        room = self.room
        if self._favourite not in (santa(room), *answerers(room)) or not self._favourite:
            self._favourite = person

        def appeal(label):
            suspect = set(named(room, [label.partition(":")[0]]))
            if person is self._favourite:
                return bool(suspect & self._imps)
            # A wrongly accused Elf gets the next guess, and an Imp who is missed keeps the card.
            return -1 if suspect & self._imps else self._favourite in suspect

        def agreed(labels):
            return max(labels, key=appeal)

        await accuse(room, agreed if self.hurried else self.chance.choice)

    async def _doubt(self):
        """A vote is quicker than waiting for the moment to pass."""
        room, chance = self.room, self.chance
        if self._doubts.setdefault(room.table.prompt, self.hurried or chance.random() < 0.2):
            await press(room, chance.choice(answerers(room) or room.here()), "imp.dispute")

    async def _vote(self, person):
        await press(self.room, person, "imp.dispute")
        with suppress(Missing):  # a second Imp gets no ballot
            await press_in_private(self.room, person, "imp.vote", int(self.chance.random() < 0.9))


def _tells_an_imp(screen):
    return bool(said(screen, "imp-you-imp", "rule"))
