"""A suggestion's verdict, as the owners and the player learn of it."""

import asyncio

import pytest

from bot.games.imp.decks import decks
from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.pack_service import HOME, Suggestion
from bot.storage.queries.erasing import Eraser
from rules.imp.deck_files import theme_cards
from tests.games.test_card_editing import cards, service, tap
from tests.games.test_privacy import export, forget

WHY = PackCard(Kind.QUESTION, "Why *me*?")


async def suggest(room, text=WHY.text, button="New question", **values):
    await room.slash(room.host, "imp suggest")
    await room.submit(room.host, await tap(room, room.host, button), text=text, **values)


async def decide(room, owner, verdict):
    await room.slash(owner, "elf-admin suggestions")
    await tap(room, owner, verdict)


@pytest.mark.parametrize(
    ("verdict", "confirmed", "dm", "listed"),
    [
        ("Approve", r"Approved: “Why \*me\*?” is in **Our cards**.", "was approved", "Approved"),
        ("Reject", r"Rejected: “Why \*me\*?”", "was not taken", "Not taken"),
    ],
)
async def test_a_verdict_is_confirmed_and_reaches_the_player_once(
    room, owner, verdict, confirmed, dm, listed
):
    await suggest(room)
    await room.slash(room.host, "imp suggest")
    assert r"Waiting: Why \*me\*?" in room.told(room.host)
    await room.slash(owner, "elf-admin suggestions")
    shown = room.private(owner)[-1]

    for _ in range(2):
        await room.tap(owner, verdict, on=shown)
        assert confirmed in room.told(owner)

    (message,) = room.dms(room.host)
    assert rf"**Workshop** {dm}" in message.text
    await room.slash(room.host, "imp suggest")
    assert rf"{listed}: Why \*me\*?" in room.told(room.host)


@pytest.mark.parametrize(("first", "second"), [("Approve", "Reject"), ("Reject", "Approve")])
async def test_the_owner_who_comes_second_is_told_and_changes_nothing(room, owner, first, second):
    await suggest(room)
    await room.slash(other := await room.add_owner(), "elf-admin suggestions")
    await decide(room, owner, first)

    await tap(room, other, second)

    assert f"Another owner was first, and has already {first.lower()}" in room.told(other)
    assert await cards(room) == (WHY,) * (first == "Approve")
    assert len(room.dms(room.host)) == 1


async def test_of_verdicts_given_at_once_one_counts(room):
    await service(room).suggest(room.guild.id, Suggestion(1, room.host.id, WHY))

    found = await asyncio.gather(
        *(service(room).settle(room.guild.id, 1, approved=n > 0) for n in range(4))
    )

    assert [each.approved for each in found] == [None, False, False, False]
    assert await cards(room) == ()


@pytest.mark.parametrize("why", ["turned off", "closed"])
async def test_without_dms_the_verdict_is_under_the_command(room, owner, simulation, why):
    if why == "closed":
        room.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    else:
        await simulation.bot.services.preferences.change(room.host.id, dms=False)
    await suggest(room)

    await decide(room, owner, "Approve")

    await room.slash(room.host, "imp suggest")
    assert (room.dms(room.host), "Approved" in room.told(room.host)) == ([], True)


async def test_a_card_that_is_there_already_is_not_queued(room):
    await service(room).add(room.guild.id, HOME, PackCard(Kind.QUESTION, "Who ate the pâté?"))
    await service(room).switch(room.guild.id, HOME, on=False)
    built_in = [
        next(iter(deck.values())) for deck in (decks()["questions"], theme_cards("work", "es"))
    ]

    await suggest(room, "who ate the pate")
    assert "has that card already" in room.told(room.host)
    for card in built_in:
        await suggest(room, card.blue.text.upper())
        assert "one of the bot's own" in room.told(room.host)

    assert await service(room).suggestions(room.guild.id) == []


async def test_a_suggested_check_is_a_sentence_and_can_be_tried(room, owner):
    await suggest(room, "No vowels.", "New rule", check="avoid_letter", detail="vowels")
    assert "none of these 6 letters: V, O, W, E, L, S" in room.told(room.host)
    await room.slash(owner, "elf-admin suggestions")

    await room.submit(owner, await tap(room, owner, "Try it out"), text="Sky")

    assert "not obeyed. “Sky” has the letter S" in room.told(owner)
    assert "Approve" in room.private(owner)[-1].buttons


@pytest.mark.parametrize("how", ["forgotten", "old"])
async def test_a_verdict_is_exported_and_erased_but_its_card_stays(room, owner, simulation, how):
    await suggest(room)
    await decide(room, owner, "Approve")
    await suggest(room, "Who?")
    rows = (await export(room, room.host))["suggestions"]
    assert [row["approved"] for row in rows] == [True, None]

    if how == "old":
        await Eraser(simulation.bot.database).expire_cards(rows[0]["settled_at"] + 1, 0)
    else:
        await forget(room, room.host)

    left = await service(room).suggested_by(room.guild.id, room.host.id)
    assert [each.card.text for each in left] == ["Who?"] * (how == "old")
    assert await cards(room) == (WHY,)
