"""The invariants for DMs and for servers without the bot can fail."""

import json
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.tables.types import Place
from tests.chaos.inspector import Inspector
from tests.chaos.invariants import scores
from tests.chaos.invariants.clocks import Clocks
from tests.chaos.records import Records, table
from tests.chaos.test_invariants import settled, tamper
from tests.process.outside import PatientRoom, play, players_of, serving
from tests.support.players import panel_with, press, press_in_private
from tests.support.rooms import NAMES, OUTSIDE, WireRoom
from tests.wire import until
from tests.wire.faults import Fault
from tests.wire.interactions import COMMAND, REPLY, UPDATE, Interaction
from tests.wire.messages import EPHEMERAL
from tests.wire.rest import Call

PUBLIC = {"content": "Ho", "allowed_mentions": {"parse": []}}
PRIVATE = PUBLIC | {"flags": EPHEMERAL}


def watch(room, records=None):
    fake, inspector = room.fake, Inspector(room.fake, records, say=lambda line: None)
    inspector.tokens_only.add(room.channel.id)
    fake.on_request, fake.on_interaction = inspector.on_request, inspector.on_interaction
    return inspector


class StandIn:
    """Makes the requests that the bot must not."""

    def __init__(self, fake, place):
        self.fake = fake
        self.room = WireRoom(fake, NAMES[:2], place=place)
        self.inspector = watch(self.room)
        fake.answer_seconds = 0  # so that nobody waits for an answer

    async def post(self, path, body):
        """Returns the breaches that it caused."""
        self.inspector.breaches.clear()
        await self.fake.rest.answer(Call("POST", path, {}, f"Bot {self.fake.token}", body, {}))
        return " ".join(self.inspector.breaches)

    async def click(self, source=None):
        room = self.room
        return await Interaction(COMMAND, room.host, room.channel, {}, source).send({})

    async def respond(self, click, body):
        path = f"/interactions/{click.id}/{click.token}/callback"
        return await self.post(path, {"type": REPLY, "data": body})

    async def answered(self):
        (click := await self.click()).respond(REPLY, PRIVATE)
        return click

    async def follow_up(self, click, body):
        return await self.post(f"/webhooks/{self.fake.application_id}/{click.token}", body)


@pytest.mark.parametrize("place", OUTSIDE)
async def test_a_request_with_the_bots_token_is_found(fake, place):
    bot, elsewhere = StandIn(fake, place), WireRoom(fake, NAMES[:1])

    assert not await bot.post(f"/channels/{elsewhere.channel.id}/messages", PUBLIC)
    assert "bot's token" in await bot.post(f"/channels/{bot.room.channel.id}/messages", PUBLIC)


async def test_a_sixth_follow_up_is_found(fake):
    bot = StandIn(fake, "group")
    click = await bot.answered()

    assert [await bot.follow_up(click, PUBLIC) for _ in range(5)] == [""] * 5
    assert "sixth follow-up" in await bot.follow_up(click, PUBLIC)


async def test_a_follow_up_that_a_5xx_doubled_excuses_only_its_own_token(fake):
    bot = StandIn(fake, "group")
    unlucky, other = await bot.answered(), await bot.answered()
    fake.faults.trap(Fault.ERROR_AFTER, "POST /webhooks")

    found = [await bot.follow_up(click, PUBLIC) for click in (unlucky, other) * 6]

    assert [bool(breach) for breach in found] == [False] * 11 + [True]


async def test_a_message_that_is_forced_private_is_found(fake):
    bot = StandIn(fake, "other-server")
    assert not await bot.follow_up(await bot.answered(), PUBLIC)

    bot.room.host.deny("use_external_apps")

    assert not await bot.respond(await bot.click(), PRIVATE)
    assert not await bot.follow_up(await bot.answered(), PRIVATE)
    assert "forced private" in await bot.respond(await bot.click(), PUBLIC)
    assert "forced private" in await bot.follow_up(await bot.answered(), PUBLIC)


