"""Which column is which."""

from collections.abc import Iterable, Iterator, Mapping

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import Kind, PackError
from bot.games.imp.packs.files.rows import Cell
from bot.games.imp.packs.typed import check_intact, quote

HEADER_WITHIN = 20  # rows that are not blank


def column_named(cell: Cell) -> str | None:
    return vocabulary.meant(cell, vocabulary.HEADERS) if isinstance(cell, str) else None


def likeness(cells: Iterable[Cell]) -> int:
    """How much a row looks like the header."""
    named = {column_named(cell) for cell in cells} - {None}
    return 0 if named == {vocabulary.NOTES} else len(named)


def columns_from(titles: Iterable[str]) -> list[str]:
    columns: list[str] = []
    for title in titles:
        check_intact(title)
        column = column_named(title)
        if column is None:
            raise PackError("pack-unknown-column", quoted=quote(title))
        named = {column, *columns}
        two_for_text = "text" in named and not named.isdisjoint(vocabulary.KINDS)
        if two_for_text or (column in columns and column != vocabulary.NOTES):
            raise PackError("pack-column-twice", quoted=quote(title))
        columns.append(column)
    return columns


def cards_cells(cells: Mapping[str, str]) -> Iterator[Mapping[str, str]]:
    """A column named for a type holds text of that type, and such lists may stand side by side."""
    kinds = [kind for kind in vocabulary.KINDS if kind in cells]
    rest = {column: cell for column, cell in cells.items() if column in vocabulary.COLUMNS}
    if not kinds and rest:
        yield rest
    if len(kinds) > 1 and rest:
        raise PackError("pack-two-cards")
    for kind in kinds:
        stated = vocabulary.meant(rest.get("type", kind), vocabulary.KINDS)
        if stated and stated != kind and (kind, stated) != (Kind.TEXT_RULE, Kind.VOICE_RULE):
            raise PackError("pack-other-type", quoted=quote(rest["type"]))
        yield {"type": kind, "text": cells[kind]} | rest
