"""The guided game. It stores nothing: a button holds the choices so far, which are replayed."""

from bot.delivery.click import Click
from bot.games.elf.screens import practice as screens
from bot.games.elf.screens.cards import ElfTable
from bot.games.elf.screens.progress import Progress
from bot.locales import Words
from bot.screens.practice import table_view
from bot.tables.types import Person
from rules.elf import practice
from rules.elf.game import ELF
from rules.elf.views import Lesson


async def show(click: Click) -> None:
    progress = Progress.parse(click.custom_id.value)
    lesson = practice.lesson(progress.chosen, progress.said)
    view = at_a_table(lesson, click.request.person, click.words)
    screen = screens.screen(lesson, progress, view, click.words)
    may_attach = click.interaction.app_permissions.attach_files
    await click.show_private(screen if may_attach else screen.without_pictures())


def at_a_table(lesson: Lesson, learner: Person, words: Words) -> ElfTable:
    game = lesson.view
    return table_view(ELF, game, learner, game.players, words, awaited=game.awaited, log=lesson.log)
