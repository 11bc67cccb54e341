"""A card as a server's owner gives it. Packs store these, so the fields are a format."""

from dataclasses import dataclass
from enum import StrEnum

from bot.locales import Words
from rules.imp.cards import Check, When

CARDS_A_PACK = 300
LONGEST_QUESTION, LONGEST_RULE = 100, 140


class Kind(StrEnum):
    QUESTION = "question"
    TEXT_RULE = "text-rule"
    VOICE_RULE = "voice-rule"


@dataclass(frozen=True, slots=True)
class PackCard:
    kind: Kind
    text: str
    seasonal: bool = False  # a question about Christmas
    samples: tuple[str, ...] = ()  # a question's answers for computers
    when: When = When.ANSWER  # of a rule
    check: Check | None = None  # of a text rule


class PackError(Exception):
    """Why a card or a file is refused: a message of the catalog, and where the fault is."""

    def __init__(self, key: str, /, row: int | None = None, **values: str | int) -> None:
        super().__init__(key)
        self.key, self.row, self.values = key, row, values

    def say(self, words: Words) -> str:
        cause = words(self.key, **self.values)
        return cause if self.row is None else words("pack-at-row", row=str(self.row), cause=cause)
