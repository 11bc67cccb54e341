"""What a file came to: its cards, and everything that is left out of them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from bot.games.imp.packs.cards import CARDS_A_PACK, Kind, PackCard, PackError
from bot.games.imp.packs.cells import card_from
from bot.games.imp.packs.typed import quote, settled

HEADING, DOUBTFUL = "pack-heading", "pack-may-be-a-heading"


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A row, or with no `row` a whole sheet. A preview stores these."""

    sheet: str
    row: int | None
    text: str
    cause: str  # a message of the catalog
    values: dict[str, str | int] = field(default_factory=dict)
    card: PackCard | None = None  # what a doubtful heading is, if the owner says that it is none

    @property
    def is_fault(self) -> bool:
        return self.cause not in (HEADING, DOUBTFUL)

    @property
    def error(self) -> PackError:
        return PackError(self.cause, self.row, **self.values)


def identity(card: PackCard) -> tuple[Kind, str]:
    """What no two cards of a pack may share."""
    return card.kind, card.text.casefold()


class Findings:
    def __init__(self) -> None:
        self.cards: list[PackCard] = []
        self.left_out: list[LeftOut] = []
        self.ignored: dict[str, None] = {}  # the columns' names, in order
        self.name = ""  # the pack's, if the file gives one
        self.sheet = ""  # the one being read, if there are several
        self.rows: dict[tuple[Kind, str], int] = {}

    @contextmanager
    def reading(self, row: int | None, text: str = "") -> Iterator[None]:
        """A fault costs this row alone."""
        try:
            yield
        except PackError as error:
            self.left_out.append(LeftOut(self.sheet, row, settled(text), error.key, error.values))

    def add(self, row: int, cells: Mapping[str, str]) -> None:
        with self.reading(row, cells.get("text", "")):
            card = card_from(cells)
            if first := self.rows.get(identity(card)):
                raise PackError("pack-card-twice", quoted=quote(card.text), first=str(first))
            if len(self.cards) == CARDS_A_PACK:
                raise PackError("pack-many-cards", most=CARDS_A_PACK)
            self.rows[identity(card)] = row
            self.cards.append(card)

    def heading(self, row: int, text: str, unless: Mapping[str, str] | None = None) -> None:
        """`unless` has the cells of the card that it may be after all."""
        card = None
        with suppress(PackError):
            card = card_from(unless) if unless else None
        cause, values = DOUBTFUL if card else HEADING, {"quoted": quote(text)}
        self.left_out.append(LeftOut(self.sheet, row, settled(text), cause, {**values}, card))

    def ignore(self, column: str) -> None:
        if column == "#" or any(map(str.isalnum, column)):  # not a column of bullets
            self.ignored[quote(column)] = None

    def refuse_faults(self) -> None:
        for left_out in self.left_out:
            if left_out.is_fault:
                raise left_out.error
