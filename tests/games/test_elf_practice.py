"""Elf's practice, as a learner meets it. tests/rules/elf/test_practice.py walks every path."""

import sqlite3
from contextlib import closing
from importlib import import_module
from random import Random

import pytest

from bot.locales import catalog
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.tables.types import Person
from rules.elf.practice import lesson
from tests.support.elf_learner import FIRST_LAP, shown, start, tap


async def test_the_coaching_leads_through_the_real_controls_to_a_win(room):
    await start(room)
    assert shown(room).buttons == ["I need…", "I have…"]
    await tap(room, "I need…", "Ace")
    assert "ElfA** needs `Ace`" in shown(room).text
    assert shown(room).buttons == ["Take it", "Another", "I need…", "I have…"]
    await tap(room, "Another", "Take 2nd")
    assert "gave you `4`, as promised" in shown(room).text
    await tap(room, "4", "Truth", "2", "3")
    assert "You offered `4` as `4` and `2` as `3`" in shown(room).text
    await tap(room, "4", "Give it")
    assert "got `4` from you" in shown(room).text
    await tap(room, "Take it")
    assert "said `Ace`, but gave you `Joker`" in shown(room).text

    await tap(room, "Joker", "4")

    assert "You win!" in shown(room).text
    assert "Holly loses" in shown(room).text
    assert shown(room).buttons == ["Again", "Play for real"]
    assert (len(room.private(room.host)), room.messages()) == (1, [])


async def test_a_learner_who_refuses_the_joker_is_told_of_the_lie_and_of_what_came(room):
    await start(room, *FIRST_LAP, "Another", "Third")
    assert "It was the Joker!" in shown(room).text
    assert "third card was `Ace`" in shown(room).text

    await tap(room, "4", "Truth")

    assert "You win!" in shown(room).text
    assert "Tinsel loses" in shown(room).text


async def test_a_learner_who_keeps_the_joker_loses_and_can_try_again(room):
    await start(room)
    first = shown(room).text
    await tap(room, *FIRST_LAP, "Take it", "4", "Truth")
    assert "You lose" in shown(room).text
    assert "ElfA loses" in shown(room).text
    assert len(shown(room).payload["attachments"]) == 1

    await tap(room, "Again")

    assert (shown(room).text, shown(room).payload["attachments"]) == (first, [])


async def test_play_for_real_opens_a_lobby(room):
    await start(room, *FIRST_LAP, "Take it", "Joker", "4", "Play for real")

    assert room.table.offering("lobby.join")


@pytest.mark.parametrize("seed", range(4))
async def test_any_taps_reach_the_end_and_a_second_tap_changes_nothing(room, seed):
    chance = Random(seed)
    await start(room)

    for _ in range(300):
        if (before := shown(room)).offering("game.start"):
            break
        control = chance.choice(before.controls)
        await room.use(room.host, before, control)
        once = shown(room)
        await room.use(room.host, before, control)
        assert (shown(room).text, shown(room).controls) == (once.text, once.controls)
        assert once.parts != before.parts or control["style"] == 1  # the card already picked

    assert shown(room).buttons == ["Again", "Play for real"]
    assert (len(room.private(room.host)), room.messages()) == (1, [])


async def test_talk_can_be_changed_at_any_step_without_lengthening_the_buttons(room):
    await start(room, "I have…", "Joker", "I need…", "Back")
    assert "step 1" in shown(room).text
    await tap(room, *FIRST_LAP)
    length = len(shown(room).controls[0]["custom_id"])

    await tap(room, "I need…", "Nothing", "I have…", "2", "I need…", "3")

    assert "ElfA** needs `3` · has `2`" in shown(room).text
    assert "step 4" in shown(room).text
    assert len(shown(room).controls[0]["custom_id"]) == length


@pytest.mark.sqlite
async def test_practice_goes_on_beside_a_real_game_and_across_a_restart(room, simulation):
    await room.seat("elf", 2)
    await start(room, *FIRST_LAP, "Take it", "Joker")

    await simulation.restart()
    await tap(room, "4")

    assert "You win!" in shown(room).text
    with closing(sqlite3.connect(simulation.bot.database.path)) as database:
        assert database.execute("SELECT count(*) FROM tables").fetchall() == [(1,)]


@pytest.mark.parametrize("value", ["a", "a.0", "bvaZ.13", "ZZ---", "---9", "a-99--x"])
async def test_a_button_of_another_version_starts_the_lesson_again(room, value):
    await start(room, *FIRST_LAP)
    old = {"type": 2, "custom_id": str(CustomId("elf.practice", value=value))}

    await room.use(room.host, shown(room), old)
    assert "step 1" in shown(room).text
    await tap(room, *FIRST_LAP)

    assert "step 4" in shown(room).text


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_released_screen_function_draws_the_lesson_with_the_picked_card():
    words = catalog()
    names = Names.for_practice(Person(1, "Ana"), 4, words)
    released = import_module("bot.screens.elf.practice")
    parse, practice = released.parse, released.practice

    drawn = str(practice(lesson(parse("aa.4")[0]), "aa.4", names, words).payload())

    assert "Ana" in drawn
    assert "Say what it is" in drawn
