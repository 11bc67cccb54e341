"""The rows of an xlsx file. Importing this imports openpyxl, which is slow."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from bot.games.imp.packs.cards import CARDS_A_PACK, PackError
from bot.games.imp.packs.files.archive import parts_of, zipped
from bot.games.imp.packs.files.openpyxl_internals import path_in_archive
from bot.games.imp.packs.files.rows import MOST_ROWS, Cell, Row, Unreadable, row_of
from bot.games.imp.packs.typed import LONGEST_CELL

MOST_CELLS = 200_000  # counting the empty ones that lie before a formatted one
_PLAIN_NUMBER = re.compile(r"General|@|[#,]*0(\.0+)?", re.IGNORECASE)
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})"')

# They are about styles and extensions that it would lose on saving, and we never save.
warnings.filterwarnings("ignore", module="openpyxl")


class Sheet(NamedTuple):
    title: str
    rows: list[Row]
    is_hidden: bool


def sheets_of(data: bytes) -> list[Sheet]:
    """Those with something in them."""
    try:
        parts, sheets = parts_of(data), []
        with closing(load_workbook(zipped(parts), read_only=True, keep_links=False)) as book:
            for sheet in book.worksheets:
                if rows := list(_rows(sheet)):
                    _fill_merged(rows, parts[path_in_archive(sheet)])  # read-only sheets omit that
                    sheets.append(Sheet(sheet.title, rows, sheet.sheet_state != "visible"))
    except PackError:
        raise
    except Exception as error:  # a damaged file makes zipfile and openpyxl raise almost anything
        raise PackError("pack-broken-workbook") from error
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise PackError("pack-many-cards", most=CARDS_A_PACK)
    return sheets


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # the stated size may be too small, or a million rows
    seen = filled = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        seen += len(cells) or 1
        if seen > MOST_CELLS:
            raise PackError("pack-large-workbook")
        values = ((place, _cell(c)) for place, c in enumerate(cells) if c.value is not None)
        if cells and (row := row_of(number, values)).cells:
            filled += 1
            if filled > MOST_ROWS:
                raise PackError("pack-many-cards", most=CARDS_A_PACK)
            yield row


def _cell(cell: Any) -> Cell:
    value = cell.value
    if cell.data_type in ("f", "e"):
        return Unreadable("pack-formula")
    if isinstance(value, str):
        return unescape(value) if len(value) <= LONGEST_CELL else value
    is_whole = cell.data_type == "n" and value == int(value)
    if is_whole and _PLAIN_NUMBER.fullmatch(cell.number_format):
        return str(int(value))
    return Unreadable("pack-converted")  # what was typed (1/2, 50%, true) is lost


def _fill_merged(rows: list[Row], xml: bytes) -> None:
    """A cell merged down several rows is stored only in the first, but is meant for them all."""
    merged = {
        (int(first), column_index_from_string(letters.decode()) - 1): int(last)
        for letters, first, last in _MERGED_DOWN.findall(xml)
    }
    for above, row in pairwise(rows):
        for place, cell in above.cells.items():
            if (last := merged.get((above.number, place), 0)) >= row.number:
                row.cells.setdefault(place, cell)
                merged[row.number, place] = last
