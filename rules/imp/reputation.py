"""What the table remembers of each player from the rounds in which they proved to be an Elf."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntFlag

from rules.game import Seat
from rules.imp.conduct import Conduct
from rules.imp.confession import confessed
from rules.imp.reading import emoji

ROUNDS_REMEMBERED = 3
WORDY_FROM = 9
_MARKS = re.compile(r'[!?()"…:;,]|\.\.\.')
_SECOND_PART = re.compile(r"\w\w[.:!?…]+ +\S|\S \(")


class Sign(IntFlag):
    """A way of standing out that takes no referee to see. The values are stored."""

    CAPITALS = 1
    EMOJI = 2
    MARKS = 4
    WORDY = 8  # long, or in two parts
    REMARKS = 16
    GESTURES = 32


ANY_SIGN = ~Sign(0)


@dataclass(frozen=True, slots=True)
class Reputation:
    cried_wolf: bool = False  # has confessed as an Elf in this game
    signs: tuple[int, ...] = ()  # those shown in each of their last rounds as an Elf

    def share(self, sign: Sign) -> float:
        """How much of a habit it is. Once is not yet one."""
        times = sum(bool(shown & sign) for shown in self.signs)
        return (times / (len(self.signs) + 1)) ** 2


def remembered(
    known: Mapping[Seat, Reputation], elves: Iterable[Conduct]
) -> dict[Seat, Reputation]:
    """After a round's reveal. A player with nothing to remember takes no room."""
    after = dict(known)
    for elf in elves:
        before = after.pop(elf.seat, Reputation())
        shown = (*before.signs, int(signs(elf)))[-ROUNDS_REMEMBERED:]
        cried_wolf = before.cried_wolf or confessed(elf)
        if cried_wolf or any(shown):
            after[elf.seat] = Reputation(cried_wolf, shown)
    return after


def signs(seen: Conduct) -> Sign:
    answer = seen.answer or ""
    said = " ".join([answer, *seen.remarks])
    shown = {
        Sign.CAPITALS: any(len(word) > 1 and word.isupper() for word in said.split()),
        Sign.EMOJI: not said.isascii() and emoji(said),
        Sign.MARKS: _MARKS.search(answer),
        Sign.WORDY: len(answer.split()) >= WORDY_FROM or _SECOND_PART.search(answer),
        Sign.REMARKS: seen.remarks,
        Sign.GESTURES: seen.gestures,
    }
    return Sign(sum(sign for sign, is_shown in shown.items() if is_shown))
