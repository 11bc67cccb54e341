"""Elf at a game night."""

from dataclasses import replace

from bot.games.contest import Contest, shares
from bot.tables.views import TableView
from rules.elf.cards import Card
from rules.elf.game import ELF
from rules.elf.moves import Options
from rules.elf.views import View

JOKER, SAFE, SET = range(3)


def _points(view: TableView[Options, View]) -> list[int]:
    """If nobody finished, the set's points go unclaimed, so that it never pays to stall."""
    ended = view.play.ended
    assert ended
    merits = [JOKER if Card.JOKER in hand else SAFE for hand in ended.hands]
    as_finished = [*sorted(merits)[:-1], SET]
    worth = dict(zip(as_finished, shares(as_finished), strict=True))
    return [worth[SET if seat == ended.finisher else merit] for seat, merit in enumerate(merits)]


CONTEST = Contest(ELF, range(5, 8), _points, lambda options: replace(options, jokers=None))
