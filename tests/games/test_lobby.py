import re
from random import Random

import pytest

from tests.games.deals import deal
from tests.support.elf_players import offer
from tests.support.lobby_players import (
    LobbyPlayers,
    set_computers,
    set_options,
    stand_up,
    volunteer,
)
from tests.support.shown import ROW


def rows(screen):
    found = [part["components"] for part in screen.parts if part["type"] == ROW]
    return [[button["label"] for button in row] for row in found]


async def more(room, person):
    await room.tap(person, "More")
    return room.private(person)[-1]


async def test_people_join_and_leave_and_only_the_host_starts(room):
    _, guest, *_ = room.people
    await room.seat("elf", 4)
    of_four = room.table

    await room.tap(guest, "Start")
    assert "Only the host, ElfA" in room.told(guest)
    await stand_up(room, guest)
    assert "ElfB" not in room.table.text
    await room.tap(room.host, "Start", on=of_four)
    assert "at least 4 players" in room.told(room.host)


@pytest.mark.parametrize("game", ["elf", "imp"])
async def test_somebody_alone_is_offered_computers_and_then_start_in_another_place(room, game):
    await room.seat(game, 1)
    assert rows(room.table) == [["Add computers"], ["Join", "More"]]

    await room.tap(room.host, "Add computers")

    assert rows(room.table) == [["Join", "Start", "More"]]


async def test_a_game_without_computers_offers_none(room):
    await room.seat("imp", 1, way="voice")

    assert rows(room.table) == [["Join", "More"]]
    assert "computers" not in room.table.text
    assert "Computers" not in (await more(room, room.host)).buttons


async def test_start_waits_until_computers_that_cannot_play_are_gone(room):
    await room.seat("imp", 4)
    await set_computers(room, room.host, 1)

    await set_options(room, room.host, way="voice")
    assert "Start" not in room.table.buttons
    assert "Computers cannot play with these options" in room.table.text
    await set_computers(room, room.host, 0)

    assert "Start" in room.table.buttons


async def test_more_has_what_each_person_may_do(room):
    await room.seat("imp", 2)

    host, guest, visitor = [await more(room, person) for person in room.people[:3]]

    everyones = ["I'm the jolliest: Santa first", "How to play", "Leave"]
    assert host.buttons == [*everyones, "Options", "Computers"]
    assert guest.buttons == everyones
    assert visitor.buttons == ["How to play"]
    assert "One Imp a round" in visitor.text


async def test_a_player_gets_the_hosts_buttons_once_the_host_is_quiet(room):
    await room.seat("elf", 2)
    await room.wait(601)

    await set_options(room, room.people[1], skipping=True)

    assert "ElfB (host)" in room.table.text


async def test_more_on_an_outdated_lobby_says_that_the_game_has_begun(room):
    await room.seat("elf", 4)
    lobby = room.table
    await room.tap(room.host, "Start")

    await room.tap(room.people[4], "More", on=lobby)

    assert "already begun" in room.told(room.people[4])


@pytest.mark.parametrize("seat", [0, 1])
async def test_a_panel_does_not_change_as_others_join_and_volunteer(room, seat):
    await room.seat("imp", 2)
    before = await more(room, room.people[seat])

    for person in room.people[2:]:
        await room.tap(person, "Join")
    await volunteer(room, room.people[2])

    assert (await more(room, room.people[seat])).parts == before.parts


async def test_join_brings_a_panel_that_follows_the_lobby(room):
    guest = room.people[1]
    await room.seat("elf", 2)
    assert [panel.buttons for panel in room.private(guest)] == [["How to play", "Leave"]]

    await stand_up(room, room.host)

    assert "Options" in room.private(guest)[-1].buttons
    assert not room.private(room.host)[-1].buttons


async def test_a_volunteer_is_named_and_not_asked_again(room):
    await room.seat("imp", 2)

    await volunteer(room, room.people[1])

    assert "for first Santa: ElfB" in room.table.text
    assert not room.private(room.people[1])[-1].offering("lobby.volunteer")


async def test_the_buttons_and_the_form_of_a_released_lobby_still_work(room):
    await room.seat("imp", 1)

    async def tap(person, action, value=""):
        return await room._use(person, room.table, f"lobby.{action}:{room.table_id}::{value}", None)

    await tap(room.people[1], "volunteer")
    await tap(room.people[2], "join")
    await tap(room.people[2], "leave")
    await tap(room.host, "computers", 3)
    await tap(room.host, "computers", 2)
    await room.submit(room.host, await tap(room.host, "options"), pace="quick")
    assert room.table.find(r"• (?:🤖.)?(\w+)") == ["ElfA", "ElfB", "Holly", "Jingle"]
    await tap(room.host, "start")

    assert not room.table.offering("lobby.more")


@pytest.mark.parametrize("options", [{"jokers": "3"}, {}])
async def test_the_scripted_players_start_a_lobby_that_was_meddled_with(room, options):
    await room.seat("elf", 1)
    await set_computers(room, room.host, 9)
    await set_options(room, room.host, **options)

    await LobbyPlayers(room, Random(0), size=4).play_out()

    view = await room.simulation.bot.services.tables.look(room.table_id)
    assert (len(view.players), view.options.jokers) == (4, None)


