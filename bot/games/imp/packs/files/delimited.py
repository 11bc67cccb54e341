"""The rows of a CSV or TSV file."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.files.header import HEADER_WITHIN, likeness
from bot.games.imp.packs.files.rows import MOST_COLUMNS, Row, row_of
from bot.games.imp.packs.typed import LONGEST_CELL

# A tab wins a tie, so that a file of one column keeps its commas and semicolons.
DELIMITERS = "\t,;|"
_EXCEL_HINT = re.compile(r'\A"?sep=."?[,;\t]*(\r\n?|\n)', re.IGNORECASE)  # Excel gives it no row


def delimited_rows(text: str) -> Iterator[Row]:
    text = _EXCEL_HINT.sub("", text)
    delimiter = max(DELIMITERS, key=lambda each: _best_header(text, each))
    number = 0
    try:
        for number, cells in enumerate(_records(text, delimiter, strict=True), 1):
            if (row := row_of(number, enumerate(cells))).cells:
                yield row
    except csv.Error as error:
        if "field limit" in str(error):
            raise PackError("pack-long-cell", number + 1, quoted="…", most=LONGEST_CELL) from error
        raise PackError("pack-open-quote", number + 1) from error


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _best_header(text: str, delimiter: str) -> int:
    best = 0
    filled = (cells for cells in _records(text, delimiter, strict=False) if any(cells))
    with suppress(csv.Error):
        for cells in islice(filled, HEADER_WITHIN):
            best = max(best, likeness(islice(filter(None, cells), MOST_COLUMNS)))
    return best
