"""How far a practice game has come, which each of its buttons carries as its value."""

import re
from dataclasses import dataclass, field, replace
from string import ascii_letters

from rules.elf.cards import Card
from rules.elf.facts import Talk

_CARD = "|".join(str(card.value) for card in Card)
_SHAPE = re.compile(rf"([a-zA-Z]*)-({_CARD})?-({_CARD})?-(need|have|[0-9])?")


@dataclass(frozen=True, slots=True)
class Progress:
    chosen: tuple[int, ...] = ()
    said: Talk = field(default_factory=Talk)
    page: str = ""  # of the panel: "need", "have", or the place of the card that was tapped

    def __str__(self) -> str:
        chosen = "".join(ascii_letters[index] for index in self.chosen)
        said = (
            "" if card is None else str(card.value) for card in (self.said.have, self.said.need)
        )
        return "-".join([chosen, *said, self.page])

    @classmethod
    def parse(cls, value: str) -> "Progress":
        """Anything else is the start, such as the choices of an earlier version's lesson."""
        if not (match := _SHAPE.fullmatch(value)):
            return cls()
        chosen, *said, page = match.groups("")
        talk = Talk(*(Card(int(card)) if card else None for card in said))
        return cls(tuple(map(ascii_letters.index, chosen)), talk, page)

    def after(self, choice: int) -> "Progress":
        return replace(self, chosen=(*self.chosen, choice), page="")