async def test_the_host_is_replaced_and_the_last_to_leave_closes_the_lobby(room):
    await room.seat("elf", 2)

    await stand_up(room, room.host)
    assert "ElfB (host)" in room.table.text
    await stand_up(room, room.people[1])
    assert "closed" in room.table.text
    await room.slash(room.host, "elf start")
    assert "Join" in room.table.buttons


async def test_a_button_on_a_private_message_opens_a_public_lobby_with_the_usual_options(
    room, owner
):
    await room.change_settings(owner, "elf", skipping=True)
    await room.slash(room.host, "elf rules")

    await room._use(room.host, room.private(room.host)[-1], "game.start:0::elf", None)

    assert "ElfA (host)" in room.table.text
    assert "Skipping" in room.table.text


async def test_one_table_a_channel(room):
    await room.seat("elf", 1)

    await room.slash(room.people[1], "elf start")

    assert "already has a table" in room.told(room.people[1])
    assert len(room.messages()) == 1


async def test_a_double_click_adds_computers_once(room):
    await room.seat("elf", 2)
    lobby = room.table

    for _ in range(2):
        await room.tap(room.host, "Add computers", on=lobby)
    assert room.table.text.count("(bot)") == 2


async def test_the_host_chooses_how_many_computers_and_latecomers_keep_their_seats(room):
    await room.seat("elf", 2)
    form = await room.tap(room.host, "Computers", on=await more(room, room.host))
    assert [*form.options("computers")] == ["None", *map(str, range(1, 12))]

    await room.tap(room.people[2], "Join")
    await room.submit(room.host, form, computers="11", level="easy")
    assert (room.table.text.count("(bot)"), "ElfC" in room.table.text) == (10, True)
    await set_computers(room, room.host, 1)
    await set_options(room, room.host, skipping=True)

    assert room.table.text.count("(bot)") == 1
    assert "Easy computers · Skipping" in room.table.text


async def test_a_person_takes_a_computers_place_and_join_goes_when_it_is_full(room_for):
    room = await room_for(14)
    await room.seat("elf", 12)
    await set_computers(room, room.host, 1)
    with_room = room.table

    await room.tap(room.people[12], "Join")
    await room.tap(room.people[13], "Join", on=with_room)

    assert "(bot)" not in room.table.text
    assert rows(room.table) == [["Start", "More"]]
    assert "full at 13" in room.told(room.people[13])


async def test_only_unusual_options_are_shown_and_they_share_a_line(room):
    await room.seat("elf", 4)
    usual = room.table.text.splitlines()

    await set_options(room, room.host, third=True, skipping=True, pace="quick")

    added = [line for line in room.table.text.splitlines()[1:] if line not in usual]
    assert added == ["-# Quick pace · Any third card · Skipping"]
    assert not re.search("Relaxed|Jokers|hird card|Skipping", "\n".join(usual))


async def test_options_that_need_more_players_hold_back_start(room):
    await room.seat("elf", 4)
    before = room.table

    await set_options(room, room.host, jokers="3")
    await room.tap(room.host, "Start", on=before)
    assert "need at least 7 players" in room.told(room.host)
    assert "Needs 3 more" in room.table.text
    assert "Start" not in room.table.buttons
    await room.tap(room.host, "Add computers")

    assert "7 of 13 players" in room.table.text
    assert "Start" in room.table.buttons


async def test_a_late_join_is_told_that_the_game_has_begun(room):
    await room.seat("elf", 4)
    lobby = room.table
    await room.tap(room.host, "Start")

    await room.tap(room.people[4], "Join", on=lobby)

    assert "already begun" in room.told(room.people[4])


async def finished(room, monkeypatch):
    seats = await deal(room, monkeypatch, "AAAA2", "2233", "3344", "244J")
    for giver in range(3):
        await offer(room, seats[giver], "2")
        await room.tap(seats[giver + 1], "Take it")
    return room.table


async def test_rematch_opens_one_lobby_and_seats_only_those_who_ask(room, monkeypatch):
    ending = await finished(room, monkeypatch)

    for person in (room.people[2], room.people[1], room.people[1]):
        await room.tap(person, "Rematch", on=ending)

    assert len([message for message in room.messages() if "Join" in message.buttons]) == 1
    assert re.findall(r"• (.*)", room.table.text) == ["ElfC (host)", "ElfB"]


async def test_e17_skipping_is_suggested_at_the_rematch(room, monkeypatch):
    await finished(room, monkeypatch)

    await room.tap(room.host, "Rematch")

    assert "Now that you know the game, try skipping" in room.table.text


async def test_e18_a_rematch_gives_everyone_a_new_receiver(room, monkeypatch):
    ending = await finished(room, monkeypatch)
    for person in room.people[:4]:
        await room.tap(person, "Rematch", on=ending)

    await room.tap(room.host, "Start")

    circle = "".join(dict.fromkeys(room.table.find(r"Elf([A-D])")))
    assert sorted(circle) == list("ABCD")
    assert sum(pair in circle * 2 for pair in ("AB", "BC", "CD", "DA")) <= 1


async def test_an_old_rematch_button_opens_nothing(room, monkeypatch):
    ending = await finished(room, monkeypatch)
    await room.tap(room.host, "Rematch")
    await stand_up(room, room.host)

    await room.tap(room.host, "Rematch", on=ending)

    assert "come and gone" in room.told(room.host)
