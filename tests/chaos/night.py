"""A crowd's game night, from its sign-up to its podium.

They go by their screens alone, and try again whatever came to nothing.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from tests.chaos.evening import GLANCE_SECONDS, PLAYERS
from tests.chaos.party import SPECTATORS, Party
from tests.chaos.records import table_of
from tests.support import lobby_players
from tests.support.players import Missing, open_form, press
from tests.support.shown import Shown

NAMES = [f"Elf{number:03}" for number in range(120)]
LOOK_SECONDS = 0.25
ASK_AGAIN_SECONDS = 2
GUESS_SECONDS = 15  # to wait for the menu, behind everybody else's guesses
STALLED_SECONDS = 70  # without a table, after which the organiser looks into it


@dataclass(frozen=True)
class Programme:
    players: int
    options: dict = field(default_factory=dict)  # of /elf-night start
    game_seconds: float | None = None  # after which the organiser calls a game
    move_seconds: float = 0  # between two moves at a table, on average
    swaps: int = 0  # how many leave during the first game, and how many come late


def is_a_result(message):
    return (message.get("content") or "").startswith("📊")


def is_from_the_night(message):
    """A ping, or the call to the final. A table's own pings have no nonce of the bot's making."""
    has_nonce = len(str(message.get("nonce"))) == 25
    return has_nonce and not message["components"] and not is_a_result(message)


class GameNight:
    def __init__(self, run, guild, programme, chance, uptime=time.monotonic):
        self.run = run
        self.programme = programme
        self.chance = chance
        self.uptime = uptime
        self.party = Party.in_server(run, guild, programme.players + programme.swaps, chance, NAMES)
        self.channel, self.organiser = self.party.channel, self.party.people[0]
        self.signed_up = self.party.people[: programme.players]
        self.leavers = self.signed_up[len(self.signed_up) - programme.swaps :]
        self.latecomers = self.party.people[programme.players : -SPECTATORS]
        self.started_at = None
        self.stalls = 0
        self.may_call = lambda: True
        self.at_a_table = lambda party, table: []  # what people do besides playing
        self._tables = {}  # the task that plays each
        self._guesses = []  # the audience's tasks
        self._last_table_at = uptime()
        self._has_begun = False

    @property
    def board(self):
        return next((each for each in _latest_first(self.channel) if each.is_board), None)

    @property
    def is_over(self):
        return bool((board := self.board) and board.offering("night.again"))

    async def spend(self):
        await self._sign_up()
        async with asyncio.TaskGroup() as group:
            helpers = [group.create_task(job) for job in (self._organise(), self._swap())]
            while not self.is_over:
                for place in (self.channel, *self.channel.threads):
                    if (table := _live_table(place)) and table_of(table) not in self._tables:
                        self._last_table_at = self.uptime()
                        self._tables[table_of(table)] = group.create_task(self._play(place, table))
                await asyncio.sleep(LOOK_SECONDS)
            for task in (*helpers, *self._tables.values()):
                task.cancel()

    async def command(self, person, name, *then):
        """Then each of these buttons on the reply. Returns the last reply, if all went well."""
        reply = await self._reply(await self.party.slash(person, f"elf-night {name}"))
        for action in then:
            if not (reply and (controls := reply.offering(action))):
                return None
            reply = await self._reply(await self.party.click(person, reply, controls[0]))
        return reply

    async def _reply(self, interaction, party=None, seconds=ASK_AGAIN_SECONDS):
        def private():
            messages = filter(None, [*interaction.followups[-1:], interaction.original])
            return next((s for s in map(Shown, messages) if s.is_private and s.parts), None)

        if not interaction.answered:
            return None
        return await (party or self.party).sees(private, seconds)

    async def _sign_up(self):
        party = self.party
        while not self.board:
            await party.slash(self.organiser, "elf-night start", **self.programme.options)
            if not await party.sees(lambda: self.board, 5):
                await party.slash(self.organiser, "elf-night show")
        await asyncio.gather(*map(self._join, self.signed_up[1:]))
        while not self._has_begun:
            await party.sees(lambda: self.board and self.board.offering("night.start"), 10)
            if (board := self.board) and (buttons := board.offering("night.start")):
                self.started_at = self.started_at or time.time()
                await party.click(self.organiser, board, buttons[0])
            else:
                await party.slash(self.organiser, "elf-night show")
            self._has_begun = await party.sees(self._is_past_sign_up, 10)
        self._last_table_at = self.uptime()

    def _is_past_sign_up(self):
        return self.is_over or self.channel.threads or _live_table(self.channel)

    async def _join(self, person):
        """Until they are told that they are in, or it is too late."""
        while True:
            if board := self.board:
                if not (buttons := board.offering("night.join")):
                    return
                reply = await self._reply(await self.party.click(person, board, buttons[0]))
                if reply and reply.offering("night.leave"):
                    return
            await asyncio.sleep(LOOK_SECONDS)

    async def _swap(self):
        """The leavers go first, since the night may be full."""
        if self.leavers:
            await asyncio.sleep(ASK_AGAIN_SECONDS)
            await self.party.each(self.leavers, lambda p: self.command(p, "leave", "night.leave"))
            await self.party.sees(lambda: self.board and self.board.offering("night.join"), 10)
            await self.party.each(self.latecomers, self._join)

    async def _organise(self):
        limit, idle_since = self.programme.game_seconds, self.uptime()
        while True:
            await asyncio.sleep(ASK_AGAIN_SECONDS)
            waited = self.uptime() - self._last_table_at
            is_playing = not all(task.done() for task in self._tables.values())
            idle_since = self.uptime() if is_playing else idle_since
            may_call = self.may_call() and all(task.done() for task in self._guesses)
            if (board := self.board) and (buttons := board.offering("night.resume")):
                await self.party.click(self.organiser, board, buttons[0])
            elif is_playing and limit and waited > limit and may_call:
                await self.command(self.organiser, "skip", "night.skip")
            elif self.uptime() - idle_since > STALLED_SECONDS:
                await self._look_into_it()
                idle_since = self.uptime()

    async def _look_into_it(self):
        """None of this moves a night on by force, so one that is stuck stays so."""
        self.stalls += 1
        for name in ("resume", "show"):
            await self.party.slash(self.organiser, f"elf-night {name}")
        await self.party.each(self.signed_up, lambda person: self.command(person, "join"))
        for thread in self.channel.threads:
            await self.party.inside(thread, []).slash(self.organiser, "table show")

    async def _play(self, place, first):
        table_id, chance = table_of(first), self.chance
        party = self.party.inside(place, self._pinged(place))
        game = "elf" if "🃏" in first.text or "elf." in str(first.addresses) else "imp"
        players = PLAYERS[game](party, chance, hurried=True)
        is_final = len(self._tables) > int(self.programme.options.get("games", 3)) and all(
            task.done() for other, task in self._tables.items() if other != table_id
        )
        audience = [p for p in self.party.people if p not in party.people] if is_final else []
        async with asyncio.TaskGroup() as group:
            while (table := _latest_table(place)) is None or _is_on(table, table_id):
                if table is None or table_of(table) != table_id:  # it has been deleted
                    await asyncio.sleep(GLANCE_SECONDS)
                    await party.slash(self.organiser, "table show")
                    continue
                party.table = table
                party.old_screens.append(table)
                if audience and (game == "elf" or table.offering("imp.guess")):
                    guesses = (self._guess(party.inside(place, [p]), p) for p in audience)
                    self._guesses = [*map(group.create_task, guesses)]
                    audience = []
                await party.together([players.move(), *self.at_a_table(party, table)])
                await party.sees(lambda seen=table: _is_outdated(seen, place), GLANCE_SECONDS)
                await asyncio.sleep(self.programme.move_seconds * chance.uniform(0.5, 1.5))

    async def _guess(self, party, person):
        """The whole audience within five seconds."""
        await asyncio.sleep(self.chance.uniform(0, 5))
        party.table = table = _live_table(party.channel)
        with suppress(Missing):
            if table and table.offering("imp.guess"):
                await party.submit(person, await open_form(party, person, "imp.guess"))
            elif table and (more := table.offering("table.more")):
                tap = await party.click(person, table, more[0])
                if reply := await self._reply(tap, party, GUESS_SECONDS):
                    await press(party, person, "table.guess", on=reply)

    def _pinged(self, place):
        pings = [m for m in place.messages() if is_from_the_night(m) and m["mentions"]]
        return [person for person in self.party.people if person.user in pings[-1]["mentions"]]


def _latest_first(place):
    return map(Shown, reversed(place.messages()))


def _latest_table(place):
    return next((each for each in _latest_first(place) if table_of(each)), None)


def _live_table(place):
    table = _latest_table(place)
    return table if table and not lobby_players.is_over(table) else None


def _is_on(latest, table_id):
    """Ids rise with time, so an earlier table is the latest only if this one's was deleted."""
    shown = table_of(latest)
    return shown < table_id or (shown == table_id and not lobby_players.is_over(latest))


def _is_outdated(table, place):
    now = place.find(table.payload["id"])
    return now is None or now["components"] != table.payload["components"]
