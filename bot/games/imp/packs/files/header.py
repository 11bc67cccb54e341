"""Which row is the header, and which column is which."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import Kind, PackError
from bot.games.imp.packs.files.list_lines import is_asked, is_sentence
from bot.games.imp.packs.files.rows import Cell, Row
from bot.games.imp.packs.typed import check_intact, quote
from bot.games.imp.packs.vocabulary import KINDS, NOTES, OTHER

HEADER_WITHIN = 20  # rows that are not blank
TEXTS = frozenset({"text", *KINDS})  # the columns that hold a card's text


def column_named(cell: Cell) -> str | None:
    return vocabulary.meant(cell, vocabulary.HEADERS) if isinstance(cell, str) else None


def likeness(cells: Iterable[Cell]) -> int:
    """How many columns a row names."""
    named = {column_named(cell) for cell in cells} - {None}
    return 0 if named <= {NOTES, OTHER} else len(named)


def header_among(top: Sequence[Row]) -> Row | None:
    """A loose name, such as "Your question", counts only beside others and above all questions."""
    best, most, is_below_a_question = None, -1, False
    for row in top:
        titles = [cell for cell in row.cells.values() if isinstance(cell, str)]
        named = [*filter(None, map(column_named, titles))]
        is_loose = len(titles) > 1 and not is_below_a_question and any(map(_kind_titled, titles))
        is_loose |= OTHER in named and len(titles) > 1 and row is top[0]  # as a form's first row
        is_prose = any(is_sentence(title) and not column_named(title) for title in titles)
        # A form's columns are sentences, but so is "Question, who did it?"
        can_be = (TEXTS.intersection(named) or is_loose) and (not is_prose or {*named} - TEXTS)
        if can_be and likeness(titles) > most:
            best, most = row, likeness(titles)
        is_below_a_question |= any(map(is_asked, titles))
    return best


def columns_from(titles: Iterable[str]) -> list[str]:
    """OTHER for each column that is none of a pack's."""
    titles = list(titles)
    exact = [*map(column_named, titles)]
    columns: list[str] = []
    for title, column in zip(titles, exact, strict=True):
        loose = None if "text" in exact else _kind_titled(title)
        if not column and loose not in (None, *exact):
            check_intact(title)
            column = loose
        named = {column, *columns}
        two_for_text = "text" in named and not named.isdisjoint(KINDS)
        if two_for_text or (column in columns and column not in (NOTES, OTHER, *KINDS)):
            raise PackError("pack-column-twice", quoted=quote(title))
        columns.append(column or OTHER)
    return [OTHER if _is_misleading(column, columns) else column for column in columns]


def has_types(columns: Iterable[str]) -> bool:
    return {"type", "text"} <= {*columns}


def _kind_titled(title: str) -> str | None:
    """ "Question text" holds questions, but "Question number" does not."""
    words = title.replace("_", " ").split()
    about = {column_named(word) for word in words} if len(words) <= 3 else set()
    return None if about & {"type", "count", NOTES, OTHER} else vocabulary.kind_in(title)


def _is_misleading(column: str, columns: list[str]) -> bool:
    """Beside a list of questions, "Number" counts the rows and "Who" wrote them."""
    if has_types(columns):
        return False
    if column in vocabulary.CHECK_COLUMNS:
        return "check" not in columns
    return column in ("when", "check") and TEXTS.intersection(columns) == {Kind.QUESTION}


def cards_cells(cells: Mapping[str, str]) -> Iterator[Mapping[str, str]]:
    """A column named for a type holds text of that type, and such lists may stand side by side."""
    kinds = [kind for kind in KINDS if kind in cells]
    rest = {column: cell for column, cell in cells.items() if column in vocabulary.COLUMNS}
    if not kinds and rest:
        yield rest
    if len(kinds) > 1 and rest:
        raise PackError("pack-two-cards")
    for kind in kinds:
        stated = vocabulary.meant(rest.get("type", kind), KINDS)
        if stated and stated != kind and (kind, stated) != (Kind.TEXT_RULE, Kind.VOICE_RULE):
            raise PackError("pack-other-type", quoted=quote(rest["type"]))
        yield {"type": kind, "text": cells[kind]} | rest
