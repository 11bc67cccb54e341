"""The rows of a sheet, whatever kind of file held it."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.files.formulas import restored
from bot.games.imp.packs.typed import LONGEST_CELL

MOST_COLUMNS = 30
MOST_ROWS = 2000  # more than a pack holds, so that a long list can give its first cards
_BLANK = " \t\r\n\xa0\u200b\ufeff"


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A formula or a date. It does no harm in a title or a note, so it is refused only if used."""

    refusal: str


Cell = str | Unreadable


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[int, Cell]  # those that are filled, by their place from 0

    def text(self, place: int) -> str:
        cell = self.cells.get(place, "")
        if isinstance(cell, Unreadable):
            raise PackError(cell.refusal, self.number)
        return cell

    @property
    def gist(self) -> str:
        """Its longest text, to know it by."""
        return max((c for c in self.cells.values() if isinstance(c, str)), key=len, default="")

    def without(self, places: Container[int]) -> "Row":
        return Row(self.number, {at: cell for at, cell in self.cells.items() if at not in places})

    def label(self, place: int) -> str:
        """That cell's text. A heading may be in any column."""
        cell = self.cells.get(place)
        return cell if isinstance(cell, str) else self.gist


def row_of(number: int, cells: Iterable[tuple[int, Cell]]) -> Row:
    filled: dict[int, Cell] = {}
    for place, cell in cells:
        if isinstance(cell, str):
            cell = cell[: LONGEST_CELL + 1]  # enough to be refused, if it is used
            if not cell.strip(_BLANK):
                continue
            cell = restored(cell)
        filled[place] = cell
        if len(filled) > MOST_COLUMNS:
            raise PackError("pack-many-columns", number, most=MOST_COLUMNS)
    return Row(number, filled)


@contextmanager
def at_row(number: int) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        error.row = number
        raise
