"""Elf's screens."""

from collections import Counter

from bot.games.elf.screens import ending, hand, options, replay, table
from bot.locales import Words
from bot.screens.game import GameScreens
from bot.screens.parts import Part, any_time, button
from bot.tables.views import AnyView
from rules.elf.facts import BLUFFS, LIES
from rules.elf.feats import FEATS
from rules.game import LOST, PLAYED, WON


class ElfScreens(GameScreens):
    statistics = (WON, LOST, PLAYED, LIES)
    feats = tuple(FEATS)
    has_levels = True
    has_practice = True
    series_statistic = LOST
    series_message = "series-jokers"

    options_text = staticmethod(options.text)
    options_summary = staticmethod(options.summary)
    options_fields = staticmethod(options.fields)
    read_options = staticmethod(options.read)
    table = staticmethod(table.table)
    details = staticmethod(ending.details)  # before the next line hides the module
    ending = staticmethod(ending.ending)
    panel = staticmethod(hand.panel)
    replay_steps = staticmethod(replay.steps)
    replay = staticmethod(replay.replay)

    def more_buttons(self, view: AnyView, words: Words) -> list[Part]:
        if view.seat is None or view.seat in view.away:
            return []
        return [button(words("elf-button-notebook"), any_time(view, "elf.notebook"))]

    def highlights(self, totals: Counter[str]) -> dict[str, int]:
        return {"bluffs": totals[BLUFFS], "lies": totals[LIES]}
