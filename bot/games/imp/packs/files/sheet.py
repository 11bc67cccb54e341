"""The cards in a sheet's rows, under a header or without one."""

from collections.abc import Iterable, Mapping, Sequence

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import Kind, PackError
from bot.games.imp.packs.files.columns import Columns, guessed_columns, named_columns
from bot.games.imp.packs.files.findings import Findings
from bot.games.imp.packs.files.header import (
    HEADER_WITHIN,
    TEXTS,
    cards_cells,
    column_named,
    has_types,
    header_among,
)
from bot.games.imp.packs.files.list_lines import Lines, is_asked, is_rule_line
from bot.games.imp.packs.files.rows import Row
from bot.games.imp.packs.typed import quote, settled
from bot.games.imp.packs.vocabulary import KINDS, NOTES, OTHER

MOST_TITLES = 3  # above a list without types, where a title looks like any card


def read_sheet(rows: Sequence[Row], kind: str | None, found: Findings) -> None:
    """`kind` is what the sheet's name says that it holds."""
    header = header_among(rows[:HEADER_WITHIN])
    place = rows.index(header) if header else 0
    cards = [row for at, row in enumerate(rows[:place]) if header and _is_card(row, header, at)]
    if header is None or (cards and len(header.cells) == 1):  # that is only a subheading
        if rows:
            read_list(rows, guessed_columns(rows, found), kind, found, is_headed=False)
        return
    for row in rows[:place]:
        with found.reading(row.number, row.gist):
            if row in cards:
                raise PackError("pack-above-header", header=str(header.number))
            found.heading(row.number, row.gist)
    starts = [at for at in range(place, len(rows)) if _is_header(rows[at], header)]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        body = rows[start + 1 : end]
        read_list(body, named_columns(rows[start], body, found), kind, found, is_headed=True)


def is_understood(rows: Sequence[Row]) -> bool:
    """Whether it is plain what the sheet holds, without its name."""
    asked = sum(is_asked(row.gist) for row in rows)
    return bool(header_among(rows[:HEADER_WITHIN])) or 2 * asked >= len(rows)


def _is_header(row: Row, first: Row) -> bool:
    """Where two lists were joined, each has its own."""
    named, firsts = ([*map(column_named, each.cells.values())] for each in (row, first))
    if row.cells == first.cells or (named == firsts and all(named)):
        return True
    return "type" not in firsts and len(named) > 1 and all(named) and bool({*KINDS} & {*named})


def _is_card(title: Row, header: Row, place: int) -> bool:
    """Sorting a sheet can carry its header down among the cards."""
    columns = {at: column_named(cell) for at, cell in header.cells.items()}
    cells = {columns.get(at): cell for at, cell in title.cells.items() if isinstance(cell, str)}
    texts = [settled(cells[column]) for column in TEXTS if column in cells]
    if "type" in columns.values():
        return bool(texts and vocabulary.meant(cells.get("type", ""), KINDS))
    return any(place >= MOST_TITLES or text.endswith(("?", ".")) for text in texts)


def read_list(
    rows: Sequence[Row], columns: Columns, kind: str | None, found: Findings, *, is_headed: bool
) -> None:
    """Rows under one header. If each has its type, they are taken exactly as they are."""
    places = [at for at, column in columns.items() if column in TEXTS]
    if len({columns[at] for at in places}) < len(places):  # such as "Question 1" and "Question 2"
        for place in places:
            theirs = [row.without({*places} - {place}) for row in rows if place in row.cells]
            alone = {**columns, **dict.fromkeys({*places} - {place}, NOTES)}
            read_list(theirs, alone, kind, found, is_headed=is_headed)
        return
    listed = [] if has_types(columns.values()) else places
    lists = {at: Lines({row.number: row.label(at) for row in rows}) for at in listed}
    first = places[0]
    usual = Kind.QUESTION if columns[first] == "text" else columns[first]
    section = kind if usual == Kind.QUESTION and len(listed) == 1 else None
    for row in rows:
        number, lines = row.number, lists.get(first)
        if lines and all(is_rule_line(str(cell)) for cell in row.cells.values()):
            continue
        among_rules = (section or usual) != Kind.QUESTION
        is_alone = len(row.cells) == 1 or not is_headed
        if (
            lines
            and is_alone
            and lines.may_be_heading(number, is_headed=is_headed, among_rules=among_rules)
        ):
            text = lines.text(number)
            is_doubtful = first in row.cells and (is_asked(text) or not lines.is_heading(number))
            card = {"type": section or usual, "text": text.lstrip("# ")}
            found.heading(number, text, unless=card if is_doubtful else None)
            section = (len(places) == 1 and vocabulary.kind_in(text)) or section
            continue
        with found.reading(number, row.label(first)):
            cells = _cells(row, columns, found)
            cells |= {columns[at]: lists[at].text(number) for at in lists if at in row.cells}
            others = (str(row.cells[at]) for at in row.cells if columns.get(at) == OTHER)
            stated = (lines.kind(number) or _kind_among(others)) if lines else None
            add_row(number, cells, found, stated or section, is_typed=not lists)


def _kind_among(cells: Iterable[str]) -> str | None:
    """A "Category" may be a card's type."""
    return next(filter(None, (vocabulary.meant(cell, KINDS) for cell in cells)), None)


def _cells(row: Row, columns: Columns, found: Findings) -> dict[str, str]:
    is_whole = any(is_asked(str(row.cells.get(at))) for at in columns if columns[at] in TEXTS)
    for at, cell in row.cells.items():
        # An unquoted comma may have carried the end of the text into the next column.
        is_next = columns.get(at - 1) in TEXTS and columns.get(at) == OTHER
        if at not in columns and is_whole and not is_asked(str(cell)):
            found.ignore(row.label(at))
        elif at not in columns or (is_next and is_asked(str(cell)) and not is_whole):
            raise PackError("pack-stray-cell", quoted=quote(row.text(at)))
    used = (at for at in row.cells if columns.get(at, OTHER) not in (NOTES, OTHER))
    return {columns[at]: row.text(at) for at in used}


def add_row(
    number: int, cells: Mapping[str, str], found: Findings, kind: str | None, *, is_typed: bool
) -> None:
    """`kind` is what a heading or the like says. A text that asks something is still a question."""
    cells = dict(cells)
    # In a sheet that is not the bot's own, a type may be "funny" and a season "summer".
    for column, known in () if is_typed else (("type", KINDS), ("season", vocabulary.SEASONS)):
        if column in cells and not vocabulary.meant(cells[column], known):
            found.ignore(column)
            del cells[column]
    for card in cards_cells(cells):
        is_open = "type" not in cells and (kind or "type" not in card)
        is_question = is_asked(card.get("text", ""))
        likely = Kind.QUESTION if is_question or not (is_typed or kind) else kind
        found.add(number, {**card, "type": likely} if is_open and likely else card)
