"""kill -9 at every step of a night, on SQLite and (make test-postgres) on PostgreSQL."""

import asyncio
import os
import re
import signal
import time
from contextlib import asynccontextmanager, suppress

import pytest
from discord import Permissions

from bot.nights.model import Ending
from tests.chaos.night import Programme, is_a_result, is_from_the_night
from tests.chaos.process import DIE_AFTER_COMMITS, KILLED, PID_FILE, RESTARTS, SHORT_BREAKS
from tests.chaos.records import table_of
from tests.chaos.whole_night import WholeNight
from tests.support.shown import Shown

pytestmark = pytest.mark.slow

# Two tables of Elf in threads, and a final of the Imp game in the channel.
PROGRAMME = Programme(10, {"games": 1}, game_seconds=3, move_seconds=1)
BOARD_STEPS = {"board post", "board edit", "board move", "board delete", "podium"}
STEPS = {*BOARD_STEPS, "thread", "ping", "table post", "audience call", "result", "DM", "archive"}


class Supervised(WholeNight):
    """The process is started again whenever it is killed, and the crowd waits for that."""

    def __init__(self, fake, directory, location, *switches):
        super().__init__(fake, directory, PROGRAMME, location, (SHORT_BREAKS, RESTARTS, *switches))
        self._is_up = asyncio.Event()
        self._born_at = time.monotonic()
        self._lived = 0
        self.night.uptime = self._uptime
        # Or each new process would be killed over the organiser's call, before its own next step.
        self.night.may_call = lambda: time.monotonic() - self._born_at > 3

    @asynccontextmanager
    async def turn(self):
        await self._is_up.wait()
        yield

    async def play(self):
        try:
            await self.bot.start()
            async with asyncio.timeout(600), asyncio.TaskGroup() as group:
                supervisor = group.create_task(self._follow_its_lives())
                await self.spend()
                supervisor.cancel()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(self.bot.process.pid, signal.SIGKILL)
            await self.bot.kill()

    @property
    def pid(self):
        return int((self.bot.directory / PID_FILE).read_text() or 0)

    def _uptime(self):
        return self._lived + (time.monotonic() - self._born_at) * self._is_up.is_set()

    async def _follow_its_lives(self):
        while self.bot.is_running:
            if (is_up := self.fake.gateway.is_connected) and not self._is_up.is_set():
                self._born_at = time.monotonic()
                self._is_up.set()
            elif not is_up:
                self._lived = self._uptime()
                self._is_up.clear()
            await asyncio.sleep(0.01)
        raise AssertionError(f"the bot exited by itself:\n{self.bot.log}")


class Killer:
    """Kills the bot as each request arrives for the first time. The fake then applies it."""

    def __init__(self, whole, steps):
        self.whole = whole
        self.steps = steps
        self.killed_at = []
        self.once_applied = lambda: None
        self._seen = set()
        self._victim = None

    def on_request(self, call):
        if (step := self._step(call)) not in self.steps:
            return
        body = call.body or {}
        # One DM stands for all, and one edit for all those of a message.
        which = step if step == "DM" else (step, call.path, body.get("nonce"), body.get("name"))
        if which not in self._seen and (pid := self.whole.pid) not in (0, self._victim):
            os.kill(pid, signal.SIGKILL)
            self._seen.add(which)
            self._victim = pid
            asyncio.get_running_loop().call_later(0.05, self.once_applied)
            self.killed_at.append(step)

    def _step(self, call):
        if not (path := re.fullmatch(r"/channels/(\d+)(?:/(\w+)(?:/(\d+))?)?", call.path)):
            return None
        place, sent = self.whole.fake.channels[int(path[1])], Shown(call.body or {})
        match call.method, path[2]:
            case "PATCH", None:
                return "archive"
            case "POST", "threads":
                return "thread"
            case "DELETE", "messages" if Shown(place.find(path[3]) or {}).is_board:
                return "board delete"
            case "PATCH", "messages" if sent.is_board:
                return "board edit"
            case "POST", "messages" if place.recipient:
                return "DM"
            case "POST", "messages" if sent.offering("night.again"):
                return "podium"
            case "POST", "messages" if sent.is_board:
                return "board move" if self.whole.night.board else "board post"
            case "POST", "messages" if table_of(sent):
                return "table post"
            case "POST", "messages" if is_a_result(call.body):
                return "result"
            case "POST", "messages" if is_from_the_night({"components": [], **call.body}):
                return "ping" if "<@" in sent.text else "audience call"
        return None


def assert_whole(whole):
    night = whole.stored.night
    assert whole.breaches() == []
    assert night.ending is Ending.FINISHED
    assert [len(each.matches) for each in night.rounds] == [2, 1]
    assert (len(night.entrants), len(whole.night.channel.threads)) == (10, 2)
    assert len(whole.stored.champions) == 1
    for thread in whole.night.channel.threads:
        assert [bool(m["mentions"]) for m in thread.messages() if is_from_the_night(m)] == [1, 0]


async def test_a_kill_before_each_request_is_answered(fake, tmp_path, new_location):
    """The bot may not read the channel's history, so it has only its nonces to go by."""
    whole = Supervised(fake, tmp_path, await new_location())
    whole.night.channel.app_permissions &= ~Permissions(read_message_history=True).value
    fake.on_request = (killer := Killer(whole, STEPS)).on_request

    await whole.play()

    assert_whole(whole)
    assert set(killer.killed_at) == STEPS
    assert whole.bot.log.count(KILLED) == len(killer.killed_at)
    assert max(len(person.dms) for person in whole.night.party.people) == 1


async def test_an_outage_that_outlasts_the_nonce_leaves_no_second_board_or_table(
    fake, tmp_path, new_location
):
    """A ping would be sent again, as it should be after so long. So its nonce is kept here."""
    steps = {"board post", "board move", "podium", "table post"}
    whole = Supervised(fake, tmp_path, await new_location())
    fake.on_request = (killer := Killer(whole, steps)).on_request

    def forget_nonces():
        places = (whole.night.channel, *whole.night.channel.threads)
        fake.nonces.clear()
        for ping in filter(is_from_the_night, (m for place in places for m in place.messages())):
            fake.nonces.put(ping["nonce"], ping)

    killer.once_applied = forget_nonces

    await whole.play()

    assert_whole(whole)
    assert set(killer.killed_at) == steps


async def test_a_kill_after_each_commit(fake, tmp_path, new_location):
    whole = Supervised(fake, tmp_path, await new_location(), DIE_AFTER_COMMITS)

    await whole.play()

    assert_whole(whole)
    changed = " ".join(re.findall(r"Dying after (.*)", whole.bot.log)).split()
    expected = {"numbers", "board", "threads", "rounds", "stage", "ending", "is_retired"}
    assert {*expected, "table_opened", "table_closed"} <= set(changed)
