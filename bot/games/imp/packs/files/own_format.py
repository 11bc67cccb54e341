"""The cards of a JSON file: the bot's own format, or any list of texts or of objects."""

import json
import re

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import CARDS_A_PACK, Kind, PackError
from bot.games.imp.packs.files.findings import Findings
from bot.games.imp.packs.files.header import TEXTS, columns_from, has_types
from bot.games.imp.packs.files.list_lines import is_asked
from bot.games.imp.packs.files.rows import MOST_COLUMNS, MOST_ROWS, row_of
from bot.games.imp.packs.files.sheet import add_row, read_list
from bot.games.imp.packs.typed import loose, quote, settled
from bot.games.imp.packs.vocabulary import NOTES, OTHER

FORMAT = 1


class _Pairs(tuple[tuple[str, object], ...]):
    """An object as it was written: a dict would hide a key that is given twice."""


def is_json(filename: str, text: str) -> bool:
    """A sheet's title may begin with a bracket too, so the name settles what the start does not."""
    if re.match(r"""\s*(\{\s*["'}]|\[\s*[\[\]{"])""", text):
        return True
    return filename.lower().endswith(".json") and text.lstrip().startswith(("{", "[", "/"))


def read_json(text: str, found: Findings) -> None:
    try:
        whole = json.loads(text, object_pairs_hook=_Pairs, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise PackError("pack-broken-json", line=str(error.lineno)) from error
    except RecursionError as error:
        raise PackError("pack-not-a-pack") from error
    lists = _lists(whole, found)
    if sum(_size(entry) for entries in lists.values() for entry in entries) > MOST_ROWS:
        raise PackError("pack-many-cards", most=CARDS_A_PACK)
    for key, entries in lists.items():
        found.sheet = quote(key) if len(lists) > 1 else ""
        kind = vocabulary.kind_in(key)
        texts = (row_of(n, [(0, e)]) for n, e in enumerate(entries, 1) if isinstance(e, str))
        read_list([row for row in texts if row.cells], {0: "text"}, kind, found, is_headed=True)
        for number, entry in enumerate(entries, 1):
            with found.reading(number):
                if not isinstance(entry, str):
                    _read_object(number, entry, kind, found)


def _size(entry: object) -> int:
    pairs = entry if isinstance(entry, _Pairs) else ()
    return 1 + sum(len(v) for key, v in pairs if isinstance(v, list) and vocabulary.kind_in(key))


def _lists(whole: object, found: Findings) -> dict[str, list[object]]:
    """The only list, or those whose keys say what they hold, or those with questions."""
    pairs = whole if isinstance(whole, _Pairs) else [("", whole)]
    pack = {loose(key): value for key, value in pairs}
    stated, name = pack.get("format"), pack.get("name")
    version = re.fullmatch(r"(\d{1,9})(\.0)?", stated) if isinstance(stated, str) else None
    if version and int(version[1]) > FORMAT:
        raise PackError("pack-newer-format", found=version[1], known=str(FORMAT))
    found.name = settled(name) if version and isinstance(name, str) else ""
    lists = {key: value for key, value in pairs if isinstance(value, list)}
    if not lists or len(pack) < len(pairs):
        raise PackError("pack-not-a-pack")
    named = [key for key in lists if loose(key) == "cards" and version]
    named = named or [key for key in lists if loose(key) == "cards" or vocabulary.kind_in(key)]
    if len(lists) > 1 and not named:
        named = [key for key, entries in lists.items() if any(is_asked(str(e)) for e in entries)]
    if len(named) > MOST_COLUMNS or (len(lists) > 1 and not named):
        raise PackError("pack-many-lists", quoted=quote(", ".join(lists)))
    for key in lists if named else ():
        if key not in named:
            found.ignore(key)
    return {key: lists[key] for key in named} or lists


def _read_object(number: int, entry: object, kind: str | None, found: Findings) -> None:
    if not isinstance(entry, _Pairs):
        raise PackError("pack-not-a-card")
    columns = columns_from(key for key, _ in entry)
    if TEXTS.isdisjoint(columns) and "type" not in columns:
        asking = [at for at, (_, v) in enumerate(entry) if isinstance(v, str) and is_asked(v)]
        if len(asking) != 1:
            raise PackError("pack-not-a-card")
        columns[asking[0]] = "text"
    cells: dict[str, str] = {}
    for column, (key, value) in zip(columns, entry, strict=True):
        if column in (NOTES, OTHER):
            found.ignore(key)
        elif column in cells:
            raise PackError("pack-column-twice", quoted=quote(key))
        elif column in vocabulary.KINDS and isinstance(value, list):  # a category, with its cards
            for each in value:
                with found.reading(number):
                    add_row(number, {column: _cell(column, key, each)}, found, None, is_typed=False)
        elif cell := _cell(column, key, value):
            cells[column] = cell
    section = kind if {"text", Kind.QUESTION} >= TEXTS.intersection(columns) else None
    add_row(number, cells, found, section, is_typed=has_types(columns))


def _cell(column: str, key: str, value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    is_list = column in ("samples", "words")
    if is_list and isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "|".join(value)
    raise PackError("pack-not-text", quoted=quote(key))
