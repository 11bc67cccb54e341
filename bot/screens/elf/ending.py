"""The last screen of Elf: every hand, who lost, and why."""

from bot.locales import Words
from bot.screens.elf import cards
from bot.screens.elf.cards import ElfTable
from bot.screens.names import Names
from bot.screens.parts import Part, gap, lines, small
from rules.elf.cards import Card
from rules.elf.facts import Ended
from rules.elf.views import View
from rules.game import Seat


def ending(view: ElfTable, words: Words) -> list[Part | str | None]:
    game, names = view.play, Names.of(view, words)
    ended = game.ended
    assert ended is not None
    losers = (
        words(
            "elf-losers",
            count=len(ended.losers),
            losers=names.all_of(ended.losers),
            ending=ended.ending.value,
        )
        if ended.losers
        else None
    )
    return [
        lines(words("elf-heading-over"), losers, _why(game, ended, names, words)),
        gap(),
        lines(*(_hand(ended, seat, names, words) for seat in range(game.players))),
        small(_no_last_turn(game, ended, names, words)),
    ]


def _why(game: View, ended: Ended, names: Names, words: Words) -> str:
    if ended.finisher is None:
        return words(f"elf-ended-{ended.ending}")
    rank = cards.several(ended.hands[ended.finisher][0], words)
    return words("elf-ended-set", name=names[ended.finisher], cards=rank)


def _no_last_turn(game: View, ended: Ended, names: Names, words: Words) -> str | None:
    if ended.finisher is None or Card.JOKER not in ended.hands[game.giver]:
        return None
    return words("elf-no-last-turn", giver=names[game.giver], finisher=names[ended.finisher])


def _hand(ended: Ended, seat: Seat, names: Names, words: Words) -> str:
    mark = "loser" if seat in ended.losers else "set" if seat == ended.finisher else "other"
    hand = cards.spread(ended.hands[seat], words)
    return words(f"elf-shown-{mark}", name=names[seat], cards=hand)
