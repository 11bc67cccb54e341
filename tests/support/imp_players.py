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
_WHILE_ANSWERS_COME = (("all-in",), ("presenting", "name"))


def addressed(room):
    """The person whom the table tells to do something, or None."""
    return next(iter(named(room, room.table.find(r"\*\*([^*]+)\*\*, ")[-1:])), None)


def santa(room):
    found = room.table.find(r"(?:🎅|:santa:) (?:\*\*)?([^*·\n]+?)(?:\*\*| ·|$)")
    return next(iter(named(room, found[:1])), None)


def answerers(room):
    """Clockwise from Santa. Once the Imp is revealed, the table need not list them."""
    listed = room.table.find(r"(?:^|^-# |^🧝 |^:elf: | · )\*\*([^*]+)\*\*(?=$| [`👉“«…*·])")
    return named(room, dict.fromkeys(listed))


def panel(room, person):
    return room.private(person)[-1]


def is_answer_form(form):
    return form.payload["custom_id"].startswith("imp.draft:")


async def imps(room):
    found = []
    for person in answerers(room):
        found += [person] if _tells_an_imp(await read_role(room, person)) else []
    return found


async def read_role(room, person):
    """While the table has Act, My role is under More."""
    if room.table.offering("game.panel"):
        await press(room, person, "game.panel")
    else:
        await under_more(room, person, "game.panel")
    return panel(room, person)


async def under_more(room, person, action):
    await press(room, person, "table.more")
    await press_in_private(room, person, action)


async def chant(room):
    await press(room, addressed(room), "imp.chant")


async def _panel_for(room, person, action, opener):
    """The panel with this step's controls. If it is not there, the table's button brings it."""
    found = await room.panel(person, action)
    if found and found.prompt == room.table.prompt:
        return found
    await press(room, person, opener)
    return await panel_with(room, person, action)


async def point(room, people=None, choose=lambda seats: seats[0]):
    """Returns those who read on their panel that they are an Imp."""
    found = []
    for person in people or answerers(room):
        own = await _panel_for(room, person, "imp.point-at", "imp.pointing")
        found += [person] if _tells_an_imp(own) else []
        seats = [each.value for each in own.addresses if each.action == "imp.point-at"]
        await press(room, person, "imp.point-at", choose(seats), on=own)
    return found


async def ask(room, side="red"):
    if (asker := santa(room)) is None:
        raise Missing(f"Santa is not here:\n{room.table.text}")
    await press(room, asker, "imp.side", side, await _panel_for(room, asker, "imp.side", "imp.ask"))


async def draft(room, person, text):
    await room.submit(person, await open_form(room, person, "imp.answer"), text=text)


async def hear_answers(room):
    """Once all are in: the moment for rewording, and then the answers one by one."""
    for _ in range(30):
        if not any(said(room.table, f"imp-prompt-{s}", *a) for s, *a in _WHILE_ANSWERS_COME):
            return
        await room.wait()


async def act(room, person, **values):
    """A remark (`text`), a `gesture`, or both."""
    await room.submit(person, await open_form(room, person, "imp.act"), **values)


def suspects(room):
    """The seat of each, by name."""
    options = [each for menu in room.table.offering("imp.name") for each in menu["options"]]
    return {each["label"].partition(" · ")[0]: each["value"] for each in options}


async def accuse(room, choose):
    """`choose` picks one of the suspects' names."""
    if not (seats := suspects(room)):
        raise Missing(f"nobody to accuse on:\n{room.table.text}")
    await press(room, addressed(room), "imp.name", seats[choose(list(seats))])


async def guess(room, person, suspect, funniest=None):
    """By name."""
    form = await open_form(room, person, "imp.guess")
    jokes = {each.get("description", each["label"]): each["value"] for each in _jokes(form)}
    laugh = {"funniest": jokes[funniest]} if funniest else {}
    await room.submit(person, form, seat=form.options("seat")[suspect], **laugh)


def _jokes(form):
    return next((part["options"] for part in form.controls if part["custom_id"] == "funniest"), [])


async def vote(room, person, obeyed):
    await press(room, person, "imp.vote", int(obeyed))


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
        elif table.offering("imp.pointing"):
            await self._once_each(answerers(room), self._point)
        elif said(table, "imp-prompt-drafting"):
            await self._once_each(answerers(room), self._draft)
        elif disputed := said(table, "imp-prompt-voting", "imp"):
            voters = [p for p in room.here() if p not in (santa(room), *named(room, disputed))]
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
        elif table.offering("imp.answer"):
            await draft(room, person, f"Something else, number {self._looks}")
        elif table.offering("imp.answered"):
            await press(room, person, "imp.answered")
        elif table.offering("imp.name"):
            await self._side_guess(person)
            await self._accuse(person)
        elif table.offering("imp.vote"):  # Santa settles a tie
            await self._vote(person)

    async def _point(self, person):
        self._imps.update(await point(self.room, [person], self.chance.choice))

    async def _draft(self, person):
        await draft(self.room, person, f"Whatever {person.name} likes")

    async def _side_guess(self, accuser):
        """One of the others, unless they are in a hurry."""
        room, chance = self.room, self.chance
        others = [person for person in room.here() if person is not accuser]
        if others and not self.hurried:
            with suppress(Missing):
                form = await open_form(room, person := chance.choice(others), "imp.guess")
                laugh = {"funniest": chance.choice(_jokes(form))["value"]} if _jokes(form) else {}
                suspect = chance.choice([*form.options("seat").values()])
                await room.submit(person, form, seat=suspect, **laugh)

    async def _accuse(self, person):
        room = self.room
        if self._favourite not in (santa(room), *answerers(room)) or not self._favourite:
            self._favourite = person

        def appeal(label):
            suspect = set(named(room, [label]))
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
            await press(room, santa(room) or chance.choice(room.here()), "imp.dispute")

    async def _vote(self, person):
        with suppress(Missing):  # the vote may be over
            await vote(self.room, person, self.chance.random() < 0.9)


def _tells_an_imp(screen):
    return any(said(screen, "imp-you-imp", "rule", imps=imps) for imps in (1, 2))
