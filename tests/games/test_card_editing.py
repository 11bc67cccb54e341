"""Editing one card, removing it and putting it back, and trying its check."""

import pytest

from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.pack_service import HOME, PackService, card_id
from bot.storage.queries import packs as queries
from bot.storage.queries.erasing import Eraser
from bot.storage.queries.packs import PackStore
from rules.imp.cards import Check, When

QUESTIONS = tuple(PackCard(Kind.QUESTION, f"Why {n}?", samples=("Yes, sir",)) for n in range(8))
PETS = PackCard(Kind.TEXT_RULE, "Say cat or dgo.", check=Check("smuggle", words=("cat", "dog")))


def service(room):
    return PackService(PackStore(room.simulation.bot.database))


async def cards(room):
    return (await service(room).pack(room.guild.id, HOME)).cards


async def tap(room, person, label):
    return await room.tap(person, label, on=room.private(person)[-1])


async def pick(room, person, menu, option):
    await room.pick(person, menu, option, on=room.private(person)[-1])


async def open_pack(room, owner, *added):
    for card in added:
        await service(room).add(room.guild.id, HOME, card)
    await room.slash(owner, "elf-admin packs")
    await pick(room, owner, "Open a pack…", "Our cards")


async def test_an_edited_card_keeps_its_place_its_check_and_its_record(room, owner, simulation):
    await simulation.bot.database.write(queries.counting(room.guild.id, [(card_id(PETS), True)]))
    await open_pack(room, owner, QUESTIONS[0], PETS, QUESTIONS[1])
    await pick(room, owner, "Edit or try a card…", PETS.text)
    form = await tap(room, owner, "Edit")
    await simulation.restart()

    await room.submit(owner, form, text="Say cat or dog.")

    edited = PackCard(Kind.TEXT_RULE, "Say cat or dog.", check=PETS.check)
    assert await cards(room) == (QUESTIONS[0], edited, QUESTIONS[1])
    assert "caught 1 of 1 time" in room.told(owner)
    assert "Saved" in room.told(owner)


async def test_a_refused_edit_is_handed_back_and_still_edits_that_card(room, owner):
    await open_pack(room, owner, *QUESTIONS[:3])
    await pick(room, owner, "Edit or try a card…", "Why 1?")
    await room.submit(owner, await tap(room, owner, "Edit"), text="WHY 2?", kind="christmas")
    assert "in this pack already" in room.told(owner)
    assert await cards(room) == QUESTIONS[:3]

    await room.submit(owner, await tap(room, owner, "Edit"), text="How?")

    assert (await cards(room))[1:] == (
        PackCard(Kind.QUESTION, "How?", True, ("Yes, sir",)),
        QUESTIONS[2],
    )


async def test_a_card_that_was_removed_meanwhile_is_not_brought_back_by_an_edit(room, owner):
    await open_pack(room, owner, PETS)
    await pick(room, owner, "Edit or try a card…", PETS.text)
    form = await tap(room, owner, "Edit")
    await service(room).take_out(room.guild.id, HOME, card_id(PETS))

    await room.submit(owner, form, text="Say cat or dog.")

    assert "changed or removed" in room.told(owner)
    assert "Say cat or dog." in room.told(owner)
    assert await cards(room) == ()


async def test_removals_are_undone_in_place_after_a_restart(room, owner, simulation):
    await open_pack(room, owner, *QUESTIONS)
    await pick(room, owner, "Remove a card…", "Why 3?")
    await pick(room, owner, "Edit or try a card…", "Why 1?")
    await tap(room, owner, "Remove")
    assert (len(await cards(room)), "Removed: Why 1?" in room.told(owner)) == (6, True)
    await simulation.restart()

    shown = room.private(owner)[-1]
    for _ in range(2):
        await room.tap(owner, "Undo", on=shown)
    assert len(await cards(room)) == 7
    await tap(room, owner, "Undo")

    assert await cards(room) == QUESTIONS
    assert "Undo" not in room.private(owner)[-1].buttons


async def test_a_removed_card_is_kept_for_a_day(room, owner, simulation):
    await open_pack(room, owner, PETS)
    await pick(room, owner, "Remove a card…", PETS.text)
    eraser, now = Eraser(simulation.bot.database), simulation.bot.services.clock.now()

    await eraser.expire_cards(0, now - 60)
    assert await service(room).store.removed(room.guild.id, HOME)
    await eraser.expire_cards(0, now + 60)
    await tap(room, owner, "Undo")

    assert "no longer have that card" in room.told(owner)


@pytest.mark.parametrize(
    ("check", "tried", "verdict"),
    [
        (Check("phrase", words=("cat dog fish",)), {"text": "My *cat*"}, "❌.*none of the rule's"),
        (Check("avoid_letter", letters="vowels"), {"text": "Kitty"}, "✅.*no V, O, W, E, L or S"),
        (Check("word_count", 3), {"text": "Two words"}, "❌.*I count 2 words"),
        (PETS.check, {"text": "A hamster"}, "🤔.*\n.*call a vote"),
        (Check("borrow"), {"text": "Another sofa"}, "✅.*1 word from the question"),
        (Check("name_player", who="left"), {"text": "Robin did"}, "✅.*“Robin”"),
        (Check("point_at", who="santa"), {"target": "1"}, "❌.*the wrong player"),
        (Check("remark_count", 2), {"remarks": "2"}, "✅.*2 remarks"),
        (Check("gesture", 2), {"gesture-1": "bow", "gesture-4": "bow"}, "✅.*2 gestures"),
        (Check("gesture_sequence", words=("bow", "clap")), {"gesture-1": "bow"}, "❌.*1 of 2"),
        (Check("copy_gesture", who="santa"), {"theirs": "bow", "copy": "bow"}, "✅.*copied"),
    ],
)
async def test_a_trial_gives_the_referees_verdict_and_reason(room, owner, check, tried, verdict):
    when = When.ANSWER if "text" in tried else When.ROUND
    await open_pack(room, owner, PackCard(Kind.TEXT_RULE, "Do it.", when=when, check=check))
    await pick(room, owner, "Edit or try a card…", "Do it.")

    await room.submit(owner, await tap(room, owner, "Try it out"), **tried)

    assert room.private(owner)[-1].find(verdict), room.told(owner)


async def test_an_action_rule_is_made_from_menus_and_can_be_tried_at_once(room, owner):
    await room.slash(owner, "elf-admin packs")
    form = await tap(room, owner, "New action rule")
    await room.submit(owner, form, text="Copy.", check="copy_gesture", who="left", count="2")
    assert "does not use **How many**" in room.told(owner)

    await room.submit(owner, await tap(room, owner, "Edit"), count="")

    assert (await cards(room))[0].check == Check("copy_gesture", who="left")
    assert "copy a gesture made by the player listed after the Imp" in room.told(owner)
    assert await tap(room, owner, "Try it out")
