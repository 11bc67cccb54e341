"""The records of rounds, where requests can hang and the process can be killed."""

import asyncio

import pytest

from tests.chaos.invariants import rounds
from tests.chaos.records import Records
from tests.support import imp_players as imp
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until
from tests.wire.faults import CALLBACK, Fault

EDIT = r"PATCH /webhooks/"


async def to_the_second_chant(room):
    await room.begin("imp", way="voice")
    await imp.chant(room)
    (found,) = await imp.point(room)
    await until(lambda: room.table.offering("imp.ask"))
    await imp.ask(room)
    for person in imp.answerers(room):
        await until(lambda person=person: imp.addressed(room) is person)
        await room.tap(person, "Answered")
    await until(lambda: imp.suspects(room))
    await imp.accuse(room, lambda _: found.name)
    await until(lambda: room.table.offering("imp.chant"))
    await until(lambda: all("comes with the chant" in room.told(p) for p in room.people))


def has_one_record_and_one_table(room):
    live = [message for message in room.messages() if message.controls]
    return len(room.records) == len(live) == 1 and live[0].offering("imp.pointing")


@pytest.mark.slow
@pytest.mark.parametrize("fault", [Fault.HANG_BEFORE, Fault.HANG_AFTER])
@pytest.mark.parametrize("request_", [CALLBACK, EDIT], ids=["response", "edit"])
async def test_a_kill_during_a_chant_leaves_one_record_and_one_table(
    fake, tmp_path, fault, request_
):
    room = WireRoom(fake, NAMES[:4])
    fake.nonces.seconds = 0  # as after a long time down
    async with BotProcess(fake, tmp_path) as bot:
        await to_the_second_chant(room)
        trap, table = fake.faults.trap(fault, request_), room.table
        tap = imp.addressed(room).click(table.payload, table.offering("imp.chant")[0]["custom_id"])
        tapping = asyncio.create_task(tap)
        await until(lambda: trap.sprung)
        await bot.kill()
        await tapping

        await bot.start()

        await until(lambda: has_one_record_and_one_table(room))
        assert room.records[0].id == table.id


@pytest.mark.slow
async def test_fifteen_panels_follow_the_table_within_discords_limits(fake, tmp_path):
    room = WireRoom(fake, NAMES[:15])
    async with BotProcess(fake, tmp_path):
        await to_the_second_chant(room)
        fake.limits.enforced = True

        await imp.chant(room)

        await until(
            lambda: all(
                [m.id > room.table.id for m in room.private(p)] == [True] for p in room.people
            )
        )
        await until(lambda: has_one_record_and_one_table(room))
        assert not fake.limits.refusals


@pytest.mark.slow
async def test_the_chaos_run_would_find_an_old_table_or_a_second_record(fake, tmp_path):
    room, records = WireRoom(fake, NAMES[:4]), Records(tmp_path / "elf.db")
    async with BotProcess(fake, tmp_path):
        await to_the_second_chant(room)
        old = room.table.payload
        await imp.chant(room)
        await until(lambda: has_one_record_and_one_table(room))
    row, record = records.rows()[0], room.records[0].payload

    def breaches():
        return [*rounds.breaches(row, records, room.channel)]

    assert not breaches()
    room.channel.replace(old)
    assert "is still a table" in breaches()[0]
    room.channel.replace(record)
    room.channel.add(record | {"id": str(int(record["id"]) + 1)})
    assert "has 2 records of Round 1" in breaches()[0]
    records.close()
