"""The people in one channel, and their hands: tapping, filling in, and waiting to see."""

import asyncio
import time
from collections import deque
from contextlib import suppress

from tests.chaos.players.forms import filled
from tests.chaos.screen import Screen
from tests.support.rooms import NAMES
from tests.support.shown import BUTTON

SPECTATORS = 3
PANEL_SECONDS = 2


class Party:
    def __init__(self, run, guild, size, chance):
        self.run = run
        self.chance = chance
        self.size = size
        self.channel = guild.add_channel("games")
        self.people = [guild.add_member(name) for name in NAMES[: size + SPECTATORS]]
        self.moderator = guild.add_member("Mod", moderator=True)
        for person in self.people:
            person.dms_open = chance.random() > 0.1
        self.back_at = {}
        self.old_screens = deque(maxlen=12)
        self._changed = asyncio.Event()

    def notice_change(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def sees(self, condition, seconds):
        """What `condition()` gives once a change in the channel makes it true, or else None."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (result := condition()):
                    await self._changed.wait()
                return result
        return None

    def here(self, names=None):
        """Those of these people who have not walked away."""
        now = time.monotonic()
        return [
            person
            for person in self.people
            if (names is None or person.name in names)
            and (self.back_at.get(person, 0) < now or self.run.is_closing)
        ]

    def panels(self, person):
        screens = map(Screen, reversed(self.channel.messages(person)))
        return [screen for screen in screens if screen.is_private]

    async def panel(self, person, action, prompt=0):
        """Wait for a private message that offers this action."""

        def find():
            return next(
                (s for s in self.panels(person) if s.offering(action) and s.prompt >= prompt), None
            )

        return await self.sees(find, PANEL_SECONDS)

    async def slash(self, person, command, **options):
        async with self.run.turn():
            return await person.slash(self.channel, command, **options)

    async def use(self, person, screen, control, value=None):
        async with self.run.turn():
            if control["type"] == BUTTON:
                return await person.click(screen.payload, control["custom_id"])
            value = value or self.chance.choice(control["options"])["value"]
            return await person.select(screen.payload, control["custom_id"], value)

    async def tap(self, person, screen, action, value=None):
        """Use one of the controls with this action, if the screen came and has any."""
        if screen and (controls := screen.offering(action)):
            return await self.use(person, screen, self.chance.choice(controls), value)
        return None

    async def form(self, person, screen, action):
        opener = await self.tap(person, screen, action)
        return Screen(opener.modal, opener) if opener and opener.modal else None

    async def submit(self, person, form, **values):
        async with self.run.turn():
            if form.handle.modal:  # or it was left open for so long that the run forgot it
                return await person.submit(form.handle, filled(form, self.chance) | values)
        return None
