import json
from itertools import count

import discord
import pytest
from discord import Permissions
from simcord.backend.models import Overwrite

from bot.nights.champions.screens import PAGE
from bot.nights.model import Ending, Night, Plan, Stage
from bot.storage import schema
from bot.storage.engine.writer import Write
from bot.storage.queries.champions import Champions
from bot.storage.queries.erasing import Eraser
from tests.support import nights
from tests.support.players import press
from tests.support.schedules import come_back_at, crash_in, let_the_bot, rows, schedule

night_ids = count(1)


async def choose(room, owner, role):
    await room.slash(owner, "elf-admin champion")
    await press(room, owner, "champions.role", str(role.id), on=room.private(owner)[-1])
    return room.told(owner)


def holders(room, role):
    members = room.env.backend.guilds[room.guild.id].members
    return [user for user, member in members.items() if role.id in member.role_ids]


async def won_by(room, person, *, is_scheduled=True):
    """A night as it is once it is over, with its champion's row."""
    await room.wait(10)
    now, night_id = room.simulation.clock.now(), next(night_ids)
    row = {"guild_id": room.guild.id, "night_id": night_id, "user_id": person.id}
    row |= {"name": person.name, "players": 5, "won_at": now}
    await room.simulation.bot.database.write(Write(schema.champions.insert(), [row]))
    place = night_id, room.guild.id, room.channel.id, "en", Plan(("elf",)), is_scheduled
    return Night(*place, stage=Stage.OVER, ending=Ending.FINISHED, closed_at=now)


async def pass_on(room, night):
    return await room.simulation.bot.champion_role.pass_on(night)


async def crown(room, person, **how):
    night = await won_by(room, person, **how)
    assert await pass_on(room, night)
    return night


async def play_scheduled_night(room, owner):
    """Returns its champion."""
    await schedule(room, owner, day="today", time="00:10", zone="utc", game="elf", games=1)
    for person in room.people[:4]:
        await press(room, person, "night.join", on=nights.board(room))
    await room.wait(601)
    await nights.play_game(room)
    await room.wait(15)
    (name,) = nights.board(room).find(r"(\w+)\W* is the champion")
    return room.person(name)


@pytest.fixture
async def role(room, owner):
    role = room.guild.create_role("Champion", permissions=Permissions.none())
    assert "goes to the winner of the next" in await choose(room, owner, role)
    return role


async def test_the_winner_of_a_scheduled_night_takes_the_role_and_is_listed(room, owner, role):
    await crown(room, room.people[4])

    winner = await play_scheduled_night(room, owner)

    assert holders(room, role) == [winner.id]
    await room.slash(room.host, "elf-night champions")
    assert room.private(room.host)[-1].find(r"^\*\*(\w+)\*\*") == [winner.name, "ElfE"]
    await room.slash(owner, "elf-admin champion")
    assert f"{winner.mention} holds {role.mention}" in room.told(owner)


@pytest.mark.parametrize(
    "step",
    [
        (discord.Member, "remove_roles"),
        (Champions, "drop_holder"),
        (Champions, "add_holder"),
        (discord.Member, "add_roles"),
        (Champions, "set_role"),
    ],
)
async def test_a_crash_at_any_step_leaves_one_holder(room, owner, role, monkeypatch, step):
    await crown(room, room.people[4])
    crashes = crash_in(monkeypatch, *step)
    winner = await play_scheduled_night(room, owner)
    assert crashes

    await come_back_at(room, 0)

    remembered = [row.user_id for row in await rows(room, schema.role_holders)]
    assert holders(room, role) == remembered == [winner.id]


async def test_a_night_that_a_member_opened_does_not_pass_it(room, role):
    await crown(room, room.host)

    await crown(room, room.people[1], is_scheduled=False)

    assert holders(room, role) == [room.host.id]


async def test_an_earlier_night_does_not_take_it_back_and_a_second_win_keeps_it(room, role):
    earlier = await crown(room, room.host)
    await crown(room, room.people[1])
    await crown(room, room.people[1])

    assert await pass_on(room, earlier)

    assert holders(room, role) == [room.people[1].id]


def overwrite(room, role, **bits):
    room.env.backend.set_overwrite(room.channel.id, Overwrite(target_id=role.id, type=0, **bits))


def edit(room, role, **changes):
    room.env.backend.edit_role(room.guild.id, role.id, changes)


