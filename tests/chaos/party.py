"""The people in one channel: a room for scripted players, where a click may come to nothing."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from copy import copy

from discord import Permissions

from tests.chaos.forms import filled
from tests.support.players import Missing
from tests.support.rooms import NAMES
from tests.support.shown import BUTTON, Shown

SPECTATORS = 3
PANEL_SECONDS = 2
OLD_SCREENS = 12


class Party:
    def __init__(self, run, channel, people, moderator, size, chance):
        self.run = run
        self.chance = chance
        self.size = size
        self.channel = channel
        self.people = people
        self.moderator = moderator  # a DM has none
        for person in self.people:
            person.dms_open = chance.random() > 0.1
        self.table = None  # as they last saw it
        self.deletions = 0
        self.back_at = {}
        self.old_screens = deque(maxlen=OLD_SCREENS)

    @classmethod
    def in_server(cls, run, guild, size, chance, names=NAMES):
        channel = guild.add_channel("games")
        people = [guild.add_member(name) for name in names[: size + SPECTATORS]]
        return cls(run, channel, people, guild.add_member("Mod", moderator=True), size, chance)

    def inside(self, channel, people):
        """Some of them, at a table of their own."""
        party = copy(self)
        party.channel, party.people, party.size = channel, people, len(people)
        party.deletions, party.back_at, party.old_screens = 0, {}, deque(maxlen=OLD_SCREENS)
        return party

    async def sees(self, condition, seconds):
        """What `condition()` gives once a change in the channel makes it true, or else None."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (result := condition()):
                    await self.channel.changed.wait()
                return result
        return None

    def here(self):
        """Those who have not walked away."""
        now = time.monotonic()
        return [p for p in self.people if self.back_at.get(p, 0) < now or self.run.is_closing]

    def panels(self, person):
        screens = map(Shown, reversed(self.channel.messages(person)))
        return [screen for screen in screens if screen.is_private]

    def private(self, person):
        return self.panels(person)[::-1]

    async def panel(self, person, action):
        """Wait for a private message that offers this action, and not for an earlier prompt."""

        def is_wanted(screen):
            return screen.offering(action) and not 0 < screen.prompt < self.table.prompt

        def find():
            return next(filter(is_wanted, self.panels(person)), None)

        return await self.sees(find, PANEL_SECONDS)

    async def together(self, doings):
        async def attempt(doing):
            with suppress(Missing):
                await doing

        await asyncio.gather(*map(attempt, doings))

    async def each(self, people, move):
        await self.together(map(move, people))

    async def wait(self, seconds):
        await asyncio.sleep(seconds)

    async def slash(self, person, command, **options):
        async with self.run.turn():
            return await person.slash(self.channel, command, **options)

    async def click(self, person, screen, control, value=None):
        """Returns the interaction. Without a value, a menu gets any."""
        async with self.run.turn():
            if control["type"] == BUTTON:
                return await person.click(screen.payload, control["custom_id"])
            value = value or self.chance.choice(control["options"])["value"]
            return await person.select(screen.payload, control["custom_id"], value)

    async def use(self, person, screen, control, value=None):
        opener = await self.click(person, screen, control, value)
        return Shown(opener.modal, opener) if opener.modal else None

    async def submit(self, person, form, **values):
        async with self.run.turn():
            if form.handle.modal:  # or it was left open for so long that the run forgot it
                muted = not Permissions(person.permissions).send_messages
                await person.submit(form.handle, filled(form, self.chance, values, muted))
