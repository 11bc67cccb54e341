"""The cards of an uploaded file. See docs/packs.md."""

from collections.abc import Iterable
from itertools import islice
from pathlib import PurePosixPath

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import CARDS_A_PACK, PackCard, PackError
from bot.games.imp.packs.files.decoding import decoded
from bot.games.imp.packs.files.delimited import delimited_rows
from bot.games.imp.packs.files.findings import Findings
from bot.games.imp.packs.files.own_format import is_json, read_json
from bot.games.imp.packs.files.rows import MOST_ROWS, Row
from bot.games.imp.packs.files.sheet import is_understood, read_sheet
from bot.games.imp.packs.typed import quote

LARGEST_FILE = 256 * 1024
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls, and any workbook with a password


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise PackError("pack-large-file", most=LARGEST_FILE // 1024)


def read_pack(filename: str, data: bytes) -> tuple[PackCard, ...]:
    """All the cards, or a refusal at the first faulty row."""
    found = read_file(filename, data)
    found.refuse_faults()
    if not found.cards:
        raise PackError("pack-no-cards")
    return tuple(found.cards)


def read_file(filename: str, data: bytes) -> Findings:
    """It refuses only a file that cannot be read at all."""
    check_size(len(data))
    found = Findings()
    if data.startswith(_OLD_OFFICE):
        raise PackError("pack-other-format")
    if data.startswith(_ZIP):
        _read_workbook(data, found)
    elif is_json(filename, text := decoded(data)):
        read_json(text, found)
    else:
        read_sheet(
            _within_limit(delimited_rows(text)),
            vocabulary.meant(PurePosixPath(filename).stem, vocabulary.KINDS),
            found,
        )
    return found


def _read_workbook(data: bytes, found: Findings) -> None:
    from bot.games.imp.packs.files.workbook import sheets_of  # openpyxl is slow to import

    sheets = sheets_of(data)
    if len(sheets) == 1:
        return read_sheet(sheets[0].rows, vocabulary.kind_in(sheets[0].title), found)
    for title, rows, is_hidden in sheets:
        found.sheet, kind = quote(title), vocabulary.kind_in(title)
        with found.reading(None):
            if is_hidden or not (kind or is_understood(rows)):
                raise PackError("pack-hidden-sheet" if is_hidden else "pack-unclear-sheet")
            read_sheet(rows, kind, found)
    return None


def _within_limit(rows: Iterable[Row]) -> list[Row]:
    taken = list(islice(rows, MOST_ROWS + 1))
    if len(taken) > MOST_ROWS:
        raise PackError("pack-many-cards", most=CARDS_A_PACK)
    return taken
