import re

from tests.games.deals import deal
from tests.support.elf_players import offer


async def test_people_join_and_leave_and_only_the_host_starts(room):
    _, guest, *_ = room.people
    await room.seat("elf", 3)

    await room.tap(guest, "Join")
    assert "already have a seat" in room.told(guest)
    await room.tap(guest, "Start")
    assert "Only the host, ElfA" in room.told(guest)
    await room.tap(room.host, "Start")
    assert "at least 4 players" in room.told(room.host)
    await room.tap(guest, "Leave")
    assert "ElfB" not in room.table.text


async def test_the_host_is_replaced_and_the_last_to_leave_closes_the_lobby(room):
    await room.seat("elf", 2)

    await room.tap(room.host, "Leave")
    assert "ElfB (host)" in room.table.text
    await room.tap(room.people[1], "Leave")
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
    assert "Skipping: on" in room.table.text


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

    await room.tap(room.host, "Remove one")
    assert room.table.text.count("(bot)") == 1


async def test_a_person_takes_a_computers_place_and_a_full_table_refuses(room_for):
    room = await room_for(14)
    await room.seat("elf", 12)
    await room.tap(room.host, "Add computers")

    await room.tap(room.people[12], "Join")
    await room.tap(room.people[13], "Join")

    assert "(bot)" not in room.table.text
    assert "full at 13" in room.told(room.people[13])


async def test_the_host_sets_options_in_the_lobby(room):
    await room.seat("elf", 4, third_card="any")
    assert "any of the five" in room.table.text

    form = await room.tap(room.host, "Options")
    await room.submit(room.host, form, jokers="3", skipping=True)
    await room.tap(room.host, "Start")

    assert "Skipping: on" in room.table.text
    assert "any of the five" in room.table.text
    assert "need at least 7 players" in room.told(room.host)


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
        await room.tap(seats[giver + 1], "Take 1st")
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

    assert "Skipping: off. Now that you know the game, try it" in room.table.text


async def test_e18_a_rematch_gives_everyone_a_new_receiver(room, monkeypatch):
    ending = await finished(room, monkeypatch)
    for person in room.people[:4]:
        await room.tap(person, "Rematch", on=ending)

    await room.tap(room.host, "Start")

    circle = "".join(re.findall(r"`\d` \**Elf(\w)", room.table.text))
    assert sorted(circle) == list("ABCD")
    assert sum(pair in circle * 2 for pair in ("AB", "BC", "CD", "DA")) <= 1


async def test_an_old_rematch_button_opens_nothing(room, monkeypatch):
    ending = await finished(room, monkeypatch)
    await room.tap(room.host, "Rematch")
    await room.tap(room.host, "Leave")

    await room.tap(room.host, "Rematch", on=ending)

    assert "come and gone" in room.told(room.host)
