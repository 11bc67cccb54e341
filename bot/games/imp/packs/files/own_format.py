"""The cards of the bot's own pack format, which is JSON."""

import json
import re
from collections.abc import Iterator

from bot.games.imp.packs.cards import PackCard, PackError
from bot.games.imp.packs.cells import card_from
from bot.games.imp.packs.files.header import cards_cells, columns_from
from bot.games.imp.packs.files.rows import at_row
from bot.games.imp.packs.typed import loose, quote

FORMAT = 1


class _Pairs(tuple[tuple[str, object], ...]):
    """An object as it was written: a dict would hide a key that is given twice."""


def is_json(filename: str, text: str) -> bool:
    """A sheet's title may begin with a bracket too, so the name settles what the start does not."""
    if re.match(r"""\s*(\{\s*["'}]|\[\s*[\[\]{"])""", text):
        return True
    return filename.lower().endswith(".json") and text.lstrip().startswith(("{", "[", "/"))


def own_cards(text: str) -> Iterator[tuple[int, PackCard]]:
    for number, entry in enumerate(_entries(text), 1):
        with at_row(number):
            if not isinstance(entry, _Pairs) or not entry:
                raise PackError("pack-not-a-card")
            columns = columns_from(key for key, _ in entry)
            cells = zip(columns, (_cell(*pair) for pair in entry), strict=True)
            filled = {column: cell for column, cell in cells if cell}
            yield from ((number, card_from(each)) for each in cards_cells(filled))


def _entries(text: str) -> list[object]:
    try:
        whole = json.loads(text, object_pairs_hook=_Pairs, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise PackError("pack-broken-json", line=str(error.lineno)) from error
    except RecursionError as error:
        raise PackError("pack-not-a-pack") from error
    if not isinstance(whole, _Pairs):
        raise PackError("pack-not-a-pack")
    pack = {loose(key): value for key, value in whole}
    stated, cards = pack.get("format"), pack.get("cards")
    version = re.fullmatch(r"(\d{1,9})(\.0)?", stated) if isinstance(stated, str) else None
    if version and int(version[1]) > FORMAT:
        raise PackError("pack-newer-format", found=version[1], known=str(FORMAT))
    is_ours = version and int(version[1]) == FORMAT and len(pack) == len(whole)
    if not is_ours or not isinstance(cards, list):
        raise PackError("pack-not-a-pack")
    return cards


def _cell(key: str, value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    is_list = columns_from([key])[0] in ("samples", "words")
    if is_list and isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "|".join(value)
    raise PackError("pack-not-text", quoted=quote(key))
