"""Whole games in DMs, groups and servers without the bot, across restarts of the real process."""

import asyncio

import pytest

from tests.process.outside import PatientRoom, play, players_of, serving, stored
from tests.support.rooms import NAMES

pytestmark = pytest.mark.slow

PLAYED = "SELECT guild_id, user_id, amount FROM scores WHERE statistic = 'played'"


def place_id(room):
    return room.guild.id if room.guild else -room.channel.id


def seats(rooms):
    return sorted((place_id(room), person.id, 1) for room in rooms for person in room.people)


async def each(rooms, action):
    async with asyncio.TaskGroup() as group:
        for room in rooms:
            group.create_task(action(room))


@pytest.mark.parametrize("game", ["elf", "imp"])
async def test_a_game_in_each_place_outlives_a_kill_and_a_stop(fake, tmp_path, game):
    host = fake.add_person("Host")
    rooms = [
        PatientRoom(fake, ["Alone"], place="own-dm"),  # or the other games' roles would come here
        PatientRoom(fake, [host, NAMES[0]], place="dm"),
        PatientRoom(fake, [host, *NAMES[1:4]], place="group"),
        PatientRoom(fake, [host, *NAMES[4:7]], place="other-server"),
    ]
    players = {room: players_of(game, room) for room in rooms}
    async with serving(fake, tmp_path) as bot:
        await each(rooms, lambda room: room.begin(game))
        for stop in (bot.kill, bot.terminate):
            await each(rooms, lambda room: play(players[room], prompts=3))
            await stop()
            await bot.start()
            await each(rooms, PatientRoom.wake)
        await each(rooms, lambda room: play(players[room]))

        for room in rooms:
            await room.slash(room.host, f"{game} scores")
            await room.tells(room.host, " of 1 ")
            board = next(m.text for m in room.private(room.host) if " of 1 " in m.text)
            listed = [name for name in ("Alone", "Host", *NAMES) if f"**{name}**" in board]
            assert listed == [person.name for person in room.people]

    assert sorted(stored(tmp_path, PLAYED)) == seats(rooms)
    assert not [request for room in rooms for request in room.channel_requests]


async def test_of_two_processes_only_one_has_each_table(fake, tmp_path):
    group = PatientRoom(fake, NAMES[:4], place="group")
    server = PatientRoom(fake, NAMES[:4], shard=(1, 2), place="other-server")
    # Discord's formula would give this group to shard 1, with or without the minus.
    del fake.channels[group.channel.id]
    group.channel.id = (group.channel.id >> 22 | 1) << 22
    fake.channels[group.channel.id] = group.channel
    rooms = [group, server]

    def held():
        rows = stored(tmp_path, "SELECT guild_id, snapshot FROM tables")
        return {place for place, snapshot in rows if '"quiet"' in snapshot}

    async with (
        serving(fake, tmp_path, SHARD_COUNT="2", SHARD_IDS="0") as first,
        serving(fake, tmp_path, SHARD_COUNT="2", SHARD_IDS="1") as second,
    ):
        await each(rooms, lambda room: room.begin("elf"))
        for bot, room, other in ((second, server, group), (first, group, server)):
            await bot.kill()
            await bot.start()
            await room.shows(held)

            assert held() == {place_id(room)}
            await room.wake()
            await room.shows(lambda: not held())  # and nobody has tapped the other
            await play(players_of("elf", other), prompts=2)
        await each(rooms, lambda room: play(players_of("elf", room)))

    assert sorted(stored(tmp_path, PLAYED)) == seats(rooms)
