"""Whether to be skipped, and whether to call the game."""

from rules.elf.cards import Card
from rules.elf.computer import memory, wants
from rules.elf.computer.skills import Skill
from rules.elf.moves import AnswerSkip, Move, VoteToCall
from rules.elf.views import View

LIKELY = 0.4  # from this chance of a Joker, no card is worth a turn


def on_skipping(view: View, skill: Skill) -> AnswerSkip:
    mine = view.secrets
    # A Joker needs a turn to be passed on, and a ready player wins when play reaches them.
    if Card.JOKER in mine.hand or mine.ready:
        return AnswerSkip(agree=False)
    if skill.remembers and memory.suspicion(view, view.giver) >= LIKELY:
        return AnswerSkip(agree=True)
    return AnswerSkip(agree=view.talk[view.giver].have != wants.collecting(view))


def on_calling(view: View) -> list[Move]:
    would_win = Card.JOKER not in view.secrets.hand
    return [VoteToCall(would_win)] if view.may_call and view.secrets.calling != would_win else []
