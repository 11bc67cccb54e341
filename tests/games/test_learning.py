from tests.games.deals import deal
from tests.games.test_reveal import play_out
from tests.support import imp_players
from tests.support.elf_players import offer
from tests.support.lobby_players import set_computers


async def tap(room, label):
    return await room.tap(room.host, label, on=room.private(room.host)[-1])


async def test_only_a_first_game_has_a_line_of_help(room, monkeypatch):
    seats = await deal(room, monkeypatch, "AAAAJ", "2233", "3344", "2244")
    assert "Collect one rank" in room.told(seats[2])
    await play_out(room, seats)
    room.people[1], room.people[4] = room.people[4], room.people[1]

    seats = await deal(room, monkeypatch)

    assert "Collect one rank" not in room.told(seats[2])
    assert "Collect one rank" in room.told(seats[1])


async def test_a_first_game_of_weird_little_elf_has_help_on_each_form(room):
    await room.begin("imp", 4)
    await imp_players.to_the_question(room)

    for person in imp_players.answerers(room):
        assert "New here?" in (await room.tap(person, "Answer")).text
    assert "New here? Look for an answer" in room.told(imp_players.santa(room))


async def test_the_notebook_keeps_what_this_player_has_seen(room, monkeypatch):
    seats = await deal(room, monkeypatch)
    for giver, card, claim in (
        (0, "Joker", "2"),
        (1, "3", "4"),
        (2, "Ace", None),
    ):
        await offer(room, seats[giver], card, claim)
        await room.tap(seats[giver + 1], "Take it")

    await room.tap(seats[1], "More")
    await room.tap(seats[1], "Notebook", on=room.private(seats[1])[-1])

    assert room.told(seats[1]).splitlines()[1:] == [
        "Got a Joker from ElfA, who **lied**: “it's a 2”.",
        "Gave a 3 to ElfC, calling it a 4.",
    ]


async def test_the_lobby_estimates_the_length_and_offers_levels(room_for):
    room = await room_for(13)
    await room.seat("elf", 1)
    assert "about 5 min" in room.table.text
    await set_computers(room, room.host, 3, level="hard")
    assert "Hard computers" in room.table.text

    for person in room.people[1:]:
        await room.tap(person, "Join")

    assert "about 25 min" in room.table.text


async def test_weird_little_elf_offers_levels_too(room):
    await room.seat("imp", 1)

    await set_computers(room, room.host, 3, level="easy")

    assert "Easy computers" in room.table.text
