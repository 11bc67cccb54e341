"""Elf's practice on a phone: every topic of its coaching, in every language."""

import os
from pathlib import Path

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
CARDS = ("ace", "two", "three", "four", "joker")
# Cards, and the ends of the buttons' keys in the catalog.
PATHS = [
    "have two need ace ask take-2 four truth two three ace give take joker four",
    "need ace take four truth two truth two give ask third four joker ace truth ace give",
    "need ace take four truth two truth two give take four truth",
]
BOXES = """() => [...[...document.querySelectorAll(".channel-message")].at(-1)
    .querySelectorAll(".component-button")].map((b) => b.getBoundingClientRect().toJSON())"""


@pytest.mark.parametrize("language", languages())
async def test_each_step_fits_and_puts_no_move_under_the_finger(room_for, language, tmp_path):
    room, words, topics = await room_for(["Maximiliana Fernández"]), catalog(language), set()
    folder = Path(os.environ.get("SCREENSHOTS", tmp_path))
    await speak(room, room.host, language)

    async with phone_in(room) as phone:
        for number, path in enumerate(PATHS):
            await room.slash(room.host, "elf practice")
            now, finger = Progress(), None
            for step, name in enumerate([*path.split(), None]):
                picture = folder / f"elf-practice-{language}-{number}-{step:02}.png"
                message = (await phone.look(room.host, picture)).messages[-1]
                boxes = await phone.page.evaluate(BOXES)
                topics.add(lesson(now.chosen).topic)
                print(language, number, step, message.height)

                assert message.height <= ROOM, picture
                for box, custom_id in zip(boxes, shown(room).addresses, strict=True):
                    assert not (is_under(finger, box) and is_a_move(custom_id, now)), picture

                if name:
                    label = name if name in CARDS else words(f"elf-button-{name}")
                    place = place_of(room, label)
                    finger, now = boxes[place], Progress.parse(shown(room).addresses[place].value)
                    await tap(room, label)

    assert topics == set(Topic)


def is_under(finger, box):
    """`finger` is the button that was tapped, in its middle."""
    if finger is None:
        return False
    x, y = finger["x"] + finger["width"] / 2, finger["y"] + finger["height"] / 2
    return box["left"] <= x <= box["right"] and box["top"] <= y <= box["bottom"]


def is_a_move(custom_id: CustomId, now):
    then = Progress.parse(custom_id.value)
    return (then.chosen, then.said) != (now.chosen, now.said)
