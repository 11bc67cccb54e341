"""The ending gives each deed to whoever did it, and an empty scoreboard says why it is empty."""

from rules.elf.cards import Card
from rules.elf.game import ELF
from rules.elf.moves import Give
from tests.games.deals import deal
from tests.games.test_reveal import play_out
from tests.support.elf_players import offer
from tests.support.endings import details

HANDS = ("AAAAJ", "2233", "3344", "2244")


async def test_a_lie_stays_with_its_teller_when_the_seat_is_taken_over(room, monkeypatch):
    seats = await deal(room, monkeypatch, *HANDS)
    await offer(room, seats[0], "Joker", "2")
    await room.tap(seats[1], "Take it")
    await room.slash(seats[0], "table leave")
    await room.slash(room.people[4], "table join")
    for giver, card in ((1, "Joker"), (2, "4")):
        await offer(room, seats[giver], card)
        await room.tap(seats[giver + 1], "Take it")

    text = await details(room)
    assert "Biggest fibber:** ElfA (1)" in text
    assert "Most lies swallowed:** ElfB (1)" in text
    assert "Seat 1 · made no claim · ElfA, earlier: honest 0 of 1 time" in text
    assert "of 1 times" not in text
    assert "ElfA → ElfB: “it's a 2”" in text
    await room.tap(room.host, "Replay")
    await room.tap(room.host, "Next", on=room.private(room.host)[-1])
    assert "ElfA gives to ElfB" in room.told(room.host)


async def test_a_stand_ins_lie_counts_for_nobody(room, monkeypatch):
    seats = await deal(room, monkeypatch, *HANDS)
    monkeypatch.setattr(ELF, "computer_move", lambda *_: Give(Card.JOKER, Card(2)))
    await room.slash(seats[0], "table leave")
    await room.wait()
    await room.slash(seats[0], "table join")
    await room.tap(seats[1], "Take it")
    for giver, card in ((1, "Joker"), (2, "4")):
        await offer(room, seats[giver], card)
        await room.tap(seats[giver + 1], "Take it")

    text = await details(room)
    assert "Biggest fibber" not in text
    assert "Seat 1 · made no claim\n" in text
    assert "Stand-in (seat 1) → ElfB: “it's a 2”" in text


async def test_a_filter_that_matches_nothing_does_not_deny_the_other_games(room, monkeypatch):
    await play_out(room, await deal(room, monkeypatch, *HANDS))
    await room.slash(room.host, "elf scores")

    await room.tap(room.host, "With computers", on=room.private(room.host)[-1])

    assert "No finished game matches" in room.told(room.host)
