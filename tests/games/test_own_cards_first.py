"""With the built-in cards off, a server's own are dealt first, however few they are."""

from random import Random

import pytest

from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.pack_service import HOME, PackService
from bot.storage.queries.packs import OWN, PackStore
from rules.imp.cards import Check, When
from rules.imp.computer.part import can_obey
from tests.games import test_imp_dealing
from tests.games.test_imp_dealing import state_of, theme_of
from tests.support import imp_players as players
from tests.support.imp_players import ImpPlayers

WINK = PackCard(Kind.TEXT_RULE, "Wink.", when=When.ROUND, check=Check("gesture", words=("wink",)))
SULK = PackCard(Kind.TEXT_RULE, "Sound sulky.")


def question(text, **fields):
    return PackCard(Kind.QUESTION, text, **fields)


async def only(room, owner, *cards):
    packs = PackService(PackStore(room.simulation.bot.database))
    for card in cards:
        await packs.add(room.guild.id, HOME, card)
    await room.slash(owner, "elf-admin packs")
    await room.tap(owner, "Switch off", on=room.private(owner)[-1])


async def rounds(room, sides):
    """A round for each of these, in which Santa asks that side."""
    played, playing = [], ImpPlayers(room, Random(0))
    for number, side in enumerate(sides, start=1):
        while (await state_of(room)).round.number < number:
            await playing.step()
        await players.point(room)
        await players.ask(room, side)
        played.append((await state_of(room)).round)
    return played


async def test_a_single_question_and_rule_open_every_game(room, owner, room_for):
    await only(room, owner, question("Why is {player} late?"), SULK)

    for table in (room, await room_for(4, room.guild)):
        await table.begin("imp", 4)
        played = await rounds(table, ["blue", "red", "red"])

        assert [each.card.red.text.endswith(" late?") for each in played] == [True, True, False]
        assert played[0].card.blue != played[1].card.blue
        rules = [rule.text for each in played for rule in each.imps.values()]
        assert [text == SULK.text for text in rules] == [True, False, False]


@pytest.mark.parametrize("side", ["red", "blue"])
async def test_each_of_a_few_questions_is_on_offer_until_it_is_asked(room, owner, side):
    texts = {"Why?", "Who?", "How?"}
    await only(room, owner, *map(question, sorted(texts)))
    await room.begin("imp", 4)

    played = await rounds(room, [side, side, "red"])

    assert {each.question.text for each in played} == texts
    assert {asked.text for each in played for asked in (each.card.red, each.card.blue)} == texts


async def test_a_theme_waits_for_the_second_round(room, owner):
    await only(room, owner, question("Why?"), question("Who?"))
    await room.begin("imp", 4, themes="work")

    played = await rounds(room, ["red"] * 3)

    assert [theme_of(each.card) for each in played] == [None, "work", None]
    assert {played[0].question.text, played[2].question.text} == {"Why?", "Who?"}


async def test_two_imps_share_a_single_rule_with_a_built_in_one(room_for):
    room = await room_for(10)
    await only(room, await room.add_owner(), SULK)
    await room.begin("imp", two_imps=True, rules="subtle")

    await players.chant(room)

    rules = (await state_of(room)).round.imps.values()
    assert sorted(rule.id.startswith(OWN) for rule in rules) == [False, True]


async def test_a_computer_is_dealt_first_the_one_rule_that_it_can_obey(room_for):
    room = await room_for(1)
    await only(room, await room.add_owner(), WINK, SULK, PackCard(Kind.TEXT_RULE, "Boast."))
    await room.begin("imp")
    computers = (await state_of(room)).computers

    played = await test_imp_dealing.rounds(room, 5)

    dealt = [rule for each in played for seat, rule in each.imps.items() if seat in computers]
    assert dealt[0].text == WINK.text
    assert {(rule.id.startswith(OWN), can_obey(rule)) for rule in dealt[1:]} == {(False, True)}


async def test_the_screen_says_which_kind_is_short(room, owner):
    await only(room, owner, question("Why?"), question("Who?", seasonal=True), SULK)

    assert "**Questions**: only your 2 are dealt, so they may repeat" in room.told(owner)
    assert "**Text rules**: you have only 1. Each game deals it first" in room.told(owner)
    assert "**Voice rules**: you have none, so the bot's are dealt" in room.told(owner)

    await room.change_settings(owner, "speech", seasonal=False)
    await room.slash(owner, "elf-admin packs")
    assert "**Questions**: you have only 1" in room.told(owner)

    await room.tap(owner, "Switch on", on=room.private(owner)[-1])
    assert "dealt" not in room.told(owner)
