"""The cards of an uploaded file: all of them, or a refusal. See docs/packs.md."""

from collections.abc import Iterator

from bot.games.imp.packs.cards import CARDS_A_PACK, Kind, PackCard, PackError
from bot.games.imp.packs.files.decoding import decoded
from bot.games.imp.packs.files.delimited import delimited_rows
from bot.games.imp.packs.files.own_format import is_json, own_cards
from bot.games.imp.packs.files.sheet import sheet_cards
from bot.games.imp.packs.typed import quote

LARGEST_FILE = 256 * 1024
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls, and any workbook with a password


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise PackError("pack-large-file", most=LARGEST_FILE // 1024)


def read_pack(filename: str, data: bytes) -> tuple[PackCard, ...]:
    check_size(len(data))
    cards: list[PackCard] = []
    rows: dict[tuple[Kind, str], int] = {}
    for row, card in _numbered_cards(filename, data):
        if first := rows.get(identity(card)):
            raise PackError("pack-card-twice", row, quoted=quote(card.text), first=str(first))
        if len(cards) == CARDS_A_PACK:
            raise PackError("pack-many-cards", row, most=CARDS_A_PACK)
        rows[identity(card)] = row
        cards.append(card)
    if not cards:
        raise PackError("pack-no-cards")
    return tuple(cards)


def identity(card: PackCard) -> tuple[Kind, str]:
    """What no two cards of a pack may share."""
    return card.kind, card.text.casefold()


def _numbered_cards(filename: str, data: bytes) -> Iterator[tuple[int, PackCard]]:
    if data.startswith(_OLD_OFFICE):
        raise PackError("pack-other-format")
    if data.startswith(_ZIP):
        from bot.games.imp.packs.files.workbook import (
            workbook_rows,  # openpyxl takes time and memory to import
        )

        return sheet_cards(workbook_rows(data))
    text = decoded(data)
    return own_cards(text) if is_json(filename, text) else sheet_cards(delimited_rows(text))
