"""Elf's practice on a phone: every topic of its coaching, in every language."""

import pytest

from bot.games.elf.screens.progress import Progress
from bot.locales import catalog, languages
from bot.screens.custom_id import CustomId
from rules.elf.practice import lesson
from rules.elf.views import Topic
from tests.browser.phone import phone_in
from tests.games.test_languages import speak
from tests.support.elf_learner import place_of, shown, tap

pytestmark = pytest.mark.slow

ROOM = 620
CARDS = ("Ace", "2", "3", "4", "Joker")
# Cards, and the ends of the buttons' keys in the catalog.
PATHS = [
    "have 2 need Ace ask take-2 4 truth 2 3 Ace give take Joker 4",
    "need Ace take 4 truth 2 truth 2 give ask third 4 Joker Ace truth Ace give",
    "need Ace take 4 truth 2 truth 2 give take 4 truth",
]


@pytest.mark.parametrize("language", languages())
async def test_each_step_fits_and_puts_no_move_under_the_finger(room_for, language, pictures):
    room, words, topics = await room_for(["Maximiliana Fernández"]), catalog(language), set()
    picture = pictures(f"elf-practice-{language}")
    await speak(room, room.host, language)

    async with phone_in(room) as phone:
        for number, path in enumerate(PATHS):
            await room.slash(room.host, "elf practice")
            now, finger = Progress(), None
            for step, name in enumerate([*path.split(), None]):
                where = f"{number}-{step:02}"
                message = (await phone.look(room.host, picture(where))).messages[-1]
                topics.add(lesson(now.chosen).topic)

                assert message.height <= ROOM, where
                for control, custom_id in zip(message.controls, shown(room).addresses, strict=True):
                    assert not (
                        finger and control.is_under(finger) and is_a_move(custom_id, now)
                    ), where

                if name:
                    label = name if name in CARDS else words(f"elf-button-{name}")
                    place = place_of(room, label)
                    finger = message.controls[place]
                    now = Progress.parse(shown(room).addresses[place].value)
                    await tap(room, label)

    assert topics == set(Topic)


def is_a_move(custom_id: CustomId, now):
    then = Progress.parse(custom_id.value)
    return (then.chosen, then.said) != (now.chosen, now.said)
