"""What sets the levels apart."""

from dataclasses import dataclass

from rules.game import Level

Places = tuple[float, ...]  # a weight for each of the three offers


@dataclass(frozen=True, slots=True)
class Skill:
    hides: Places  # where it puts the Joker, before it knows anything of the receiver
    curiosity: float  # the chance that it asks for a second card with no reason to
    caution: float  # how much a likely Joker weighs against a useful card
    keeps_alias: float  # the chance that the Joker may go on under the name that it came by
    remembers: bool = False  # follows the Joker, and knows who lied to it and what it has claimed
    reads_habits: bool = False  # learns which offer a player takes, and where they hide the Joker


# A Joker that moves fast holds up everyone's sets, so even the best do not always offer it first.
SKILLS = {
    Level.EASY: Skill(hides=(1, 1, 1), curiosity=0.1, caution=0, keeps_alias=0.6),
    Level.NORMAL: Skill(hides=(2, 2, 1), curiosity=0.1, caution=1, keeps_alias=0.6, remembers=True),
    Level.HARD: Skill(
        hides=(4, 4, 1),
        curiosity=0.1,
        caution=1.8,
        keeps_alias=0.35,
        remembers=True,
        reads_habits=True,
    ),
}
