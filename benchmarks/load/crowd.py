"""Servers full of people, who play whole games from what their screens show."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from itertools import count
from random import Random
from typing import Any

from benchmarks.load.gate import Gate
from tests.support import elf_players, imp_players, lobby_players
from tests.support.rooms import WireRoom
from tests.support.shown import Shown
from tests.wire import messages

TABLES_A_SERVER = 100
SIZES = (4, 4, 4, 5, 6)
MESSAGES_KEPT = 10  # the last table and its panels, which the bot may still be writing to
ONE_IN_WITH_A_COMPUTER = 10
PLAYERS = {"elf": elf_players, "imp": imp_players}
# What a script raises when the clock or a computer changes the screen that it was reading.
STUMBLES = (AssertionError, AttributeError, LookupError, TypeError, ValueError)

Sizes = Mapping[str, int]  # of a table, by game

_NUMBERS = count(100_000)


class Room(WireRoom):  # type: ignore[misc]
    """Holds a ticket from the gate whenever it reads a screen, so that it clicks on a fresh one."""

    edit_seconds = 0  # it must not wait while it holds a ticket

    def __init__(self, guild: Any, gate: Gate) -> None:
        self.guild, self.gate = guild, gate
        self.channel = guild.add_channel("games")
        self.people: list[Any] = []

    def invite(self, people: int) -> list[Any]:
        """Each has a name that nobody else has, so that no cache of text is flattered."""
        return [self.guild.add_member(f"Elf{next(_NUMBERS)}") for _ in range(people)]

    async def slash(self, person: Any, command: str, **options: object) -> None:
        await self._counted(person.slash(self.channel, command, **options))

    async def submit(self, person: Any, form: Any, **values: object) -> None:
        await self._counted(person.submit(form.handle, values))

    async def wait(self, seconds: float = 2) -> None:
        self.gate.release()
        await asyncio.sleep(min(seconds, 3))
        await self.gate.turn()

    async def _use(self, person: Any, on: Any, custom_id: str, values: list[str] | None) -> Any:
        used = await self._counted(
            person.click(on.payload, custom_id)
            if values is None
            else person.select(on.payload, custom_id, values)
        )
        return Shown(used.modal, used) if used.modal else None

    async def _counted(self, sending: Awaitable[Any]) -> Any:
        interaction = await sending
        if not interaction.modal:
            interaction.source = None  # or the fake would keep every table that it ever showed
        self.gate.record(interaction.latency)
        await self.gate.turn()
        return interaction


class Crowd:
    def __init__(self, fake: Any, channels: int) -> None:
        self.fake, self.gate = fake, Gate()
        guilds = [fake.add_guild("Workshop") for _ in range(0, channels, TABLES_A_SERVER)]
        self.rooms = [Room(guilds[n // TABLES_A_SERVER], self.gate) for n in range(channels)]
        self.seated = 0
        self.on_finish: Callable[[Room, str], None] = lambda *_: None
        self.on_request: Callable[[Any], None] = lambda _: None
        self.requests = 0  # responses included
        fake.on_request = self._count
        self._chance = Random(1)
        self._tasks: list[asyncio.Task[None]] = []

    def play(self, tables: int, only: str | None = None, sizes: Sizes | None = None) -> None:
        """Until that many channels have one game after another."""
        for number in range(self.seated, tables):
            game = only or list(PLAYERS)[number % 2]
            self.start(self._evening(self.rooms[number], number, game, sizes))
        self.seated = tables

    async def begin_and_leave(self, rooms: list[Room]) -> None:
        """Slow tables that wait for their players: games in one channel of four, else lobbies."""
        gate = Gate()

        async def begin(room: Room, game: str, people: int) -> None:
            room.gate, room.people = gate, room.invite(people)
            await gate.turn()
            await (room.begin if people > 1 else room.seat)(game, pace="slow")
            gate.release()

        sizes = [1 if number % 8 > 1 else 4 for number in range(len(rooms))]
        for number, room in enumerate(rooms):
            self.start(begin(room, list(PLAYERS)[number % 2], sizes[number]))
        await gate.flat_out(sum(people + (people > 1) for people in sizes))

    async def chat(self, seconds: float, a_second: float) -> None:
        for _ in range(round(seconds * a_second)):
            room = self._chance.choice(self.rooms[: self.seated])
            said = messages.composed(room.channel, room.host.user, {"content": "Ho ho ho"})
            where = {"guild_id": str(room.guild.id), "member": room.host.payload()}
            self.fake.gateway.announce("MESSAGE_CREATE", room.guild, said | where)
            await asyncio.sleep(1 / a_second)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def go_home(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _count(self, call: Any) -> None:
        self.requests += 1
        self.on_request(call)

    async def _evening(self, room: Room, number: int, game: str, sizes: Sizes | None) -> None:
        chance, is_picked = Random(number), number // 2 % (ONE_IN_WITH_A_COMPUTER // 2) == 0
        with_computer = game == "elf" and is_picked and not sizes
        people = sizes[game] if sizes else 3 if with_computer else chance.choice(SIZES)
        room.people = room.invite(people)
        lobby = lobby_players.LobbyPlayers(room, chance, people + with_computer, int(with_computer))
        await room.gate.turn()
        while True:
            try:
                if room.messages() and room.table.is_placeholder:
                    await room.wait()
                if not room.messages() or room.is_over or not room.table.buttons:
                    room.channel.scroll(keeping=MESSAGES_KEPT)
                    await room.begin(game)
                elif lobby_players.is_lobby(room.table):
                    await lobby.play_out()
                await PLAYERS[game].play_out(room, chance.random())
                self.on_finish(room, game + " with a computer" * with_computer)
            except STUMBLES:
                await room.wait()
