"""One mishap at a time, against the real process."""

import asyncio

import pytest

from bot.delivery.faults import PATIENCE_SECONDS
from tests.chaos.invariants import log, screens
from tests.chaos.records import table
from tests.support import elf_players
from tests.wire import until
from tests.wire.faults import CALLBACK, Fault

pytestmark = pytest.mark.slow

PATIENCE = 60


class Lobby:
    def __init__(self, room, records):
        self.room = room
        self.records = records

    @property
    def row(self):
        return self.records.open_in(self.room.channel)

    def join(self, number):
        shown = self.room.table
        click = self.room.people[number].click(shown.payload, shown.control("Join")["custom_id"])
        return asyncio.create_task(click)

    async def shows(self, seated):
        def caught_up():
            row = self.row
            is_stored = row and len(table(row).players) == seated
            return is_stored and not list(
                screens.breaches(row, self.records, self.room.channel, ())
            )

        await until(caught_up, PATIENCE)


@pytest.fixture
async def lobby(room, bot, records):
    await room.slash(room.host, "elf start")
    await (lobby := Lobby(room, records)).shows(seated=1)
    yield lobby
    assert not list(log.breaches(bot.log)), bot.log


@pytest.fixture
async def tokenless_lobby(fake, bot, lobby):
    """With no token to edit it by, the response to Join is the table and not the panel."""
    await bot.kill()
    await bot.start()
    await until(lambda: any(r.method == "PATCH" for r in fake.requests), PATIENCE)
    return lobby


async def test_a_rate_limited_answer_is_sent_again(fake, lobby):
    fake.answer_seconds = PATIENCE
    fake.faults.trap(Fault.RATE_LIMIT, CALLBACK)

    click = await lobby.join(1)

    assert (click.faults, click.answered, click.answers) == ([Fault.RATE_LIMIT], True, 1)
    await lobby.shows(seated=2)


@pytest.mark.parametrize(
    "fault", [Fault.ERROR_BEFORE, Fault.ERROR_AFTER, Fault.DROP_BEFORE, Fault.DROP_AFTER]
)
async def test_a_move_whose_answer_fails_counts_once_and_is_shown(fake, lobby, fault):
    version = lobby.row["version"]
    trap = fake.faults.trap(fault, CALLBACK)

    await lobby.join(1)

    await lobby.shows(seated=2)
    assert trap.sprung
    assert lobby.row["version"] == version + 1


async def test_a_hung_edit_holds_up_no_move_and_is_given_up(fake, tokenless_lobby):
    lobby = tokenless_lobby
    fake.faults.trap(Fault.DROP_BEFORE, CALLBACK)
    hung = fake.faults.trap(Fault.HANG_BEFORE, "PATCH")
    await lobby.join(1)
    await until(lambda: hung.sprung, PATIENCE)

    assert (await lobby.join(2)).answered
    await lobby.shows(seated=3)

    edits = len(fake.requests)
    await until(lambda: any(r.method == "PATCH" for r in fake.requests[edits:]), PATIENCE)
    await lobby.shows(seated=3)


async def test_a_click_delivered_too_late_still_counts_and_is_shown(fake, lobby):
    fake.gateway.may_resume.clear()
    await fake.gateway.disconnect()
    click = await lobby.join(1)

    fake.gateway.may_resume.set()

    await lobby.shows(seated=2)
    await until(lambda: click.refusals, PATIENCE)
    assert (click.answered, click.refusals) == (False, ["Unknown interaction"])


async def test_replayed_events_count_once_and_are_answered_once(fake, room, lobby):
    clicks = [await lobby.join(1), await lobby.join(1)]  # a move, and a refusal
    await room.slash(room.people[1], "table leave")
    clicks.append(await room.host.slash(room.channel, "elf rules"))
    version = lobby.row["version"]

    await fake.gateway.disconnect(repeat=100)
    await until(lambda: fake.gateway.resumes, PATIENCE)
    await lobby.join(2)  # queued behind the replay

    await lobby.shows(seated=2)
    assert lobby.row["version"] == version + 1
    assert [click.answers for click in clicks] == [1, 1, 1]


async def test_of_two_responses_that_cross_the_newer_ends_up_on_screen(fake, room, tokenless_lobby):
    lobby = tokenless_lobby
    fake.answer_seconds = PATIENCE
    slow = fake.faults.trap(Fault.OVERTAKEN, CALLBACK)
    first = lobby.join(1)
    await until(lambda: slow.sprung, PATIENCE)
    await lobby.join(2)
    await lobby.shows(seated=3)
    drawn = []
    fake.on_message = lambda channel, message: drawn.append(room.table.text)

    slow.released.set()
    await first

    assert drawn[0].count("•") == 2
    await lobby.shows(seated=3)


async def test_a_click_on_a_message_that_is_then_deleted_is_answered(fake, room, lobby):
    fake.answer_seconds = 10
    slow = fake.faults.trap(Fault.OVERTAKEN, CALLBACK)
    click = lobby.join(1)
    await until(lambda: slow.sprung, PATIENCE)

    await room.guild.add_member("Mod", moderator=True).delete(room.table.payload)
    slow.released.set()

    await lobby.shows(seated=2)
    assert (await click).answered


async def test_it_stops_cleanly_while_a_request_hangs(fake, room, bot, lobby):
    await lobby.join(1)
    hung = fake.faults.trap(Fault.HANG_BEFORE, CALLBACK)
    await room.people[1].slash(room.channel, "table leave")  # the table is still to be drawn
    await until(lambda: hung.sprung, PATIENCE)

    assert await bot.terminate() == 0
    assert not list(log.breaches(bot.log))


async def test_a_limited_follow_up_holds_up_no_edit_by_the_same_token(fake, room, bot):
    await room.begin("elf")
    await elf_players.offer(room, elf_players.awaited(room))
    await until(lambda: "Take it" in room.table.buttons, PATIENCE)
    taker = elf_players.awaited(room)
    await room.slash(room.host, "table show")  # so that every panel is above the table
    fake.channels[room.channel.id].delete(room.private(taker)[-1].payload)
    fake.limits.enforced = True
    window = fake.limits._window(("follow-ups", room.channel.id), (0, PATIENCE))

    await room.tap(taker, "Take it")  # whose token edits the table, and waits to follow up
    await until(lambda: fake.limits.follow_ups_refused, PATIENCE)
    await room.slash(taker, "table pause")

    await until(lambda: "Paused" in room.table.text, PATIENCE)
    edits = [r for r in fake.requests if r.method == "PATCH" and "Paused" in str(r.body)]
    assert edits[0].path.startswith("/webhooks/")
    assert window.seconds_left > PATIENCE - PATIENCE_SECONDS  # sooner than it is given up
