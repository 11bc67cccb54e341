"""People who play Elf from what their screens show."""

import re
from collections import Counter
from random import Random

NEED, HAVE = "Say “I need…”", "Say “I have…” (lies welcome)"


def awaited(room):
    """The person whom the table addresses, or None for a computer."""
    return room.person(re.findall(r"\*\*([^*]+)\*\*, ", room.table.text)[-1])


async def hand(room, person):
    await room.tap(person, "My hand")
    return re.findall(r"`(\w+)`", room.told(person))


async def offer(room, person, card=None, claim=None):
    form = await room.tap(person, "Offer")
    cards = form.options("card")
    values = {"claim": form.options("claim")[claim]} if claim else {}
    await room.submit(person, form, card=cards[card or next(iter(cards))], **values)


async def step(room, chance):
    person = awaited(room)
    if person is None:
        await room.wait()
    elif "Offer" in room.table.buttons:
        await _give(room, person, chance)
    else:
        takes = [label for label in room.table.buttons if label.startswith("Take")]
        await room.tap(person, chance.choice([*takes * 5, "Another"]))


async def play_out(room, seed=0, after_each=None):
    chance = Random(seed)
    for _ in range(2000):
        if room.is_over:
            return
        if "call the game" in room.table.text:
            await _call(room)
        if not room.is_over:
            await step(room, chance)
        if after_each:
            await after_each()
    raise AssertionError(f"the game did not end:\n{room.table.text}")


async def _give(room, person, chance):
    form = await room.tap(person, "Offer")
    cards = form.control("card")["options"]
    held = Counter(card["label"] for card in cards if card["label"] != "Joker")
    keeping = held.most_common(1)[0][0] if held else None
    if form.payload["title"] == "Offer a card" and keeping:
        said = re.search(rf"{person.name}\b.*“need (\w+)”", room.table.text)
        if not said or said[1] != keeping:
            option = next(o for o in room.table.options(NEED) if o.endswith(f" {keeping}"))
            await room.pick(person, NEED, option)
    card = min(
        cards, key=lambda c: (c["label"] == keeping, "description" not in c, chance.random())
    )
    lies = card["label"] == "Joker" and "third" not in form.payload["title"]
    await room.submit(person, form, card=card["value"], **({"claim": "1"} if lies else {}))


async def _call(room):
    for person in room.people:
        if not room.is_over and person.name in room.table.text:
            await room.tap(person, "My hand")
            await room.wait(0.05)
            if "Vote to call the game" in (panel := room.private(person)[-1]).buttons:
                await room.tap(person, "Vote to call the game", on=panel)
                await room.wait(0.05)
