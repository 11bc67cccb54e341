from io import BytesIO
from random import Random

import pytest
from PIL import Image

from tests.games.deals import deal
from tests.support import imp_players
from tests.support.elf_players import offer
from tests.support.endings import details
from tests.support.lobby_players import leave
from tests.support.witness import witnessed

GALLERY = 12
GUESS = "Guess: who has a Joker?"


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch, "AAAAJ", "2233", "3344", "2244")


async def play_out(room, seats):
    """The Joker goes two seats by lies, and ElfC is stuck with it."""
    for giver, card, claim in (
        (0, "Joker", "2"),
        (1, "Joker", "4"),
        (2, "4", None),
    ):
        await offer(room, seats[giver], card, claim)
        await room.tap(seats[giver + 1], "Take it")


async def guess(room, spectator, menu, name):
    await room.tap(spectator, "More")
    await room.pick(spectator, menu, name, on=room.private(spectator)[-1])


async def test_the_end_tells_the_jokers_journey_and_who_was_honest(room, seats):
    await play_out(room, seats)

    text = await details(room)
    assert "dealt to ElfA**.\n-# ElfA → ElfB: “it's a 2”\n-# ElfB → ElfC: “it's a 4”" in text
    assert "Seat 1 · honest 0 of 1 time" in text
    assert "Seat 3 · honest 1 of 1 time" in text
    assert "of 1 times" not in text


async def test_the_journey_is_drawn_with_alt_text(room, seats):
    await play_out(room, seats)

    (gallery,) = [part for part in room.table.parts if part["type"] == GALLERY]
    (attachment,) = room.table.payload["attachments"]
    assert "ElfA → ElfB → ElfC" in gallery["items"][0]["description"]
    assert "ElfA: Ace, Ace, Ace, Ace." in gallery["items"][0]["description"]
    picture = Image.open(BytesIO(room.env.backend.cdn.get(attachment["url"])))
    assert picture.size == (810, 600)


async def test_without_permission_to_attach_the_end_is_shown_all_the_same(room, seats):
    await offer(room, seats[0], "Joker", "2")
    for person in seats[:3]:
        await room.slash(person, "table leave")
    room.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=403, code=50013)

    await leave(room, seats[3])

    assert room.is_over
    assert not room.table.payload["attachments"]


async def test_replay_steps_through_in_private_with_all_hands_open(room, seats, simulation):
    await play_out(room, seats)
    await simulation.restart()
    viewer, ending = room.people[4], room.table.payload

    await room.tap(viewer, "Replay")
    assert "`Ace` `Ace` `Ace` `Ace` `Joker` ElfA" in room.told(viewer)
    await room.tap(viewer, "Next", on=room.private(viewer)[-1])
    assert "Said `2`, really `Joker` · **taken**" in room.told(viewer)
    assert "`2` `2` `3` `3` `Joker` **ElfB**" in room.told(viewer)
    await room.tap(viewer, "Last", on=room.private(viewer)[-1])

    (replay,) = room.private(viewer)
    assert (replay.buttons, "Step 5 of 5" in replay.text) == (["Back", "First"], True)
    assert room.table.payload == ending


@pytest.mark.usefixtures("in_each_shared_place")
async def test_a_spectator_guesses_in_secret_and_is_credited_at_the_end(room, seats):
    spectator, before = room.people[4], witnessed(room, seats[1])

    await guess(room, spectator, GUESS, "ElfD")
    wrong = room.told(spectator)
    await guess(room, spectator, GUESS, "ElfA")

    assert room.told(spectator) == wrong
    assert witnessed(room, seats[1]) == before
    await play_out(room, seats)
    assert "From the gallery:** ElfE guessed 1 of 1" in await details(room)


async def test_someone_who_has_seen_a_hand_cannot_guess(room, seats):
    await room.slash(seats[0], "table leave")
    await room.slash(room.people[4], "table join")

    await room.tap(seats[0], "More")

    assert GUESS not in str(room.private(seats[0])[-1].payload)


async def test_weird_little_elf_ends_with_every_rounds_imp_rule_and_answer(room):
    await room.begin("imp", 4)
    await imp_players.to_the_question(room)
    (imp,) = await imp_players.imps(room)
    (rule,) = imp_players.panel(room, imp).find(r"You are the Imp\.\*\* (.+)")
    await guess(room, room.people[4], "Guess: who is the Imp?", imp.name)

    await imp_players.ImpPlayers(room, Random(0), hurried=True).play_out()

    await room.tap(room.host, "Details")
    assert f"{imp.name} was the Imp:** {rule}\n" in room.told(room.host).split("Round 2")[0]
    assert "ElfE guessed 1 of 1" in room.told(room.host)
    await room.tap(room.host, "Replay")
    assert len(room.private(room.host)[-1].find(r"^\*\*Elf\w\*\* “Whatever")) == 3
    await room.tap(room.host, "Last", on=room.private(room.host)[-1])
    assert room.told(room.host).splitlines()[:2] == room.table.text.splitlines()[:2]


async def test_two_people_play_weird_little_elf_with_computers(room_for):
    room, chance = await room_for(2), Random(0)
    await room.begin("imp", pace="quick")

    while not room.is_over:
        for person in room.people:
            if "Point" in room.table.buttons and person in imp_players.answerers(room):
                await imp_players.point(room, [person])
            if "Answer" in room.table.buttons and (form := await room.tap(person, "Answer")):
                await room.submit(person, form, text=f"Thing {chance.random()}")
        await room.wait(15)
        for person in room.people:
            await room.slash(person, "table join")

    assert "🏆" in room.table.text
    await room.slash(room.host, "imp scores")
    assert "games with computers" in room.told(room.host)
