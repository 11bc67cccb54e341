"""Elf at a game night."""

from dataclasses import replace

from bot.games.contest import Contest
from bot.tables.views import TableView
from rules.elf.cards import Card
from rules.elf.game import ELF
from rules.elf.moves import Options
from rules.elf.views import View


def _merit(view: TableView[Options, View]) -> list[int]:
    """The set comes first, so that it pays to finish the game, and not only to sit it out."""
    ended = view.play.ended
    assert ended
    return [
        0 if Card.JOKER in hand else 2 if seat == ended.finisher else 1
        for seat, hand in enumerate(ended.hands)
    ]


CONTEST = Contest(ELF, range(5, 8), _merit, lambda options: replace(options, jokers=None))
