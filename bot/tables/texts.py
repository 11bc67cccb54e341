"""Players' published texts, and which of them are taken down.

A takedown changes only what is shown. The state and the log keep the text, so the referee and
the computers judge as they would have.
"""

import hashlib
from collections.abc import Sequence
from typing import Any

from bot.locales import catalog
from bot.storage import codec
from bot.storage.queries.tables import EventRow
from bot.tables.model import Table, Takedown
from bot.tables.views import Text
from rules.game import Seat


def as_shown(table: Table, item: Any, but: frozenset[Seat] = frozenset()) -> Any:
    """A game's view or fact, with a mark in place of each text that is taken down."""
    if not (table.takedowns or table.banned):
        return item

    def edit(seat: Seat, text: str) -> str:
        gone = seat not in but and is_taken_down(table, seat, _key(seat, text))
        return catalog(table.language)("moderation-mark") if gone else text

    return table.game.edit_texts(item, edit)


def log_as_shown(table: Table) -> tuple[Any, ...]:
    if not (table.game.has_texts and (table.takedowns or table.banned)):
        return table.log
    return tuple(as_shown(table, fact) for fact in table.log)


def is_taken_down(table: Table, seat: Seat, key: str) -> bool:
    by_moderator = Takedown(seat, key) in table.takedowns or Takedown(seat, "") in table.takedowns
    return by_moderator or (seat in table.people and table.people[seat].user in table.banned)


def published(table: Table, log: Sequence[EventRow]) -> list[Text]:
    """Those that everyone has been shown and that are still up, newest first."""
    found: dict[str, Text] = {}

    def collect(seat: Seat, text: str) -> str:
        key = _key(seat, text)
        if not is_taken_down(table, seat, key):
            found.setdefault(key, Text(key, seat, text))
        return text

    for row in reversed(log):
        if row.audience is None:
            table.game.edit_texts(fact_of(table, row), collect)
    return list(found.values())


def fact_of(table: Table, row: EventRow) -> Any:
    return codec.load(row.body, next(k for k in table.game.facts if k.__name__ == row.kind))


def _key(seat: Seat, text: str) -> str:
    """By its words, so that a takedown covers every quotation of it, and saying it again."""
    return hashlib.sha256(ascii((seat, text)).encode()).hexdigest()[:16]
