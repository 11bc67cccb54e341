"""Weird Little Elf's screens."""

from bot.screens.game import GameScreens
from bot.screens.imp import options, role, table
from rules.game import PLAYED, WON
from rules.imp.facts import AS_ELF, AS_IMP, AS_SANTA


class ImpScreens(GameScreens):
    statistics = (WON, PLAYED, AS_SANTA, AS_ELF, AS_IMP)

    options_text = staticmethod(options.text)
    options_fields = staticmethod(options.fields)
    read_options = staticmethod(options.read)
    lobby_buttons = staticmethod(options.buttons)
    ending = staticmethod(table.ending)
    table = staticmethod(table.table)
    panel = staticmethod(role.panel)
    secret = staticmethod(role.secret)
