"""Elf, by people who all help one of them to a set, so that the game is short."""

import asyncio
from collections import Counter

LAPS_A_PLAN = 5


class ElfPlayers:
    def __init__(self, party):
        self.party = party
        self.collector = self.rank = None
        self.planned_in = -LAPS_A_PLAN

    async def step(self, table):
        party = self.party
        awaited = party.here(table.names(r"\*\*(Elf\w)\*\* 👈"))
        await asyncio.gather(*(self._move(person, table) for person in awaited))
        if "call the game" in table.text and (seated := party.here(table.names(r"` \W*(Elf\w)"))):
            await self._call(party.chance.choice(seated), table)

    async def _move(self, person, table):
        party, luck = self.party, self.party.chance.random()
        if table.offering("elf.consent"):
            await party.tap(person, table, "elf.consent")
        elif table.offering("elf.take"):
            await party.tap(person, table, "elf.ask" if luck < 0.1 else "elf.take")
        elif table.offering("elf.skip") and luck < 0.1:
            if form := await party.form(person, table, "elf.skip"):
                await party.submit(person, form)
        elif form := await party.form(person, table, "elf.offer"):
            await self._give(person, table, form)

    async def _give(self, person, table, form):
        party, cards = self.party, form.control("card")["options"]
        held = Counter(card["label"] for card in cards if card["label"] != "Joker")
        lap = int(table.names(r"lap (\d+)")[0])
        if held and lap >= self.planned_in + LAPS_A_PLAN:
            self.collector, self.rank, self.planned_in = person, held.most_common(1)[0][0], lap
            needs = table.offering("elf.need")[0]["options"]
            need = next(option for option in needs if option["label"].endswith(f" {self.rank}"))
            await party.tap(person, table, "elf.need", need["value"])

        def reluctance(card):
            keeps = (card["label"] == self.rank) == (person is self.collector)
            return keeps, "description" not in card, held[card["label"]]

        values = {"card": min(cards, key=reluctance)["value"]}
        if "claim" in form.defaults() and party.chance.random() < 0.7:
            values["claim"] = form.defaults()["claim"]
        await party.submit(person, form, **values)

    async def _call(self, person, table):
        party = self.party
        await party.tap(person, table, "game.panel")
        panel = await party.panel(person, "elf.call")
        if panel and "Vote to call the game" in panel.buttons:
            await party.tap(person, panel, "elf.call")
