"""People who play Elf from what their screens show. No other script knows those screens."""

from collections import Counter
from contextlib import suppress
from random import Random

from tests.support.players import Missing, Players, named, open_form, press, press_in_private
from tests.support.wording import said

NEED, HAVE = "Say “I need…”", "Say “I have…” (lies welcome)"
JOKER = "0"
LAPS_A_PLAN = 5


def all_awaited(room):
    return named(room, room.table.find(r"\*\*([^*]+)\*\* 👈"))


def awaited(room):
    """The person whom the table waits for, or None for a computer."""
    return next(iter(all_awaited(room)), None)


async def hand(room, person):
    await press(room, person, "game.panel")
    return room.private(person)[-1].find(r"`(\w+)`")


async def offer(room, person, card=None, claim=None):
    """`card` and `claim` are labels on the form."""
    form = await open_form(room, person, "elf.offer")
    cards = form.options("card")
    values = {"claim": form.options("claim")[claim]} if claim else {}
    await room.submit(person, form, card=cards[card or next(iter(cards))], **values)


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
        if seated and said(table, "elf-may-call"):
            await self._call(self.chance.choice(seated))

    async def _answer(self, person):
        room, chance, table = self.room, self.chance, self.room.table
        if person not in all_awaited(room):  # one refusal settles a skip
            return
        if answers := table.offering("elf.consent"):
            await room.use(person, table, chance.choice(answers))
        elif takes := table.offering("elf.take"):
            answers = takes * (9 if self.hurried else 5) + table.offering("elf.ask")
            await room.use(person, table, chance.choice(answers))
        elif table.offering("elf.skip") and chance.random() < 0.1:
            form = await open_form(room, person, "elf.skip")
            await room.submit(person, form, seat=chance.choice([*form.options("seat").values()]))
        else:
            await self._give(person)

    async def _give(self, person):
        room, chance = self.room, self.chance
        is_first = not said(room.table, "elf-offer", "card", "place", "giver")
        form = await open_form(room, person, "elf.offer")
        cards = form.control("card")["options"]
        held = Counter(rank for rank in map(_rank, cards) if rank != JOKER)
        if held and (is_first or self.hurried):
            await self._plan(person, held.most_common(1)[0][0])

        def reluctance(card):
            rank, is_asked_for = _rank(card), "description" in card
            if not self.hurried:
                return rank == self._collecting.get(person), not is_asked_for, chance.random()
            keeps = (rank in self._collecting.values()) == (person in self._collecting)
            return keeps, not is_asked_for, held[rank]

        card = min(cards, key=reluctance)
        values = {"card": card["value"]}
        if truth := form.defaults().get("claim"):  # a third card is not named
            lies = _rank(card) == JOKER or chance.random() < 0.2
            values["claim"] = chance.choice([*form.options("claim").values()]) if lies else truth
        await room.submit(person, form, **values)

    async def _plan(self, person, rank):
        if self.hurried:
            lap = int(self.room.table.find(r"^### .* (\d+)$")[0])
            if lap < self._planned_in + LAPS_A_PLAN:
                return
            self._collecting, self._planned_in = {}, lap
        if self._collecting.get(person) != rank:
            self._collecting[person] = rank
            await press(self.room, person, "elf.need", rank)

    async def _call(self, person):
        with suppress(Missing):  # they have voted already, or have left their seat
            await press(self.room, person, "game.panel")
            await press_in_private(self.room, person, "elf.call", 1)
            await self.room.wait(0.05)  # the table is redrawn after the panel


def _rank(card):
    return card["value"].partition(".")[0]
