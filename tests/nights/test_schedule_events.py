"""A scheduled night's Discord event."""

from datetime import datetime

import discord
import pytest

from bot.nights.schedule.events import IN_FLIGHT_SECONDS
from bot.nights.schedule.scheduler import LOOK_SECONDS
from bot.storage import schema
from tests.support import nights
from tests.support.schedules import (
    FRIDAY,
    WEEK,
    cancel,
    change,
    come_back_at,
    crash_in,
    events,
    let_the_bot,
    manage,
    rows,
    schedule,
    until_sign_up,
)

PATH = "/guilds/*/scheduled-events"


def starts(room):
    return [datetime.fromisoformat(e.scheduled_start_time).timestamp() for e in events(room)]


def creations(room):
    asked = room.env.http_requests
    return sum(r.method == "POST" and r.path.endswith("scheduled-events") for r in asked)


async def test_the_event_follows_a_change_a_skipped_week_and_a_cancellation(room, owner):
    await schedule(room, owner)
    (event,) = events(room)
    assert starts(room) == [FRIDAY]
    assert event.entity_metadata["location"].endswith(f"/{room.channel.id}")

    await change(room, owner, "when", time="9pm")
    await change(room, owner, "games", games="7")
    assert (events(room), starts(room)) == ([event], [FRIDAY + 3600])
    assert "7 games" in event.description

    await cancel(room, owner, "schedule.skip")
    assert starts(room) == [FRIDAY + 3600 + WEEK]
    await cancel(room, owner)
    assert not events(room)


async def test_tonights_event_stays_when_next_weeks_is_made(room, owner):
    await schedule(room, owner)

    await until_sign_up(room)

    assert starts(room) == [FRIDAY, FRIDAY + WEEK]


@pytest.mark.parametrize("step", ["create_scheduled_event", "fetch_scheduled_events"])
async def test_a_crash_around_making_the_event_makes_one(room, owner, monkeypatch, step):
    crashes = crash_in(monkeypatch, discord.Guild, step)
    await schedule(room, owner)
    assert crashes

    await come_back_at(room, 0)
    await room.wait(IN_FLIGHT_SECONDS)

    assert (starts(room), creations(room)) == ([FRIDAY], 1)
    await cancel(room, owner)
    assert not events(room)


async def test_an_event_whose_id_was_never_learnt_is_still_deleted(room, owner, monkeypatch):
    crash_in(monkeypatch, discord.Guild, "fetch_scheduled_events")
    await schedule(room, owner)
    await cancel(room, owner)
    assert events(room)

    await come_back_at(room, 0)

    assert events(room) == await rows(room, schema.schedules) == []


async def test_a_repeated_request_leaves_one_event(room, owner, monkeypatch):
    create = discord.Guild.create_scheduled_event

    async def twice(guild, **fields):
        await create(guild, **fields)
        return await create(guild, **fields)

    monkeypatch.setattr(discord.Guild, "create_scheduled_event", twice)
    await schedule(room, owner)

    assert starts(room) == [FRIDAY]


async def test_an_event_that_a_moderator_deletes_stays_deleted_for_that_week(room, owner):
    await schedule(room, owner)
    room.env.backend.delete_scheduled_event(room.guild.id, events(room)[0].id)

    await change(room, owner, "games", games="7")
    await come_back_at(room, FRIDAY - 3600)
    assert not events(room)
    assert "has no Discord event" in (await manage(room, owner)).text

    await until_sign_up(room)
    assert nights.board(room)
    assert starts(room) == [FRIDAY + WEEK]


async def test_without_the_permission_none_is_asked_for_until_it_is_given(room, owner):
    let_the_bot(room, create_events=False)
    await schedule(room, owner)
    assert not creations(room)

    let_the_bot(room, create_events=True)
    await room.wait(LOOK_SECONDS + 1)

    assert starts(room) == [FRIDAY]


@pytest.mark.parametrize(("status", "asked", "made"), [(400, 1, 0), (403, 1, 0), (503, 2, 1)])
async def test_only_a_passing_failure_is_tried_again(room, owner, status, asked, made):
    room.env.inject_error("POST", PATH, status=status)
    await schedule(room, owner)

    await room.wait(2 * LOOK_SECONDS)

    assert (creations(room), len(events(room))) == (asked, made)