async def test_a_table_is_in_reach_only_through_a_live_token_of_this_process(fake):
    bot = StandIn(fake, "group")
    reach, channel = bot.inspector.reach, bot.room.channel
    (opening := await bot.click()).respond(REPLY, PUBLIC)
    message = opening.original

    def in_reach():
        return [judge(channel.id, message["id"]) for judge in (reach.is_possible, reach.is_certain)]

    assert in_reach() == [True, True]
    reach.after_kill()
    await bot.answered()
    assert in_reach() == [False, False]
    tap = await bot.click(message)
    assert in_reach() == [True, False]
    tap.respond(UPDATE, PUBLIC)
    assert in_reach() == [True, True]
    fake.interactions.put(tap.token, None)
    assert in_reach() == [False, False]


@pytest.mark.parametrize(
    ("in_reach", "seconds", "paused_at", "missed", "breach"),
    [
        (True, 60, None, [1], None),
        (False, 60, 1, [], None),
        (False, 1, None, [1], None),
        (False, 5, 1, [1], "timed out"),
        (False, 11, None, [], "its clock runs"),
    ],
)
def test_a_clock_that_runs_unseen_is_found(in_reach, seconds, paused_at, missed, breach):
    clocks = Clocks(SimpleNamespace(is_possible=lambda *_: in_reach))

    def row(missed):
        stored = {"status": "playing", "timing": {"paused_at": paused_at}, "notice": None}
        snapshot = json.dumps(stored | {"missed_once": missed})
        return {"id": 1, "channel_id": 2, "message_id": 3, "snapshot": snapshot}

    found = [*clocks.look(row([]), 0), *clocks.look(row(missed), seconds)]

    assert [breach in line for line in found] == ([True] if breach else [])


@pytest.fixture
def records(tmp_path):
    with closing(Records(tmp_path / "elf.db")) as records:
        yield records


@pytest.mark.slow
async def test_a_clock_that_no_restart_has_stopped_is_found(fake, tmp_path, records):
    room = PatientRoom(fake, NAMES[:4], place="group")
    inspector = watch(room, records)
    async with serving(fake, tmp_path) as bot:
        await room.begin("elf")
        await bot.kill()
        inspector.after_kill()
        assert "clock runs" in found_after_a_while(inspector)

        await bot.start()
        await until(lambda: table(records.rows()[0]).timing.paused_at, 30)
        assert not found_after_a_while(inspector)


@pytest.mark.slow
async def test_misplaced_scores_are_found_and_only_a_takedown_may_go_unshown(
    fake, tmp_path, records
):
    room = PatientRoom(fake, NAMES[:4], place="other-server")
    (moderator := room.guild.add_member("Mod", moderator=True)).install_app()
    inspector = watch(room, records)
    async with serving(fake, tmp_path):
        await room.begin("imp")
        await play(players_of("imp", room))
        await settled(inspector)
        await room.slash(moderator, "table takedown")
        menu = await panel_with(room, moderator, "moderation.pick")
        oldest = menu.offering("moderation.pick")[0]["options"][-1]["value"]
        await press(room, moderator, "moderation.pick", oldest, on=menu)
        await press_in_private(room, moderator, "moderation.take-down")
        await room.tells(moderator, "please delete that message")
    finished = table(row := await settled(inspector))

    assert finished.takedowns
    for shown, breach in [(room.records[0], "the answers"), (room.table, "does not show")]:
        room.channel.replace(json.loads(json.dumps(shown.payload).replace("Elf", "Eel")))
        assert any(breach in line for line in inspector.lagging(row))

    def misplaced(table=finished):
        return " ".join(scores.misplaced([table], records, fake.channels))

    assert not misplaced()
    assert "is stored as" in misplaced(replace(finished, guild=0))
    assert "is stored as" in misplaced(replace(finished, place=Place.SERVER))
    tamper(records, "UPDATE totals SET guild_id = 0")
    assert "the scoreboard of 0 has 4 results" in misplaced()
    tamper(records, "UPDATE scores SET guild_id = 0")
    assert "scored under 0" in misplaced()


def found_after_a_while(inspector):
    for uptime in (0, 60):
        inspector.look_at_clocks(uptime)
    found, inspector.breaches = inspector.breaches, []
    return " ".join(found)
