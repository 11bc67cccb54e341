"""A pack as a file that imports back unchanged."""

import csv
import io
import json
from collections.abc import Iterable

from bot.games.imp.packs.cards import PackCard
from bot.games.imp.packs.cells import as_json, cells_of
from bot.games.imp.packs.files.formulas import defused
from bot.games.imp.packs.files.own_format import FORMAT
from bot.games.imp.packs.typed import settled
from bot.games.imp.packs.vocabulary import COLUMNS


def as_csv(cards: Iterable[PackCard]) -> bytes:
    text = io.StringIO()
    rows = ([c if at == "count" else defused(c) for at, c in cells_of(e).items()] for e in cards)
    csv.writer(text).writerows([COLUMNS, *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for Windows-1252


def as_pack(name: str, cards: Iterable[PackCard]) -> bytes:
    """A card a line, to be easy to edit."""
    title = json.dumps(settled(name), ensure_ascii=False)
    lines = ",\n".join(f"  {as_json(card)}" for card in cards)
    return f'{{"format": {FORMAT}, "name": {title}, "cards": [\n{lines}\n]}}\n'.encode()
