"""The screens of schedules and champions, at their tallest, on a phone."""

import os
from pathlib import Path

import pytest
from discord import Permissions

from bot.locales import languages
from bot.nights.champions.screens import PAGE
from bot.nights.schedule.model import LATE_MARGIN
from tests.browser.phone import phone_in
from tests.nights.test_champions import choose, crown
from tests.support.players import press
from tests.support.schedules import (
    FRIDAY,
    ask_for_a_reminder,
    change,
    come_back_at,
    deny,
    let_the_bot,
    schedule,
)

KEPT_IN = os.environ.get("WALK_SCREENSHOTS")


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
async def test_every_screen_fits(room, owner, language):
    room.people.append(owner)
    await room.slash(owner, "elf-me language")
    await press(room, owner, "me.language", language, on=room.private(owner)[-1])
    heights = {}

    async def look(name):
        picture = KEPT_IN and Path(KEPT_IN) / f"schedule-{language}-{name}.png"
        async with phone_in(room, language) as phone:
            sight = await phone.look(owner, picture)
        heights[name] = sight.height_from(room.private(owner)[-1].id)

    await schedule(room, owner)
    await look("scheduled")
    await schedule(room, owner, day="24 december", zone="buenos aires", repeat="once")
    await ask_for_a_reminder(room, owner)
    await look("next")
    let_the_bot(room, create_events=False)
    await deny(room, room.guild.me, create_public_threads=True, send_messages_in_threads=True)
    await come_back_at(room, FRIDAY + LATE_MARGIN + 1)
    await change(room, owner, "when", zone="united states")
    await look("refused")
    card = await change(room, owner, "games", minutes="10")
    await look("troubled")
    await press(room, owner, "schedule.ask-cancel", on=card)
    await look("cancel")
    await choose(room, owner, room.guild.create_role("Champion", permissions=Permissions.none()))
    for _ in range(PAGE + 1):
        await crown(room, room.host)
    await choose(room, owner, room.guild.roles["Owners"])
    await look("role")
    await room.slash(owner, "elf-night champions")
    await look("champions")

    assert max(heights.values()) <= 620, heights
