"""Weird Little Elf, by people who tell each other their roles and let one of them win."""

import asyncio
import time

SECOND_TRY_SECONDS = 5


class ImpPlayers:
    def __init__(self, party):
        self.party = party
        self.imps = set()
        self.favourite = None
        self._moved_at = {}

    async def step(self, table):
        party = self.party
        addressed = party.here(table.names(r"\*\*([^*]+)\*\*, ")[-1:])
        circle = party.here(table.names(r"^\*\*(Elf\w)\*\*(?:$| [`👉])"))
        if "Waiting for players" in table.text:
            await party.slash(party.chance.choice(party.here()), "table join")
        elif table.offering("imp.point"):
            await self._each(circle, self._point, table)
        elif table.offering("imp.answer"):
            await self._each(circle if "but Santa" in table.text else addressed, self._draft, table)
        elif "to vote" in table.text:
            await self._each(circle, self._vote, table)
        elif "to settle it" in table.text:
            await self._each(addressed, self._vote, table)
        elif table.offering("imp.dispute"):  # quicker than waiting for the moment to pass
            await party.tap(party.chance.choice(circle or party.people), table, "imp.dispute")
        elif addressed:
            await self._lead(addressed[0], table)

    async def _each(self, people, move, table):
        """The table does not say who it is waiting for, so each must remember having moved."""

        async def once(person):
            key = person, table.prompt
            is_due = time.monotonic() > self._moved_at.get(key, 0) + SECOND_TRY_SECONDS
            if is_due and (last := await move(person, table)) and last.answered:
                self._moved_at[key] = time.monotonic()

        await asyncio.gather(*map(once, people))

    async def _lead(self, person, table):
        party = self.party
        if table.offering("imp.chant"):
            self.imps.clear()
            await party.tap(person, table, "imp.chant")
        elif table.offering("imp.accuse"):
            await self._accuse(person, table)
        elif await party.tap(person, table, "imp.ask"):
            await party.tap(person, await party.panel(person, "imp.side", table.prompt), "imp.side")
        else:
            await party.tap(person, table, "imp.answered")

    async def _point(self, person, table):
        if not (form := await self.party.form(person, table, "imp.point")):
            return None
        if "You are the Imp" in form.text:
            self.imps.add(person.name)
        return await self.party.submit(person, form)

    async def _draft(self, person, table):
        party = self.party
        if not (form := await party.form(person, table, "imp.answer")):
            return None
        submitted = await party.submit(person, form)
        if "but Santa" not in table.text:  # a second attempt needs no locking in
            return submitted
        receipt = await party.panel(person, "imp.lock", table.prompt)
        return await party.tap(person, receipt, "imp.lock")

    async def _accuse(self, person, table):
        party = self.party
        await party.tap(person, table, "imp.accuse")
        if not (menu := await party.panel(person, "imp.suspect", table.prompt)):
            return
        if self.favourite not in table.names(r"^\*\*(Elf\w)\*\*"):
            self.favourite = person.name

        def appeal(option):
            name = option["label"].partition(":")[0]
            if person.name == self.favourite:
                return name in self.imps
            # A wrongly accused Elf gets the next guess, and an Imp who is missed keeps the card.
            return -1 if name in self.imps else name == self.favourite

        suspect = max(menu.offering("imp.suspect")[0]["options"], key=appeal)
        await party.tap(person, menu, "imp.suspect", suspect["value"])
        await party.tap(person, await party.panel(person, "imp.sure", table.prompt), "imp.sure")

    async def _vote(self, person, table):
        party = self.party
        if f"did {person.name} obey" in table.text:
            return None
        await party.tap(person, table, "imp.dispute")
        if not (ballot := await party.panel(person, "imp.vote", table.prompt)):
            return None
        verdict = "Obeyed" if party.chance.random() < 0.9 else "Broke it"
        return await party.use(person, ballot, ballot.control(verdict))
