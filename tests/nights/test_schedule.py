"""An owner schedules a night, and it opens by itself."""

import asyncio

import pytest

from bot.nights.schedule.model import LATE_MARGIN, MOST_SCHEDULES, SIGN_UP
from bot.nights.schedule.scheduler import Scheduler
from bot.nights.service import Nights
from bot.shards import all_of
from bot.storage import schema
from bot.storage.queries.erasing import Eraser
from bot.storage.queries.schedules import ScheduleStore
from tests.support import nights
from tests.support.players import press
from tests.support.schedules import (
    FRIDAY,
    WEEK,
    ask_for_a_reminder,
    cancel,
    change,
    come_back_at,
    crash_in,
    deny,
    events,
    let_the_bot,
    manage,
    next_night,
    rows,
    schedule,
    until_sign_up,
)


def said(room, text):
    return [message.text for message in room.messages() if text in message.text]


def stamp(moment, style="F"):
    return f"<t:{int(moment)}:{style}>"


async def test_the_reply_shows_the_start_for_the_reader_and_in_the_zone(room, owner):
    reply = await schedule(room, owner, game="elf", games=2)

    assert stamp(FRIDAY) in reply.text
    assert "Every Friday at 20:00, Madrid time" in reply.text
    assert reply.find(r"2 games · \W*Elf$")


async def test_the_reply_warns_of_a_time_that_the_clocks_skip(room, owner):
    reply = await schedule(room, owner, day="29 march", time="2:30am")

    assert "so it starts at 03:30" in reply.text


async def test_the_sign_up_opens_on_time_pings_the_role_and_starts_by_itself(room, owner):
    role = room.guild.create_role("Players", mentionable=True)
    await room.change_settings(owner, "tables", role=[role])
    await schedule(room, owner, game="elf")
    await come_back_at(room, FRIDAY - SIGN_UP - 10)
    assert not room.messages()

    await room.wait(5)

    assert stamp(FRIDAY, "R") in nights.board(room).text
    assert len(said(room, role.mention)) == 1
    for person in room.people:
        await press(room, person, "night.join", on=nights.board(room))
    await room.wait(SIGN_UP)
    assert len(nights.tables(room)) == 1


async def test_a_weekly_night_opens_each_week_and_a_single_one_once(room, room_for, owner):
    other = await room_for(1)
    await schedule(room, owner)
    await schedule(other, await other.add_owner(), repeat="once")

    await until_sign_up(room)
    await room.wait(SIGN_UP + 11 * 60)  # nobody comes
    await until_sign_up(room, FRIDAY + WEEK)

    assert (len(nights.boards(room)), len(nights.boards(other))) == (2, 1)
    assert stamp(FRIDAY + 2 * WEEK) in (await manage(room, owner)).text
    assert len(await rows(room, schema.schedules)) == 1


async def test_after_downtime_it_opens_late_with_time_to_sign_up(room, owner):
    await schedule(room, owner)

    await come_back_at(room, FRIDAY + LATE_MARGIN - 10)

    (start,) = nights.board(room).find(r"It starts <t:(\d+):R>")
    assert 290 <= int(start) - room.simulation.clock.now() <= 300


async def test_past_the_margin_it_is_skipped_with_one_notice_however_many_weeks(room, owner):
    await schedule(room, owner)

    await come_back_at(room, FRIDAY + 2 * WEEK + LATE_MARGIN + 1)
    await come_back_at(room, 0)

    (notice,) = room.messages()
    assert "was skipped, because I was offline" in notice.text
    card = await manage(room, owner)
    assert stamp(FRIDAY + 3 * WEEK) in card.text
    assert "was skipped" in card.text


async def test_a_long_downtime_that_ends_in_a_later_weeks_margin_opens_that_week(room, owner):
    await schedule(room, owner)

    await come_back_at(room, FRIDAY + WEEK)

    assert len(nights.boards(room)) == 1


@pytest.mark.parametrize("down_for", [0, 2 * LATE_MARGIN])
@pytest.mark.parametrize("step", [(Nights, "open_scheduled"), (ScheduleStore, "commit")])
async def test_a_crash_while_opening_opens_no_second_night(
    room, owner, monkeypatch, step, down_for
):
    await schedule(room, owner)
    crashes = crash_in(monkeypatch, *step)
    await until_sign_up(room)
    assert crashes

    await come_back_at(room, room.simulation.clock.now() + down_for)

    is_skipped = step[0] is Nights and down_for > 0
    assert len(await rows(room, schema.nights)) == len(nights.boards(room)) == 1 - is_skipped
    assert len(said(room, "skipped")) == is_skipped
    assert stamp(FRIDAY + WEEK) in (await manage(room, owner)).text


