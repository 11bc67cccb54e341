import json
import re

import pytest

from bot.delivery.faults import PATIENCE_SECONDS
from bot.nights.schedule.reminders import NONCE_SECONDS, Reminders
from bot.storage import schema
from bot.storage.queries.schedules import ScheduleStore
from tests.support import nights
from tests.support.players import press
from tests.support.schedules import (
    FRIDAY,
    WEEK,
    ask_for_a_reminder,
    come_back_at,
    crash_in,
    events,
    next_night,
    rows,
    schedule,
    until_sign_up,
)


def pinged(room):
    texts = [message.text for message in room.messages() if "🔔" in message.text]
    return sorted(int(user) for text in texts for user in re.findall(r"<@(\d+)>", text))


def reminders_sent(room):
    posts = [r.json for r in room.env.http_requests if r.method == "POST" and r.json]
    return [post for post in posts if "🔔" in (post.get("content") or "")]


async def prefer(room, person, **choices):
    for name, value in choices.items():
        await room.slash(person, "elf-me notify")
        await press(room, person, f"me.{name}", value, on=room.private(person)[-1])


async def test_a_reminder_comes_every_week_until_it_is_taken_back(room, owner):
    keeps, stops = room.people[:2]
    await schedule(room, owner)
    for person in (keeps, stops):
        await ask_for_a_reminder(room, person)
    assert "I will ping you" in room.told(keeps)

    await until_sign_up(room)
    assert pinged(room) == [keeps.id, stops.id]
    card = await next_night(room, stops)
    assert f"open now, in {room.channel.mention}" in card.text
    await press(room, stops, "schedule.unremind", on=card)
    await room.wait(30 * 60)
    await until_sign_up(room, FRIDAY + WEEK)

    assert pinged(room) == [keeps.id, keeps.id, stops.id]
    assert not await rows(room, schema.reminders_owed)


async def test_each_is_reminded_once_and_as_they_prefer(room, owner):
    both, interested, by_dm, no_dms, quiet = room.people
    await schedule(room, owner)
    await prefer(room, by_dm, nudge="dm")
    await prefer(room, no_dms, nudge="dm", dms="off")
    await prefer(room, quiet, nudge="off")
    for person in (both, by_dm, no_dms):
        await ask_for_a_reminder(room, person)
    for person in (both, interested, quiet):
        await person.subscribe_event(events(room)[0].id)

    await until_sign_up(room)

    assert pinged(room) == [both.id, interested.id, no_dms.id]
    assert [len(room.dms(person)) for person in room.people] == [0, 0, 1, 0, 0]
    assert f"/{room.channel.id}" in room.dms(by_dm)[0].text


async def test_a_crowd_takes_few_messages_and_the_sign_up_stays_below_them(room_for):
    room = await room_for([f"Elf{number}" for number in range(130)])
    await schedule(room, await room.add_owner())
    events(room)[0].user_ids.update(person.id for person in room.people)

    await until_sign_up(room)

    assert pinged(room) == [person.id for person in room.people]
    assert [len(post["allowed_mentions"]["users"]) for post in reminders_sent(room)] == [50, 50, 30]
    assert room.messages()[-1].id == nights.board(room).id


async def test_dms_go_one_a_second_and_not_to_somebody_who_has_joined(room, owner):
    await schedule(room, owner)
    for person in room.people:
        await prefer(room, person, nudge="dm")
        await ask_for_a_reminder(room, person)

    await until_sign_up(room)
    assert len(reminders_sent(room)) <= 2
    await press(room, room.people[-1], "night.join", on=nights.board(room))
    await room.wait(10)

    assert [len(room.dms(person)) for person in room.people] == [1, 1, 1, 1, 0]


@pytest.mark.parametrize(
    ("step", "down_for", "requests"),
    [
        ((ScheduleStore, "mark_tried"), NONCE_SECONDS + 1, 1),
        ((Reminders, "_ping"), 0, 1),
        ((ScheduleStore, "settle"), 0, 2),
        ((ScheduleStore, "settle"), NONCE_SECONDS + 1, 1),
    ],
)
async def test_after_a_crash_a_reminder_is_repeated_only_under_a_live_nonce(
    room, owner, monkeypatch, step, down_for, requests
):
    await schedule(room, owner)
    await ask_for_a_reminder(room, room.host)
    crashes = crash_in(monkeypatch, *step)
    await until_sign_up(room)
    assert crashes

    await come_back_at(room, room.simulation.clock.now() + down_for)
    await room.wait(PATIENCE_SECONDS)

    sent = reminders_sent(room)
    assert len(sent) == requests
    assert len({post["nonce"] for post in sent if post["enforce_nonce"]}) == 1
    assert not await rows(room, schema.reminders_owed)


async def test_somebody_forgotten_while_their_reminder_waits_is_dropped(room, owner, monkeypatch):
    await schedule(room, owner)
    await room.host.subscribe_event(events(room)[0].id)
    crash_in(monkeypatch, ScheduleStore, "mark_tried")
    await until_sign_up(room)
    assert await rows(room, schema.reminders_owed)

    await room.slash(room.host, "elf-me forget")
    await press(room, room.host, "me.forget", on=room.private(room.host)[-1])

    assert not await rows(room, schema.reminders_owed)


async def test_a_reminder_is_exported_and_forgotten(room, owner):
    await schedule(room, owner)
    await ask_for_a_reminder(room, room.host)
    await room.slash(room.host, "elf-me export")
    assert len(json.loads(room.downloads(room.host)["elf-bot.json"])["reminders"]) == 1

    await room.slash(room.host, "elf-me forget")
    await press(room, room.host, "me.forget", on=room.private(room.host)[-1])

    await until_sign_up(room)
    assert nights.board(room)
    assert not pinged(room)
