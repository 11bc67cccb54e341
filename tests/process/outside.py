"""What the tests of play outside a server share."""

import asyncio
import sys
from contextlib import asynccontextmanager
from random import Random

from tests.process.commands import query
from tests.support import lobby_players
from tests.support.elf_players import ElfPlayers
from tests.support.imp_players import ImpPlayers
from tests.support.players import Missing, press
from tests.support.rooms import TABLE_FOLLOWS, WireRoom
from tests.wire import BotProcess, until

BRISK = (sys.executable, "-m", "tests.wire.brisk", "run")
PATIENCE = 30  # seconds, for any one thing on a busy machine
GAME_PATIENCE = 180
TOO_MANY_FOLLOW_UPS = 40094


class PatientRoom(WireRoom):
    panel_pauses = [0.05] * 40
    # Only the last person to point changes the table.
    table_follows = tuple(each for each in TABLE_FOLLOWS if each != "imp.point-at:")

    @property
    def table(self):
        """A crash can leave a placeholder under it."""
        return (self.tables or self.messages())[-1]

    @property
    def tables(self):
        return [message for message in self.messages() if message.controls]

    async def shows(self, condition):
        try:
            return await until(condition, PATIENCE)
        except TimeoutError:
            raise AssertionError(f"it never came, in:\n{self.transcript()}") from None

    async def tells(self, person, text):
        await self.shows(lambda: any(text in message.text for message in self.private(person)))

    def transcript(self):
        latest = {m.id: m for person in self.people for m in self.messages(person)[-4:]}
        lines = (f"[{'private' * m.is_private}] {m.text} {m.buttons}" for m in latest.values())
        return "\n\n".join([self.place, *lines])

    async def begin(self, game, people=None, **options):
        await self.slash(self.host, f"{game} start", **options)
        await self.shows(lambda: self.tables and lobby_players.is_lobby(self.table))
        for person in self.people[1:people]:
            await lobby_players.join(self, person)
            await self.shows(lambda person=person: person.name in self.table.text)
        await lobby_players.add_computers(self, self.host)
        await self.shows(lambda: self.table.offering("lobby.start"))
        await lobby_players.start(self, self.host)
        await self.shows(lambda: not lobby_players.is_lobby(self.table))

    async def wake(self):
        """With a tap on the table that is no move."""
        if not self.is_over:
            await press(self, self.people[-1], "table.more")
            await self.shows(lambda: not lobby_players.is_paused(self.table))


def players_of(game, room):
    return {"elf": ElfPlayers, "imp": ImpPlayers}[game](room, Random(0), hurried=True)


async def play(players, prompts=None):
    """To the end, or until the table is that many questions further on."""
    room, stumble = players.room, None
    goal = prompts and room.table.prompt + prompts
    try:
        async with asyncio.timeout(GAME_PATIENCE):
            while not (room.is_over or (goal and room.table.prompt >= goal)):
                try:
                    await players.step()
                except Missing as missing:  # a computer has moved, or a screen is on its way
                    stumble = missing
                    await room.wait()
    except TimeoutError:
        raise AssertionError(f"the game got no further than:\n{room.transcript()}") from stumble


@asynccontextmanager
async def serving(fake, folder, command=BRISK, **env):
    """The bot, which must keep to what Discord allows outside a server."""
    fake.answer_seconds = PATIENCE  # lateness is for the chaos run to judge
    async with BotProcess(fake, folder, command, env) as bot:
        yield bot
    assert "Traceback" not in bot.log, bot.log
    assert not fake.outside_requests
    assert not fake.rest.refusals[TOO_MANY_FOLLOW_UPS]
    assert not fake.unknown_routes


def stored(folder, sql):
    return query(folder / "elf.db", sql)
