import re

import discord
import pytest

from tests.games.deals import deal


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch)


@pytest.fixture
async def moderator(room):
    role = room.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    return room.guild.add_member(room.env.create_user("Mod"), roles=[role])


async def ask_to_stop(room, person):
    await room.slash(person, "table stop")
    await room.tap(person, "Stop it", on=room.private(person)[-1])


async def ask_to_remove(room, person, name):
    form = await room.slash(person, "table kick")
    await room.submit(person, form, user=form.options("user")[name])


async def test_stopping_takes_a_majority_and_shows_counts_never_names(room, seats):
    await ask_to_stop(room, room.host)
    assert room.table.text.splitlines()[-1].startswith("🗳️ **Stop the game?** 1 of 3 votes.")

    for person in (room.host, room.people[4], seats[1]):
        await room.tap(person, "Agree")
    assert "2 of 3 votes" in room.table.text
    await room.tap(seats[2], "Agree")

    assert "not on the scoreboard" in room.table.text


async def test_who_voted_makes_no_difference_to_the_screen(room, seats):
    shown = []
    for voter in seats[1:3]:
        await ask_to_stop(room, voter)
        shown.append(re.sub(r"<t:\d+:R>", "", room.table.text))
        await room.slash(voter, "table pause")
        await room.wait(121)
        await room.slash(voter, "table resume")

    assert shown[0] == shown[1]
    assert "Stop the game?" not in room.table.text


async def test_the_last_one_present_cannot_stop_to_dodge_a_loss(room, seats):
    for person in seats[1:]:
        await room.slash(person, "table leave")

    await room.slash(room.host, "table kick")
    assert "there can be no vote" in room.told(room.host)
    await room.slash(room.host, "table stop")
    assert "can count as a loss" in room.told(room.host)
    await room.tap(room.host, "Leave and end it", on=room.private(room.host)[-1])

    assert room.is_over
    assert "not on the scoreboard" not in room.table.text


async def test_a_vote_closes_when_one_person_is_left(room, seats):
    await room.slash(room.host, "table stop")
    asked = room.private(room.host)[-1]
    await ask_to_stop(room, seats[1])
    for person in seats[1:]:
        await room.slash(person, "table leave")

    await room.tap(room.host, "Stop it", on=asked)

    assert "Stop the game?" not in room.table.text
    assert "can count as a loss" in room.told(room.host)
    assert not room.is_over


async def test_leaving_asks_first_if_it_would_end_the_game(room, monkeypatch):
    await deal(room, monkeypatch, people=1)
    await room.slash(room.host, "table kick")
    assert "nobody else" in room.told(room.host)

    await room.slash(room.host, "table leave")
    assert not room.is_over
    await room.tap(room.host, "Leave and end it", on=room.private(room.host)[-1])

    assert room.is_over
    assert room.told(room.host) == "You have left, and the table is closed."


async def test_nobody_removes_themselves(room, seats):
    form = await room.slash(seats[1], "table kick")
    assert seats[1].name not in form.options("user")
    await ask_to_remove(room, seats[0], seats[1].name)

    await room.tap(seats[1], "Agree")

    assert "cannot remove yourself" in room.told(seats[1])
    assert "1 of 3 votes" in room.table.text


async def test_a_late_agree_opens_no_new_vote(room, seats):
    await room.slash(room.host, "table pause")
    await ask_to_stop(room, room.host)
    old = room.table
    await room.wait(121)

    await room.tap(seats[1], "Agree", on=old)

    assert "That vote has closed" in room.told(seats[1])


async def test_a_player_voted_out_cannot_look_or_come_back(room, seats, moderator):
    await ask_to_remove(room, seats[1], "ElfD")
    await room.tap(seats[0], "Agree")
    await room.tap(seats[2], "Agree")
    assert "ElfD (stand-in)" in room.table.text

    await room.tap(seats[3], "My hand")
    assert "You were removed" in room.told(seats[3])
    await room.slash(seats[3], "table join")
    assert "ElfD (stand-in)" in room.table.text
    await ask_to_stop(room, moderator)
    await room.tap(room.host, "Rematch")
    await room.tap(seats[3], "Join")
    assert "ElfD" not in room.table.text


async def test_a_moderator_removes_or_stops_alone(room, seats, moderator):
    await ask_to_remove(room, moderator, "ElfB")
    assert "ElfB was removed" in room.table.text

    await ask_to_stop(room, moderator)

    assert "Stopped by a moderator" in room.table.text


async def test_the_host_runs_the_lobby_alone(room):
    await room.seat("imp", 3)

    await ask_to_remove(room, room.host, "ElfB")
    assert "ElfB" not in room.table.text
    await ask_to_stop(room, room.host)

    assert "lobby is closed" in room.table.text


async def test_the_last_of_several_is_asked_by_the_button_and_not_by_the_command(room, seats):
    for person in seats[1:]:
        await room.slash(person, "table leave")
    await room.tap(room.host, "More")

    await room.tap(room.host, "Leave", on=room.private(room.host)[-1])
    assert "Leave and end it" in room.private(room.host)[-1].buttons
    await room.slash(room.host, "table leave")

    assert room.is_over
    assert room.told(room.host) == "You have left, and the table is closed."
