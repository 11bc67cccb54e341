"""Deadlines, pauses, stand-ins and seats changing hands, in Elf."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.games.deals import deal
from tests.support import elf_players as players
from tests.support.elf_players import hand, is_giving, offer, pick_card, say
from tests.support.lobby_players import leave, set_options

MOVE = 120 + 3.1  # at the relaxed pace, with its grace


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch)


def seconds_left(room):
    assert "⏸️" not in room.table.text
    return int(room.table.find(r"<t:(\d+):R>")[0]) - room.env.now().timestamp()


async def scores(room):
    await room.slash(room.host, "elf scores")
    return dict(re.findall(r"\*\*(\w+)\*\* \S+\n-# (.*)", room.told(room.host)))


@pytest.mark.parametrize(("pace", "seconds"), [("quick", 45), ("relaxed", 120), ("slow", 43200)])
async def test_a_move_has_a_deadline_and_a_nudge_before_it(room, monkeypatch, pace, seconds):
    room.simulation.clock.pulse_seconds = seconds
    await deal(room, monkeypatch, pace=pace)
    assert seconds_left(room) == seconds

    await room.wait(seconds - 1)
    (nudge,) = room.pings
    assert nudge.startswith(f"<@{room.host.id}> it's your move")
    await room.wait(5)

    assert "Time ran out for ElfA" in room.table.text
    assert "Take it" in room.table.buttons


async def test_the_host_picks_the_pace_in_the_lobby(room):
    await room.seat("elf", 4)

    await set_options(room, room.host, pace="quick")
    await room.tap(room.host, "Start")

    assert seconds_left(room) == 45


async def test_a_click_that_arrives_just_after_the_deadline_counts(room, seats):
    panel = await pick_card(room, seats[0], "4")
    await room.wait(122)

    await room.tap(seats[0], "Truth", on=panel)

    assert "“a 4”" in room.table.text
    assert "Time ran out" not in room.table.text


async def test_an_old_deadline_never_fires_into_a_later_prompt(room, seats):
    await room.wait(119)
    await offer(room, seats[0], "2")

    await room.wait(60)

    assert "Take it" in room.table.buttons


async def test_talk_does_not_reset_the_clock(room, seats):
    await room.wait(100)

    await say(room, seats[0], "need", "2")

    assert seconds_left(room) == 20


async def test_a_pause_stops_the_clock_and_the_computers(room, monkeypatch):
    await deal(room, monkeypatch, people=1)
    await offer(room, room.host, "2")
    await room.slash(room.host, "table pause")
    paused = room.table.text

    await room.wait(1000)
    assert room.table.text == paused
    await room.tap(room.host, "Resume")
    assert seconds_left(room) == 120

    await room.wait()
    assert "took “`2`”" in room.table.text or "wants another" in room.table.text


async def test_a_pause_ends_by_itself_and_is_not_for_spectators(room, seats):
    await room.slash(room.people[4], "table pause")
    assert "Paused" not in room.table.text
    await room.slash(seats[2], "table pause")

    await room.wait(3601)

    assert seconds_left(room) == 119


async def test_after_two_misses_a_stand_in_plays_until_the_player_is_back(room, seats):
    await room.wait(MOVE)
    await room.tap(seats[1], "Another")
    await room.wait(MOVE)
    assert "ElfA (stand-in)" in room.table.text
    await room.tap(seats[1], "Third")

    await room.wait()
    assert "third card" in room.told(seats[1])
    assert "A stand-in is playing your seat" in room.told(seats[0])
    await room.tap(seats[0], "I'm back", on=room.private(seats[0])[-1])

    assert "(stand-in)" not in room.table.text
    assert len(await hand(room, seats[0])) == 4


async def test_a_move_in_between_forgives_a_miss(room, seats):
    await room.wait(MOVE)
    await room.tap(seats[1], "Another")
    await players.offer(room, seats[0])
    await room.tap(seats[1], "Third")

    await room.wait(MOVE)

    assert "(stand-in)" not in room.table.text


async def test_a_spectator_takes_over_a_seat_with_its_hand(room, seats):
    spectator = room.people[4]
    await room.slash(seats[2], "table leave")

    await room.tap(spectator, "More")
    await room.pick(spectator, "Take over the seat of…", "ElfC", on=room.private(spectator)[-1])

    assert "ElfB\nElfE\nElfD" in room.table.text
    assert "`Ace` `2` `3` `4`" in room.told(spectator)


async def test_nobody_sees_two_hands_in_one_game(room, seats):
    await room.slash(seats[2], "table leave")
    await room.slash(room.people[4], "table join")
    await room.slash(seats[3], "table leave")

    await room.slash(seats[2], "table join")
    assert "You have seen a hand" in room.told(seats[2])
    await room.tap(seats[2], "My hand")
    assert "Your hand" not in room.told(seats[2])

    await room.slash(room.people[4], "table leave")
    await room.slash(seats[2], "table join")
    assert "ElfB\nElfC\nElfD (stand-in)" in room.table.text


async def test_leaving_with_the_joker_dodges_no_loss_and_lies_go_to_their_tellers(
    room, monkeypatch
):
    seats = await deal(room, monkeypatch, "AAAA2", "2233", "344J", "2344")
    await offer(room, seats[0], "2", "3")
    await room.tap(seats[1], "Take it")
    await offer(room, seats[1], "2")
    await room.slash(seats[2], "table leave")
    await room.slash(heir := room.people[4], "table join")
    await room.tap(heir, "Take it")
    await offer(room, heir, "2", "4")

    await room.tap(seats[3], "Take it")

    assert await scores(room) == {
        "ElfA": "won 1 of 1 · lost 0 · lies told 1",
        "ElfB": "won 1 of 1 · lost 0 · lies told 0",
        "ElfC": "won 0 of 1 · lost 1 · lies told 0",
        "ElfD": "won 1 of 1 · lost 0 · lies told 0",
        "ElfE": "won 0 of 1 · lost 1 · lies told 1",
    }


async def test_the_clocks_lies_are_nobodys(room, monkeypatch):
    await deal(room, monkeypatch, "JJJJJ", "AAAA", "2222", "3333")
    await room.wait(MOVE)
    for person in room.people[:4]:
        await leave(room, person)

    with closing(sqlite3.connect(room.simulation.bot.database.path)) as database:
        ((teller, lie),) = database.execute("SELECT user_id, body FROM events WHERE kind='Offered'")
    assert (teller, '"claim":0' in lie) == (None, False)
    assert await scores(room) == {"ElfA": "won 0 of 1 · lost 1 · lies told 0"}


async def test_the_host_is_replaced_when_they_go(room, seats):
    await room.slash(room.host, "table leave")

    await room.tap(seats[2], "More")

    assert "Host: ElfB" in room.told(seats[2])


async def test_a_table_with_nobody_left_waits_then_closes_and_frees_the_channel(room, monkeypatch):
    await deal(room, monkeypatch, people=1)
    while "Nobody is at the table" not in room.table.text:
        await room.wait(30)
    waiting = room.table.text
    await room.wait(500)
    assert room.table.text == waiting

    await room.wait(110)

    assert "Everyone left the table" in room.table.text
    await room.slash(room.host, "imp start")
    assert "Join" in room.table.buttons


async def test_someone_who_has_left_the_server_breaks_nothing(room, seats):
    room.guild.remove_member(room.people.pop(0))
    await room.wait(MOVE)

    await players.play_out(room)

    assert "ElfA" in await scores(room)


async def test_start_pings_everyone_seated(room, seats):
    (ping,) = [message for message in room.messages() if "has begun" in message.text]

    assert {int(user["id"]) for user in ping.payload["mentions"]} == {p.id for p in seats}


async def test_an_idle_lobby_closes(room):
    await room.seat("elf", 2)
    await room.wait(1700)
    await room.tap(room.people[2], "Join")
    await room.wait(1700)
    assert "Join" in room.table.buttons

    await room.wait(101)

    assert "lobby is closed" in room.table.text


async def test_an_old_lobby_asks_who_is_there_and_starts_when_all_are(room):
    await room.seat("elf", 4)
    await room.wait(601)

    await room.tap(room.host, "Start")
    assert "**ElfB, ElfC and ElfD**, still there?" in room.table.text
    assert "about to start" in room.pings[0]
    for person in room.people[1:4]:
        await room.tap(person, "I'm here")

    assert is_giving(room.table)


@pytest.mark.parametrize(("answering", "button"), [(3, "My hand"), (2, "Join")])
async def test_those_who_miss_the_roll_call_lose_their_seats(room, answering, button):
    await room.seat("elf", 5)
    await room.wait(601)
    await room.tap(room.host, "Start")
    for person in room.people[1 : 1 + answering]:
        await room.tap(person, "I'm here")

    await room.wait(64)

    assert button in room.table.buttons
    assert "ElfE" not in room.table.text


async def test_a_host_who_has_gone_quiet_holds_up_nobody(room):
    await room.seat("elf", 2)
    await room.wait(601)

    await room.tap(room.people[1], "Add computers")

    assert "ElfB (host)" in room.table.text