async def second_process(room, serving):
    bot = room.simulation.bot
    own = Nights(
        bot.nights.store, bot.nights.contests, bot.services.tables.outages, bot.services.clock
    )
    own.subscribers = bot.nights.subscribers
    await Scheduler(bot, bot.services, own, lambda: serving).start(serving)


async def test_two_processes_on_one_shard_do_everything_once(room, owner):
    await schedule(room, owner)
    await ask_for_a_reminder(room, room.host)
    await come_back_at(room, FRIDAY - SIGN_UP - 60)
    await second_process(room, all_of(1))

    await room.wait(200)

    assert len(await rows(room, schema.nights)) == len(said(room, room.host.mention)) == 1
    assert len(events(room)) == 2  # tonight's and next week's


async def test_a_process_sees_only_to_its_own_shards(room, owner):
    await schedule(room, owner)
    store = room.simulation.bot.scheduler.schedules.store

    found = await asyncio.gather(*(store.ids(all_of(2).only(shard)) for shard in (0, 1)))

    assert [len(ids) for ids in found] == [all_of(2).only(n).own(room.guild.id) for n in (0, 1)]


async def test_it_waits_for_a_night_that_has_its_channel(room, owner):
    await schedule(room, owner)
    await come_back_at(room, FRIDAY - SIGN_UP - 60)
    await nights.sign_up(room)
    await room.wait(300)
    assert len(said(room, "Another night is using")) == 1

    await room.slash(room.host, "elf-night end")
    await press(room, room.host, "night.end", on=room.private(room.host)[-1])
    await room.wait(31)

    assert stamp(FRIDAY, "R") in nights.boards(room)[-1].text


async def test_a_missing_permission_is_named_when_due_and_then_the_night_is_skipped(room, owner):
    await schedule(room, owner)
    await deny(room, room.guild.me, create_public_threads=True)
    assert "I need **Create Public Threads**" in (await manage(room, owner)).text

    await until_sign_up(room)
    await room.wait(SIGN_UP + LATE_MARGIN + 31)

    warning, skipped = room.messages()
    assert "I need **Create Public Threads**" in warning.text
    assert "because I lacked permissions" in skipped.text


async def test_where_it_cannot_write_it_tells_another_channel(room, owner):
    other = room.inside(room.guild.create_text_channel("chat"))
    await schedule(room, owner)
    await deny(room, room.guild.me, send_messages=True)

    await until_sign_up(room)

    assert said(other, f"I need **Send Messages** in {room.channel.mention}")


async def test_the_allowed_channels_count_when_scheduling_and_when_due(room, owner):
    other = room.guild.create_text_channel("chat")
    await schedule(room, owner)
    await room.change_settings(owner, "tables", channels=[other])

    assert f"played in {other.mention}" in (await schedule(room, owner, day="monday")).text
    await until_sign_up(room)
    assert said(room, "is not among the allowed channels")
    assert not nights.boards(room)


async def test_a_deleted_channel_cancels_the_schedule_and_its_event(room, owner):
    other = room.inside(room.guild.create_text_channel("chat"))
    await schedule(room, owner)
    await ask_for_a_reminder(room, room.host)

    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()

    assert said(other, "their channel was deleted")
    assert not events(room)
    assert await rows(room, schema.schedules) == await rows(room, schema.reminders) == []


