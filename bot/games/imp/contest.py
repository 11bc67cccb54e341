"""Weird Little Elf at a game night."""

from dataclasses import replace

from bot.games.contest import Contest, shares
from rules.imp.game import IMP

CONTEST = Contest(
    IMP,
    range(5, 9),
    points=lambda view: shares(view.play.cards),
    plain=lambda options: replace(options, voice=False, two_imps=False),
)
