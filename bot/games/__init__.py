"""The list of games. Everything else learns of them from here: see docs/adding-a-game.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.games.definition import BotGame

# Each is a folder here, whose game.py has a GAME. Names, so that the command line can offer them
# without loading discord.py.
NAMES = ("elf", "imp")


def installed() -> "list[BotGame]":
    return [import_module(f"{__name__}.{name}.game").GAME for name in NAMES]
