"""Which of a sheet's columns hold cards, by their names or else by what is in them."""

from collections.abc import Mapping, Sequence

from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.files.findings import Findings
from bot.games.imp.packs.files.header import TEXTS, column_named, columns_from
from bot.games.imp.packs.files.list_lines import is_asked
from bot.games.imp.packs.files.rows import Row, at_row
from bot.games.imp.packs.vocabulary import NOTES, OTHER

Columns = Mapping[int, str]


def named_columns(header: Row, rows: Sequence[Row], found: Findings) -> Columns:
    titles = {at: cell for at, cell in header.cells.items() if isinstance(cell, str)}
    with at_row(header.number):
        columns = dict(zip(titles, columns_from(titles.values()), strict=True))
    texts = _texts(rows)
    for at, title in titles.items():
        # A form's "I have read the rules" has only "Yes" under it.
        if (
            not column_named(title)
            and len(title.split()) > 3
            and not _are_phrases(texts.get(at, []))
        ):
            columns[at] = OTHER
    if TEXTS.isdisjoint(columns.values()):
        columns |= dict.fromkeys(_card_places(rows), "text")
    for at, title in titles.items():
        if columns[at] in (NOTES, OTHER):
            found.ignore(title)
    # A column of row numbers often has no name.
    return dict.fromkeys([*range(min(columns)), *header.cells], OTHER) | columns


def guessed_columns(rows: Sequence[Row], found: Findings) -> Columns:
    """Each of the others is named by its first cell."""
    texts, places = _texts(rows), _card_places(rows)
    for at in sorted(texts.keys() - {*places}):
        found.ignore(texts[at][0])
    return {at: "text" if at in places else OTHER for at in texts}


def _card_places(rows: Sequence[Row]) -> list[int]:
    """The only column, or those with questions, or the only one with phrases."""
    texts = _texts(rows)
    asking = [at for at in texts if 2 * sum(map(is_asked, texts[at])) >= len(texts[at]) > 1]
    worded = [at for at in texts if _are_phrases(texts[at])]
    if places := [*texts] if len(texts) == 1 else asking or (worded if len(worded) == 1 else []):
        return sorted(places)
    raise PackError("pack-no-header")


def _texts(rows: Sequence[Row]) -> dict[int, list[str]]:
    texts: dict[int, list[str]] = {}
    for row in rows:
        for at, cell in row.cells.items():
            texts.setdefault(at, []).append(cell if isinstance(cell, str) else "")
    return texts


def _are_phrases(texts: list[str]) -> bool:
    phrases = [t for t in texts if is_asked(t) or sum(map(str.isalpha, t.split())) > 1]
    return 2 * len(phrases) > len(texts)
