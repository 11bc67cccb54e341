"""The cards under a sheet's header."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import PackCard, PackError
from bot.games.imp.packs.cells import card_from
from bot.games.imp.packs.files.header import (
    HEADER_WITHIN,
    cards_cells,
    column_named,
    columns_from,
    likeness,
)
from bot.games.imp.packs.files.rows import Row, at_row
from bot.games.imp.packs.typed import quote, settled

MOST_TITLES = 3  # above a list without types, where a title looks like any card
Columns = Mapping[int, str]


def sheet_cards(rows: Iterable[Row]) -> Iterator[tuple[int, PackCard]]:
    rest = iter(rows)
    top = list(islice(rest, HEADER_WITHIN))
    if not top:
        return
    header = max(top, key=lambda row: likeness(row.cells.values()))
    columns = _columns(header)
    titles = top[: top.index(header)]
    for place, title in enumerate(titles):
        if _may_be_a_card(title, columns, place):
            raise PackError("pack-above-header", title.number, header=str(header.number))
    for row in chain(top[len(titles) + 1 :], rest):
        with at_row(row.number):
            if not _repeats_header(row, columns):
                yield from ((row.number, card_from(c)) for c in cards_cells(_named(row, columns)))


def _columns(header: Row) -> Columns:
    if not likeness(header.cells.values()):
        raise PackError("pack-no-header")
    with at_row(header.number):
        columns = columns_from(map(header.text, header.cells))
        if not ({"type", "text"} <= {*columns} or {*columns} & {*vocabulary.KINDS}):
            raise PackError("pack-missing-column")
    return dict(zip(header.cells, columns, strict=True))


def _may_be_a_card(title: Row, columns: Columns, place: int) -> bool:
    """Sorting a sheet can carry its header down among the cards."""
    cells = {columns.get(at): cell for at, cell in title.cells.items() if isinstance(cell, str)}
    texts = [settled(cells[column]) for column in ("text", *vocabulary.KINDS) if column in cells]
    if "type" in columns.values():
        return bool(texts and vocabulary.meant(cells.get("type", ""), vocabulary.KINDS))
    return any(place >= MOST_TITLES or text.endswith(("?", ".")) for text in texts)


def _repeats_header(row: Row, columns: Columns) -> bool:
    """As where two files were joined. Under a new header, the cards would get the wrong type."""
    named = {place: column_named(cell) for place, cell in row.cells.items()}
    if named != columns and "type" not in columns.values():
        for place, column in named.items():
            if column in vocabulary.KINDS and columns.get(place) in vocabulary.KINDS:
                raise PackError("pack-second-header", quoted=quote(row.text(place)))
    return named == columns


def _named(row: Row, columns: Columns) -> dict[str, str]:
    for place in row.cells:
        if place not in columns:
            raise PackError("pack-stray-cell", quoted=quote(row.text(place)))
    return {columns[at]: row.text(at) for at in row.cells if columns[at] != vocabulary.NOTES}
