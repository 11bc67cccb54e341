"""The released steps of reading a pack file, which stop at the first fault."""

from collections.abc import Iterable, Iterator

from bot.games.imp.packs.cards import PackCard, PackError
from bot.games.imp.packs.files.findings import Findings, identity
from bot.games.imp.packs.files.own_format import read_json
from bot.games.imp.packs.files.rows import Row
from bot.games.imp.packs.files.sheet import read_sheet
from bot.games.imp.packs.files.workbook import sheets_of


def sheet_cards(rows: Iterable[Row]) -> Iterator[tuple[int, PackCard]]:
    read_sheet(list(rows), None, found := Findings())
    return _numbered(found)


def own_cards(text: str) -> Iterator[tuple[int, PackCard]]:
    read_json(text, found := Findings())
    return _numbered(found)


def workbook_rows(data: bytes) -> list[Row]:
    first, *others = [sheet.rows for sheet in sheets_of(data)] or [[]]
    if others:
        raise PackError("pack-unclear-sheet")
    return first


def _numbered(found: Findings) -> Iterator[tuple[int, PackCard]]:
    found.refuse_faults()
    return ((found.rows[identity(card)], card) for card in found.cards)
