"""The guided game. It stores nothing: a button holds the choices so far, which are replayed."""

from bot.delivery.click import Click
from bot.games.elf.screens import practice as screens
from bot.screens.names import Names
from rules.elf import practice

SEATS = 4


async def show(click: Click) -> None:
    value = click.custom_id.value
    lesson = practice.lesson(screens.parse(value)[0])
    names = Names.for_practice(click.request.person, SEATS, click.words)
    await click.show_private(screens.practice(lesson, value, names, click.words))
