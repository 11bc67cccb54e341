"""Getting a lobby to start, whatever has been done to it."""

import asyncio

from tests.support.payloads import CHECKBOX


class LobbyPlayers:
    def __init__(self, party, computers):
        self.party = party
        self.computers = computers
        self.starts = 0

    async def step(self, table):
        party = self.party
        seated = table.names(r"^• (Elf\w)")
        waiting = [person for person in party.here() if person.name not in seated]
        missing = party.size - self.computers - len(seated)
        if missing > 0:
            joining = party.chance.sample(waiting, min(missing, len(waiting)))
            await asyncio.gather(*(party.tap(person, table, "lobby.join") for person in joining))
        if missing <= 0 or party.chance.random() < 0.1:
            for host in party.here(table.names(r"^• (\w+) \(host\)")):
                await self._start(host, table)

    async def _start(self, host, table):
        party = self.party
        if "more:" in table.text and "Add computers" in table.buttons:
            await party.use(host, table, table.control("Add computers"))
            return
        # Computers take their time, so a few seated in mischief would triple a game's length.
        if "Remove one" in table.buttons and len(table.names("^• ")) > party.size:
            await party.use(host, table, table.control("Remove one"))
            return
        self.starts += 1
        if self.starts % 3:
            await party.tap(host, table, "lobby.start")
        elif form := await party.form(host, table, "lobby.options"):
            await party.submit(host, form, **_plainest(form))  # the options may need more players


def _plainest(form):
    return {
        field["custom_id"]: False if field["type"] == CHECKBOX else field["options"][0]["value"]
        for field in form.controls
    }
