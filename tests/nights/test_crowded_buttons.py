"""A channel allows about 30 follow-ups a minute, so a crowd's late replies must not need them."""

import asyncio
import re

import pytest

from bot.services import ACKNOWLEDGE_AFTER
from tests.support import elf_players, nights
from tests.support.players import press


async def follow_ups_when_late(room, monkeypatch, message, action):
    database, person = room.simulation.bot.database, room.people[-1]
    fetch, read = database.fetch, database.read

    def slowly(query):
        async def once(*arguments, **values):
            database.fetch, database.read = fetch, read
            await asyncio.sleep(ACKNOWLEDGE_AFTER + 0.1)
            return await query(*arguments, **values)

        return once

    earlier = len(room.env.http_requests)
    monkeypatch.setattr(database, "fetch", slowly(fetch))
    monkeypatch.setattr(database, "read", slowly(read))
    await press(room, person, action, on=message)

    assert room.private(person)[-1].parts
    posts = [each.path for each in room.env.http_requests[earlier:] if each.method == "POST"]
    return [path for path in posts if re.fullmatch(r"/webhooks/\d+/[^/]+", path)]


async def test_more_on_a_table(room, monkeypatch):
    await room.begin("elf", people=4)

    assert await follow_ups_when_late(room, monkeypatch, room.table, "table.more") == []


@pytest.mark.parametrize("action", ["game.details", "game.replay"])
async def test_an_endings_buttons(room, monkeypatch, action):
    await room.begin("elf", people=4)
    await elf_players.play_out(room)

    assert await follow_ups_when_late(room, monkeypatch, room.table, action) == []


@pytest.mark.parametrize("action", ["night.join", "night.mine"])
async def test_a_boards_buttons(room, monkeypatch, action):
    await nights.begin(room, people=4, game="elf")

    assert await follow_ups_when_late(room, monkeypatch, nights.board(room), action) == []
