"""The rows of a text file: CSV, TSV, or a plain list."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.games.imp.packs.files.header import (
    HEADER_WITHIN,
    TEXTS,
    column_named,
    header_among,
    likeness,
)
from bot.games.imp.packs.files.rows import MOST_COLUMNS, Cell, Row, Unreadable, row_of

DELIMITERS = "\t,;|"
_NO_DELIMITER = "\x1f"  # for a list, which keeps its commas but may be quoted as Excel saves it
_EXCEL_HINT = re.compile(r'\A"?sep=."?[,;\t]*(\r\n?|\n)', re.IGNORECASE)  # Excel gives it no row


def delimited_rows(text: str) -> Iterator[Row]:
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", _EXCEL_HINT.sub("", text))
    delimiter = max((_NO_DELIMITER, *DELIMITERS), key=lambda each: _fit(lines, each))
    for number, cells in enumerate(_records(lines, delimiter), 1):
        if (row := row_of(number, enumerate(cells))).cells:
            yield row


def _records(lines: Sequence[str], delimiter: str) -> Iterator[Sequence[Cell]]:
    """A line that is not good CSV, such as `"Moo" or "baa"?`, keeps its quotes."""
    at = 0
    while at < len(lines):
        rest = map(lines.__getitem__, range(at, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        start = at
        try:
            for record in reader:
                at = start + reader.line_num
                yield record
        except csv.Error:
            is_open = lines[at].count('"') % 2 and delimiter != _NO_DELIMITER
            yield [Unreadable("pack-open-quote")] if is_open else lines[at].split(delimiter)
            at += 1


def _fit(lines: Sequence[str], delimiter: str) -> float:
    """By its header. Without one, a delimiter must be on every line, and not as in a sentence."""
    if not any(delimiter in line for line in lines):
        return 0
    top = list(islice(filter(any, _records(lines, delimiter)), HEADER_WITHIN))
    rows = [
        row_of(at, enumerate(islice(filter(None, cells), MOST_COLUMNS)))
        for at, cells in enumerate(top)
        if len(cells) > 1
    ]
    unquoted = (re.sub(r'"[^"]*"', "", line) for line in lines if line.strip())
    is_prose = delimiter in ",;" and any(
        f"{delimiter} " in line for line in islice(unquoted, HEADER_WITHIN)
    )
    if (header := header_among(rows)) and _heads_a_grid(header, top, is_prose=is_prose):
        return 1 + likeness(header.cells.values())
    is_grid = len({*map(len, top)}) == 1 and len(top[0]) > 1 and (top[1:] or not all(top[0]))
    return 0.5 if is_grid and not is_prose else 0


def _heads_a_grid(header: Row, top: Sequence[Sequence[Cell]], *, is_prose: bool) -> bool:
    """Or else it is a line of a list that has a comma and the word "question" in it."""
    named = [*map(column_named, header.cells.values())]
    first, *below = top[header.number :]
    if all(named) or (header.number == 0 and TEXTS.intersection(named)):
        return True
    are_alike = 2 * sum(len(cells) == len(first) for cells in below) >= len(below)
    return are_alike and (any(named) or not is_prose)
