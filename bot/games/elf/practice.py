"""The guided game. It stores nothing: a button holds the choices so far, which are replayed."""

from bot.delivery.click import Click
from bot.games.elf.screens import practice as screens
from bot.games.elf.screens.progress import Progress
from rules.elf import practice


async def show(click: Click) -> None:
    progress = Progress.parse(click.custom_id.value)
    lesson = practice.lesson(progress.chosen, progress.said)
    screen = screens.screen(lesson, progress, click.request.person, click.words)
    may_attach = click.interaction.app_permissions.attach_files
    await click.show_private(screen if may_attach else screen.without_pictures())
