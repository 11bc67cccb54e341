"""People who play Weird Little Elf from what their screens show."""

import re
from random import Random


def addressed(room):
    return room.person(re.findall(r"\*\*([^*]+)\*\*, ", room.table.text)[-1])


def santa(room):
    return room.person(re.search(r"\*\*(.+)\*\* 🎅", room.table.text)[1])


def answerers(room):
    """Clockwise from Santa."""
    seats = re.findall(r"^\*\*([^*]+)\*\*(?:$| [`👉])", room.table.text, re.MULTILINE)
    return [person for name in seats if (person := room.person(name))]


def panel(room, person):
    return room.private(person)[-1]


async def imps(room):
    found = []
    for person in answerers(room):
        await room.tap(person, "My role")
        found += [person] if "You are the Imp" in room.told(person) else []
    return found


async def point(room, people=None):
    for person in people or answerers(room):
        form = await room.tap(person, "Point")
        await room.submit(person, form, seat=next(iter(form.options("seat").values())))


async def ask(room, side="red"):
    await room.tap(asker := santa(room), "Ask")
    await room.tap(asker, f"Ask {side}", on=panel(room, asker))


async def draft(room, person, text, lock=True):
    await room.submit(person, await room.tap(person, "Answer"), text=text)
    if lock:
        await room.tap(person, "Lock in", on=panel(room, person))


async def accuse(room, choose):
    await room.tap(accuser := addressed(room), "Accuse")
    menu = panel(room, accuser)
    suspect = choose(list(menu.options("Pick a suspect…")))
    await room.pick(accuser, "Pick a suspect…", suspect, on=menu)
    await room.tap(accuser, "Yes, accuse", on=panel(room, accuser))


async def to_the_question(room):
    await room.tap(addressed(room), "Chant")
    await point(room)
    await ask(room)


async def step(room, chance):
    table = room.table
    if "Chant" in table.buttons:
        await to_the_question(room)
    elif "Answer" in table.buttons:
        for person in answerers(room):
            await draft(room, person, f"Whatever {person.name} likes")
    elif "Answered" in table.buttons:
        await room.tap(addressed(room), "Answered")
    elif "Accuse" in table.buttons:
        await accuse(room, chance.choice)
    elif "to vote" in table.text:
        await _vote(room, chance)
    elif "Dispute" in table.buttons and chance.random() < 0.2:
        await room.tap(santa(room), "Dispute")
    else:
        await room.wait(25)


async def play_out(room, seed=0, after_each=None):
    chance = Random(seed)
    for _ in range(3000):
        if room.is_over:
            return
        await step(room, chance)
        if after_each:
            await after_each()
    raise AssertionError(f"the game did not end:\n{room.table.text}")


async def _vote(room, chance):
    for person in chance.sample(answerers(room), 2):
        if "to vote" in room.table.text:
            await room.tap(person, "Dispute")
            if "Obeyed" in (ballot := panel(room, person)).buttons:
                await room.tap(person, chance.choice(["Obeyed"] * 5 + ["Broke it"]), on=ballot)
    if "to vote" in room.table.text:
        await room.wait(70)
