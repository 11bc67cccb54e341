import discord
import pytest

from bot.nights import entries, lengths
from bot.nights.model import Night, NightRefusal, Plan
from bot.tables.model import Request
from tests.support import nights
from tests.support.players import press


async def test_the_sign_up_is_one_message_with_the_plan_and_an_estimate(room):
    await nights.sign_up(room, 3)
    first = nights.board(room)
    assert "🃏 Elf and 😈 Weird Little Elf" in first.text
    assert first.find(r"3 games · about \d+ min")
    assert "Needs 1 more" in first.text
    assert first.buttons == ["Join", "My night"]

    await room.tap(room.people[3], "Join", on=first)

    assert nights.board(room).id == first.id
    assert "Start" in nights.board(room).buttons
    assert "You are signed up" in room.told(room.people[3])


async def test_a_crowd_is_promised_a_final_and_a_longer_night(crowd):
    await nights.sign_up(crowd, 7, game="elf", games=2)
    (short,) = nights.board(crowd).find(r"2 games · about (\d+) min")
    assert "DM" not in nights.board(crowd).text

    for person in crowd.people[7:]:
        await crowd.slash(person, "elf-night join")

    (long,) = nights.board(crowd).find(r"2 games and a final · about (\d+) min")
    assert int(long) > int(short)


async def test_a_second_tap_on_join_signs_nobody_up_twice(room):
    await nights.sign_up(room, 2)
    await room.tap(room.people[1], "Join", on=nights.board(room))

    assert "2 signed up" in nights.board(room).text


async def test_only_the_organiser_or_a_moderator_starts_it_and_only_once(room, add_moderator):
    await nights.sign_up(room)
    sign_up, moderator = nights.board(room), await add_moderator(room)

    await room.tap(room.people[1], "Start", on=sign_up)
    assert "The organiser or a moderator starts it" in room.told(room.people[1])
    await room.tap(moderator, "Start", on=sign_up)
    await room.tap(room.host, "Start", on=sign_up)

    assert "already begun" in room.told(room.host)
    assert len((await nights.state(room)).rounds) == 1


async def test_start_is_refused_if_somebody_has_just_left(room):
    await nights.sign_up(room, 4)
    sign_up = nights.board(room)
    await room.slash(room.people[3], "elf-night leave")

    await room.tap(room.host, "Start", on=sign_up)

    assert "takes 4 people" in room.told(room.host)


async def test_the_organiser_need_not_play(room):
    await nights.sign_up(room, game="elf")
    await room.slash(room.host, "elf-night leave")
    await room.tap(room.host, "Start", on=nights.board(room))

    assert nights.tables(room)[0].people == room.people[1:]


def test_the_hundred_and_first_is_refused_until_somebody_leaves():
    night = Night(1, 1, 1, "en", Plan(("elf",)))
    for user in range(100):
        night = entries.join(night, Request(user, user, "A"), 0)
    late = Request(100, 100, "B")

    assert entries.join(night, late, 0) is NightRefusal.FULL
    assert len(entries.join(entries.leave(night, Request(1, 7, "A"), 0), late, 0).playing) == 100


async def test_every_missing_permission_is_named_before_it_opens(room):
    lacking = discord.PermissionOverwrite(
        create_public_threads=False, send_messages_in_threads=False
    )
    room.channel = room.guild.create_text_channel(
        "b", overwrites={room.guild.default_role: lacking}
    )
    await room.env.settle()

    await room.slash(room.host, "elf-night start")

    assert "**Create Public Threads** and **Send Messages in Threads**" in room.told(room.host)
    assert not room.messages()


async def test_without_attach_files_it_opens_and_ends_with_no_picture(room):
    lacking = discord.PermissionOverwrite(attach_files=False)
    room.channel = room.guild.create_text_channel(
        "b", overwrites={room.guild.default_role: lacking}
    )
    await room.env.settle()
    await nights.sign_up(room, game="elf", games=1)
    assert "**Attach Files**" in room.told(room.host)

    await room.tap(room.host, "Start", on=nights.board(room))
    await nights.skip(room)
    await nights.to_next_game(room)

    assert "is the champion" in nights.board(room).text


async def test_it_does_not_open_in_a_thread(crowd):
    await nights.begin(crowd, game="elf")
    thread = crowd.inside(crowd.threads[0])

    await thread.slash(crowd.host, "elf-night start")

    assert "ordinary text channel" in thread.told(crowd.host)


@pytest.mark.parametrize("command", ["elf-night start", "elf start", "imp start"])
async def test_a_night_keeps_its_channel_and_offers_the_way_in(room, command):
    await nights.sign_up(room, 2)
    await room.slash(late := room.people[4], command)
    assert "A game night is using this channel" in room.told(late)

    await press(room, late, "night.mine", on=room.private(late)[-1])
    await press(room, late, "night.join", on=room.private(late)[-1])

    assert "3 signed up" in nights.board(room).text
    assert len(room.messages()) == 1


async def test_an_idle_sign_up_closes_and_frees_the_channel(room):
    await nights.sign_up(room, 2)
    sign_up = nights.board(room)
    await room.wait(lengths.IDLE_SIGN_UP + 1)
    assert "has closed" in nights.board(room).text

    await room.tap(room.people[2], "Join", on=sign_up)
    assert "That night is over" in room.told(room.people[2])
    await room.slash(room.host, "elf start")
    assert room.table.offering("lobby.join")


async def test_show_brings_the_board_down_and_leaves_no_second(room):
    await nights.sign_up(room)
    await room.host.send(room.channel, "hello")

    await room.slash(room.people[1], "elf-night show")

    assert room.messages()[-1].id == nights.board(room).id


async def test_a_deleted_board_comes_back_with_the_next_change(room):
    await nights.sign_up(room, 2)
    room.env.backend.delete_message(room.channel.id, nights.board(room).id)

    await room.slash(room.people[2], "elf-night join")

    assert "3 signed up" in nights.board(room).text


@pytest.mark.parametrize("command", ["show", "join", "leave", "pause", "resume", "skip", "end"])
async def test_with_no_night_each_command_says_how_to_open_one(room, command):
    await room.slash(room.host, f"elf-night {command}")

    assert "`/elf-night start` opens one" in room.told(room.host)


async def test_names_stay_text(room_for):
    room = await room_for(["**a**", "@everyone", "# b", "<@1>"])
    await nights.sign_up(room)

    text = nights.board(room).text
    assert not [raw for raw in ("**a**", "@everyone", "<@1>") if raw in text]


async def test_leave_does_not_appear_where_join_was(room):
    await nights.sign_up(room, 2)
    before = await nights.mine(room, late := room.people[4])

    await room.tap(late, "Join", on=before)

    assert room.private(late)[-1].buttons.index("Leave") != before.buttons.index("Join")


async def test_a_sign_up_that_has_gone_quiet_can_be_started_by_anybody_in_it(room):
    await nights.sign_up(room, 4)
    await room.wait(lengths.QUIET_SIGN_UP + 1)

    await room.tap(room.people[4], "Start", on=nights.board(room))
    assert not nights.tables(room)
    await room.tap(room.people[1], "Start", on=nights.board(room))
    assert nights.tables(room)
