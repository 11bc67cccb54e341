"""Weird Little Elf's screens."""

from collections import Counter

from bot.games.imp.screens import ending, options, record, role, table
from bot.screens.game import GameScreens
from rules.game import PLAYED, WON
from rules.imp.facts import AS_ELF, AS_IMP, AS_SANTA
from rules.imp.feats import CROWNED, FEATS, GUESSED, GUESSED_RIGHT


class ImpScreens(GameScreens):
    statistics = (WON, PLAYED, AS_SANTA, AS_ELF, AS_IMP, CROWNED, GUESSED_RIGHT)
    feats = tuple(FEATS)
    has_levels = True
    has_practice = True
    records = record.RECORDS

    options_text = staticmethod(options.text)
    options_summary = staticmethod(options.summary)
    options_fields = staticmethod(options.fields)
    read_options = staticmethod(options.read)
    lobby_buttons = staticmethod(options.buttons)
    replay_steps = staticmethod(ending.steps)
    replay = staticmethod(ending.replay)
    details = staticmethod(ending.details)
    ending = staticmethod(ending.ending)
    more_buttons = staticmethod(table.more_buttons)
    table = staticmethod(table.table)
    panel = staticmethod(role.panel)
    secret = staticmethod(role.secret)

    def highlights(self, totals: Counter[str]) -> dict[str, int]:
        return {
            "caught": totals[AS_SANTA] + totals[AS_ELF],
            "kept": totals[AS_IMP],
            "crowned": totals[CROWNED],
            "right": totals[GUESSED_RIGHT],
            "guesses": totals[GUESSED],
        }
