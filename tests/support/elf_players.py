"""People who play Elf from what their screens show. No other script knows those screens."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

from bot.games.elf.screens import cards
from bot.locales import catalog, languages
from rules.elf.cards import Card
from tests.support.players import Missing, Players, named, panel_with, press
from tests.support.shown import BUTTON, label_of
from tests.support.wording import said

LAPS_A_PLAN = 5
_CARDS = {cards.name(card, catalog(language)): card for card in Card for language in languages()}


def all_awaited(room):
    return named(room, said(room.table, "elf-seat-awaited", "name"))


def awaited(room):
    """The person whom the table waits for, or None for a computer."""
    return next(iter(all_awaited(room)), None)


def is_giving(table):
    """Whether the table waits for a card to be put down."""
    keys = (f"elf-prompt-give-{place}" for place in (1, 2, 3))
    return any(said(table, key, "giver", "receiver") for key in keys)


def card_on(button):
    """None for a button that is not a card."""
    return _CARDS.get(label_of(button))


def cards_in(screen, line=""):
    """The cards in the text, or in only those lines of it that have `line`."""
    text = "\n".join(each for each in screen.text.split("\n") if line in each)
    return [_CARDS[name] for name in re.findall(r"`(\w+)`", text)]


async def hand(room, person):
    """The cards that are theirs to hold or, on their turn, to offer."""
    await press(room, person, "game.panel")
    panel = room.private(person)[-1]
    return [*map(card_on, panel.offering("elf.card"))] or cards_in(panel, "Your hand")


async def own_panel(room, person, action):
    """They tap My hand if their panel is lost or out of date."""
    for message in room.private(person)[::-1][:2]:
        if message.offering(action):
            return message
    await press(room, person, "game.panel")
    return await panel_with(room, person, action)


async def pick_card(room, person, card=None):
    """Returns the panel that asks what to call it. A card is a `Card` or its name."""
    panel = await own_panel(room, person, "elf.card")
    buttons = panel.offering("elf.card")
    await room.use(person, panel, buttons[0] if card is None else _button(buttons, card))
    return await panel_with(room, person, "elf.claim")


async def offer(room, person, card=None, claim=None):
    await _claim(room, person, await pick_card(room, person, card), card, claim)


async def offer_form(room, person):
    """Through the Offer button that the release posted."""
    table = room.table
    prompt = (await own_panel(room, person, "elf.card")).prompt
    old = {"type": BUTTON, "custom_id": f"elf.offer:{table.table_id}:{prompt}:"}
    return await room.use(person, table, old)


async def say(room, person, verb, card):
    """`verb` is "need" or "have". With None for the card they take it back."""
    await press(room, person, "elf.talk", verb, on=await own_panel(room, person, "elf.talk"))
    page = await panel_with(room, person, f"elf.{verb}")
    value = "nothing" if card is None else _CARDS.get(card, card).value
    is_new = page.offering(f"elf.{verb}", value)
    await press(room, person, *((f"elf.{verb}", value) if is_new else ("game.panel",)), on=page)


async def skip_form(room, person):
    panel = await own_panel(room, person, "elf.skip")
    if not (form := await press(room, person, "elf.skip", on=panel)):
        raise Missing(f"no form opened from:\n{panel.text}")
    return form


async def step(room, chance):
    await ElfPlayers(room, chance).step()


async def play_out(room, seed=0, after_each=None):
    await ElfPlayers(room, Random(seed)).play_out(after_each)


class ElfPlayers(Players):
    """Each collects a rank. In a hurry only one does, and the rest pass that rank along."""

    def __init__(self, room, chance, hurried=False):
        super().__init__(room, chance, hurried)
        self._collecting = {}
        self._planned_in = -LAPS_A_PLAN

    async def move(self):
        room = self.room
        await room.each(all_awaited(room), self._answer)
        table = room.table
        seated = [person for person in room.here() if person.name in table.text]
        if seated and table.offering("elf.call"):
            with suppress(Missing):
                await press(room, self.chance.choice(seated), "elf.call", 1)

    async def _answer(self, person):
        room, chance, table = self.room, self.chance, self.room.table
        if person not in all_awaited(room):  # one refusal settles a skip
            return
        if answers := table.offering("elf.consent"):
            await room.use(person, table, chance.choice(answers))
        elif takes := table.offering("elf.take"):
            answers = takes * (9 if self.hurried else 5) + table.offering("elf.ask")
            await room.use(person, table, chance.choice(answers))
        else:
            await self._give(person, await own_panel(room, person, "elf.card"))

    async def _give(self, person, panel):
        room, chance = self.room, self.chance
        if panel.offering("elf.skip") and chance.random() < 0.1:
            form = await skip_form(room, person)
            await room.submit(person, form, seat=chance.choice([*form.options("seat").values()]))
            return
        offerable = [card for card in map(card_on, panel.offering("elf.card")) if card is not None]
        held = Counter(card for card in offerable if card is not Card.JOKER)
        asked_for = cards_in(panel, panel.text.rpartition("\n")[2])  # needs have the last line
        if held and (len(offerable) == 5 or self.hurried):
            await self._plan(person, held.most_common(1)[0][0])

        def reluctance(card):
            if not self.hurried:
                return card == self._collecting.get(person), card not in asked_for, chance.random()
            keeps = (card in self._collecting.values()) == (person in self._collecting)
            return keeps, card not in asked_for, held[card]

        card = min(offerable, key=reluctance)
        page = await pick_card(room, person, card)
        truth, *lies = page.offering("elf.claim")
        is_lying = lies and (card is Card.JOKER or chance.random() < 0.2)
        await room.use(person, page, chance.choice(lies) if is_lying else truth)

    async def _plan(self, person, card):
        if self.hurried:
            lap = int(said(self.room.table, "elf-heading", "lap")[0])
            if lap < self._planned_in + LAPS_A_PLAN:
                return
            self._collecting, self._planned_in = {}, lap
        if self._collecting.get(person) != card:
            self._collecting[person] = card
            await say(self.room, person, "need", card)


async def _claim(room, person, page, card, claim):
    buttons = page.offering("elf.claim")
    if claim is None or _CARDS.get(claim, claim) is _CARDS.get(card, card):
        return await room.use(person, page, buttons[0])
    if _CARDS.get(claim, claim) not in map(card_on, buttons):
        await room.use(person, page, page.offering("elf.card")[-1])
        page = await panel_with(room, person, "elf.claim")
    return await room.use(person, page, _button(page.offering("elf.claim"), claim))


def _button(buttons, card):
    if button := next((b for b in buttons if card_on(b) is _CARDS.get(card, card)), None):
        return button
    raise Missing(f"no {card} among {[*map(label_of, buttons)]}")
