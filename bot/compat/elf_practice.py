"""The released functions of Elf's practice screen."""

from string import ascii_letters

from bot.games.elf.practice import at_a_table
from bot.games.elf.screens.practice import screen
from bot.games.elf.screens.progress import Progress
from bot.locales import Words
from bot.screens.names import Names
from bot.screens.parts import Screen
from bot.tables.types import Person
from rules.elf.cards import Card
from rules.elf.practice import LEARNER
from rules.elf.views import Lesson


def parse(value: str) -> tuple[list[int], Card | None]:
    """A released value: a letter for each choice so far, then any card picked but not yet named."""
    path, _, picked = value.partition(".")
    return [ascii_letters.index(letter) for letter in path], Card(int(picked)) if picked else None


def practice(lesson: Lesson, value: str, names: Names, words: Words) -> Screen:
    (chosen, picked), cards = parse(value), lesson.view.secrets.offerable
    page = str(cards.index(picked)) if picked in cards else ""
    progress = Progress(tuple(chosen), lesson.view.talk[LEARNER], page)
    view = at_a_table(lesson, Person(0, names.label(LEARNER)), words)
    return screen(lesson, progress, view, words)
