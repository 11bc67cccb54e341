"""One player's part in a table, for their export. While it is open, no more than they may know."""

import json
from collections.abc import Sequence
from typing import Any

from bot.storage import codec
from bot.storage.queries.tables import EventRow
from bot.tables import build_view, texts
from bot.tables.model import Table


def part_played(table: Table, user: int, log: Sequence[EventRow]) -> dict[str, Any]:
    view, is_open = build_view.view(table, user), table.status.is_open
    before = [former for former in table.formers if former.person.user == user]
    seats = {former.seat for former in before} | table.seats_of(frozenset({user}))
    guesses = [guess for guess in table.guesses if guess.person.user == user]
    known_as = [*table.people.values(), *(f.person for f in before), *(g.person for g in guesses)]

    def is_theirs(row: EventRow) -> bool:
        audience = None if row.audience is None else json.loads(row.audience)
        if audience is not None:  # a seat that they gave up has secrets that are another's
            return view.seat in audience if is_open else not seats.isdisjoint(audience)
        return row.user_id == user or json.loads(row.body).get("seat") in seats

    def body(row: EventRow) -> Any:
        """Their own words are theirs to have, even if taken down. Other people's are not."""
        fact = texts.fact_of(table, row)
        shown = texts.as_shown(table, fact, but=frozenset(seats))
        return json.loads(row.body if shown == fact else codec.dump(shown))

    return {
        "table_id": table.id,
        "guild_id": table.guild,
        "channel_id": table.channel,
        "game": table.game.name,
        "status": table.status,
        "names": sorted({person.name for person in known_as if person.user == user}),
        "language": view.own_language,
        "seats": sorted(seats),
        "host": table.host == user,
        "away": not table.away.isdisjoint(table.seats_of(frozenset({user}))),
        "removed": user in table.banned,
        "votes": [
            {"to_remove": m.target, "until": m.until} for m in table.motions if user in m.ayes
        ],
        "guesses": [{"chapter": g.chapter, "right": None if is_open else g.right} for g in guesses],
        "view": view.in_play if seats else None,
        "events": [{"kind": row.kind, **body(row)} for row in log if is_theirs(row)],
    }
