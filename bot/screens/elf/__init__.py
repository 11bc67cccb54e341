"""Elf's screens."""

from bot.screens.elf import ending, hand, options, table
from bot.screens.game import GameScreens
from rules.elf.facts import LIES
from rules.game import LOST, PLAYED, WON


class ElfScreens(GameScreens):
    statistics = (WON, LOST, PLAYED, LIES)

    options_text = staticmethod(options.text)
    options_fields = staticmethod(options.fields)
    read_options = staticmethod(options.read)
    table = staticmethod(table.table)
    ending = staticmethod(ending.ending)
    panel = staticmethod(hand.panel)