async def test_on_a_server_that_the_bot_has_left_nothing_opens_and_all_expires(room, owner):
    await schedule(room, owner)
    await ask_for_a_reminder(room, room.host)
    room.env.backend.remove_guild(room.guild.id)
    await room.env.settle()

    await until_sign_up(room)
    assert not await rows(room, schema.nights)
    assert await rows(room, schema.schedules)

    await Eraser(room.simulation.bot.database).expire_servers(FRIDAY)
    assert await rows(room, schema.schedules) == await rows(room, schema.reminders) == []


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"day": "someday"}, "could not read that day"),
        ({"time": "25:00"}, "could not read that time"),
        ({"time": "8"}, "morning or evening"),
        ({"zone": "Narnia"}, "do not know that time zone"),
        ({"zone": "spain"}, "Madrid, Canaries."),
        ({"zone": "IST"}, "Kolkata, Jerusalem, Dublin."),
        ({"zone": "Istan"}, "Type your country"),
        ({"time": "8pm EST"}, "zone goes in its own option"),
        ({"day": "2025-12-31"}, "has passed"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(room, owner, typed, cause):
    assert cause in (await schedule(room, owner, **typed)).text
    assert not await rows(room, schema.schedules)


async def test_missing_permissions_are_named_when_scheduling(room, owner):
    let_the_bot(room, create_events=False)
    assert "**Create Events**" in (await schedule(room, owner)).text
    await room.slash(owner, "elf-admin check")
    assert "⚠️ Permission to create events" in room.told(owner)
    await deny(room, room.guild.me, create_public_threads=True)

    assert "**Create Public Threads**" in (await schedule(room, owner, day="monday")).text
    assert len(await rows(room, schema.schedules)) == 1


async def test_a_server_has_a_limit_and_a_channel_one_night_at_a_time(room, owner):
    await schedule(room, owner)
    clash = await schedule(room, owner, day="3 april", time="7pm", zone="london", repeat="once")
    assert "already has a night at that time" in clash.text
    for hour in range(1, MOST_SCHEDULES):
        await schedule(room, owner, time=f"{hour}pm")

    assert f"can have {MOST_SCHEDULES} scheduled" in (await schedule(room, owner, day="mon")).text
    card = await manage(room, owner)
    await room.pick(owner, "schedule.manage:0::", "Fri, Jan 2 · 20:00 · Madrid", on=card)
    assert stamp(FRIDAY) in room.told(owner)


async def test_manage_server_is_checked_on_every_click(room, owner):
    card = await schedule(room, owner)
    await press(room, owner, "schedule.ask-cancel", on=card)
    question = room.private(owner)[-1]
    room.env.backend.edit_role(room.guild.id, room.guild.roles["Owners"].id, {"permissions": 0})

    await press(room, owner, "schedule.cancel", on=question)

    assert "Manage Server" in room.told(owner)
    assert stamp(FRIDAY) in (await next_night(room, room.host)).text


async def test_a_changed_night_opens_at_its_new_time_with_its_new_games(room, owner):
    await schedule(room, owner)

    await change(room, owner, "when", time="9pm")
    await change(room, owner, "games", game="elf", games="5")

    await until_sign_up(room)
    assert not room.messages()
    await room.wait(3600)
    assert "5 games" in nights.board(room).text


async def test_a_refused_form_reopens_with_what_was_typed(room, owner):
    await schedule(room, owner)
    typed = {"day": "Sat.", "time": "*late*", "zone": "Europe/Paris", "repeat": "once"}

    refusal = await change(room, owner, "when", **typed)

    assert "could not read that time" in refusal.text
    assert (await press(room, owner, "schedule.ask-when", on=refusal)).defaults() == typed


async def test_a_second_tap_does_not_skip_a_second_week(room, owner):
    await press(room, owner, "schedule.ask-cancel", on=await schedule(room, owner))
    question = room.private(owner)[-1]

    for _ in range(2):
        await press(room, owner, "schedule.skip", on=question)

    assert "nothing changed" in room.told(owner)
    assert stamp(FRIDAY + WEEK) in (await manage(room, owner)).text
    await until_sign_up(room)
    assert not room.messages()


async def test_a_cancelled_night_does_not_open(room, owner):
    await schedule(room, owner)
    card = await next_night(room, room.host)

    await cancel(room, owner)

    await press(room, room.host, "schedule.remind", on=card)
    assert "no longer scheduled" in room.told(room.host)
    await until_sign_up(room)
    assert not room.messages()
    assert await rows(room, schema.schedules) == await rows(room, schema.reminders) == []


async def test_a_member_sees_no_night_in_a_channel_that_is_hidden_from_them(room, owner):
    other = room.inside(room.guild.create_text_channel("chat"))
    await schedule(room, owner)
    await deny(room, room.host, view_channel=True)

    assert "No game night" in (await next_night(other, room.host)).text
    assert stamp(FRIDAY) in (await next_night(other, room.people[1])).text


async def test_days_and_zones_are_suggested_with_the_servers_own_zone_first(room, owner):
    async def offered(option, typed):
        found = await owner.autocomplete(room.channel, "elf-admin schedule", option, typed)
        return [choice["name"] for choice in found]

    assert await offered("day", "fr") == ["Friday"]
    assert await offered("day", "24 dec") == ["Thursday, December 24, 2026"]
    assert await offered("zone", "madr") == ["Madrid, Spain"]
    assert len(await offered("zone", "a")) == 25
    await schedule(room, owner, zone="tokyo")
    assert (await offered("zone", ""))[0] == "Tokyo, Japan"


async def test_in_spanish(room, owner):
    await room.slash(owner, "elf-me language")
    await press(room, owner, "me.language", "es", on=room.private(owner)[-1])

    await schedule(room, owner, day="sábado", time="20.30", zone="londres")

    card = await change(room, owner, "when", repeat="once")
    assert "El 3 de enero de 2026 a las 20:30, hora de Londres" in card.text
