"""What sets the levels apart."""

from dataclasses import dataclass

from rules.game import Level


@dataclass(frozen=True, slots=True)
class Skill:
    # The chance that as an Elf it obeys a decoy, which hides the Imp: at 4 seats, and from 7.
    acts: tuple[float, float]
    recalls: float  # the chance that it thinks of any one rule of the deck when it accuses
    whim: float  # the spread of the luck that it adds to the logarithm of a suspicion
    believes: float  # the chance that it accuses someone for a first confession
    goes_by_looks: bool = False  # suspects whoever is loud, even if they always are

    def acts_among(self, seats: int) -> float:
        fewest, most = self.acts
        return fewest + (most - fewest) * min(1, (seats - 4) / 3)


SKILLS = {
    Level.EASY: Skill(acts=(0, 0), recalls=0.3, whim=2, believes=0.95, goes_by_looks=True),
    Level.NORMAL: Skill(acts=(0.41, 0.51), recalls=0.85, whim=0.5, believes=0.88),
    Level.HARD: Skill(acts=(0.85, 0.88), recalls=1, whim=0.1, believes=0.85),
}