FAULTS = {
    "carries permissions": lambda room, role: edit(room, role, permissions=1 << 6),
    "its own permissions in": lambda room, role: overwrite(room, role, allow=1 << 13),
    "Remove it from that channel": lambda room, role: overwrite(room, role, deny=1 << 11),
    "is managed by": lambda room, role: edit(room, role, managed=True),
    "not below my highest role": lambda room, role: edit(room, role, position=99),
    "**Manage Roles**": lambda room, _: let_the_bot(room, manage_roles=False),
}


@pytest.mark.parametrize("cause", FAULTS)
async def test_an_unfit_role_is_refused(room, owner, cause):
    role = room.guild.create_role("Champion", permissions=Permissions.none())
    await room.env.settle()
    FAULTS[cause](room, role)

    assert cause in await choose(room, owner, role)
    assert not await rows(room, schema.champion_roles)


async def test_everyone_is_refused(room, owner):
    assert "Everybody has that role" in await choose(room, owner, room.guild.default_role)


@pytest.mark.parametrize("cause", FAULTS)
async def test_a_role_that_has_become_unfit_is_not_given_and_that_is_said_once(room, role, cause):
    FAULTS[cause](room, role)

    assert await pass_on(room, await crown(room, room.host))

    (notice,) = room.messages()
    assert cause in notice.text
    assert not holders(room, role)


async def test_a_holder_who_could_not_be_relieved_is_remembered_for_the_next_night(room, role):
    await crown(room, room.host)
    let_the_bot(room, manage_roles=False)
    await crown(room, room.people[1])
    let_the_bot(room, manage_roles=True)

    await crown(room, room.people[2])

    assert holders(room, role) == [room.people[2].id]


async def test_a_passing_failure_is_tried_again(room, role):
    night = await won_by(room, room.host)
    room.env.inject_error("PUT", "/guilds/*/members/*", status=503)

    assert [await pass_on(room, night), await pass_on(room, night)] == [False, True]
    assert holders(room, role) == [room.host.id]


async def test_a_deleted_role_is_given_up(room, role):
    await crown(room, room.host)
    room.env.backend.delete_role(room.guild.id, role.id)

    await crown(room, room.people[1])
    await crown(room, room.people[2])

    (notice,) = room.messages()
    assert "has been deleted" in notice.text
    assert await rows(room, schema.champion_roles) == await rows(room, schema.role_holders) == []


async def test_a_holder_or_a_winner_who_has_left_is_dropped(room, role):
    await crown(room, room.host)
    night = await won_by(room, room.people[1])
    for person in room.people[:2]:
        room.guild.remove_member(person)

    assert await pass_on(room, night)

    assert not await rows(room, schema.role_holders)


async def test_a_holder_who_is_forgotten_loses_the_role_first(room, role):
    night = await crown(room, room.host)
    await room.slash(room.host, "elf-me export")
    assert json.loads(room.downloads(room.host)["elf-bot.json"])["role_holders"]

    await room.slash(room.host, "elf-me forget")
    await press(room, room.host, "me.forget", on=room.private(room.host)[-1])

    assert await pass_on(room, night)
    assert holders(room, role) == await rows(room, schema.role_holders) == []


async def test_turning_it_off_takes_it_back_but_not_from_others_who_have_it(room, owner, role):
    room.env.backend.add_member_role(room.guild.id, owner.id, role.id)
    await crown(room, room.host)

    await room.slash(owner, "elf-admin champion")
    await press(room, owner, "champions.no-role", on=room.private(owner)[-1])
    await crown(room, room.people[1])

    assert holders(room, role) == [owner.id]


async def test_it_expires_with_the_server(room, role):
    await crown(room, room.host)
    room.env.backend.remove_guild(room.guild.id)
    await room.wait(1)

    await Eraser(room.simulation.bot.database).expire_servers(room.simulation.clock.now() + 1)

    assert await rows(room, schema.champion_roles) == await rows(room, schema.role_holders) == []


async def test_past_champions_are_paged_latest_first_and_names_stay_text(room_for):
    room = await room_for(["*Star*", "Bell"])
    await room.slash(room.host, "elf-night champions")
    assert "Nobody has won" in room.told(room.host)
    for person in [room.host, *[room.people[1]] * PAGE]:
        await won_by(room, person)

    await room.slash(room.host, "elf-night champions")
    first = room.private(room.host)[-1]
    await room.tap(room.host, "Next", on=first)

    assert first.find(r"^\*\*(.+)\*\*") == ["Bell"] * PAGE
    assert room.private(room.host)[-1].find(r"^\*\*(.+)\*\*") == [r"\*Star\*"]
    assert room.private(room.host)[-1].buttons == ["Back"]
