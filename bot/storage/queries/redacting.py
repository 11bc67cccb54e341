"""Takes people out of a snapshot. It works on the JSON, so it needs none of the games."""

import json
from collections.abc import Set
from typing import Any

from bot.storage import codec

# All that a rematch takes from a game, besides its computers.
_SET_UP = (
    *("id", "guild", "channel", "game", "options", "pace", "level", "language"),
    *("banned", "series"),
)
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def without(snapshot: str, users: Set[int], *, lift_bans: bool) -> str | None:
    """The same table with no trace of them. None if one has had a seat, or it is damaged."""
    try:
        table = json.loads(snapshot)
        if not lift_bans and not users.isdisjoint(table.get("banned", ())):
            return None
        rest = codec.dump(_strike(table, users))
    except _DAMAGE:
        return None
    return None if any(f'"user":{user}{end}' in rest for user in users for end in ",}") else rest


def emptied(snapshot: str, users: Set[int]) -> str | None:
    """Only what the Rematch button needs. None for a table that has no such button."""
    try:
        table = _strike(json.loads(snapshot), users)
        if table["state"] is None and not table.get("erased"):
            return None
        computers = [player for player in table["players"] if "user" not in player]
    except _DAMAGE:
        return None
    blank = {"seed": 0, "host": 0, "status": "closed", "state": None, "erased": True}
    kept = {name: table[name] for name in _SET_UP if name in table}
    return codec.dump(kept | blank | {"players": computers})


def is_emptied(snapshot: str) -> bool:
    return bool(json.loads(snapshot).get("erased"))


def banned(snapshot: str) -> set[int]:
    return set(json.loads(snapshot)["banned"])


def _strike(table: dict[str, Any], users: Set[int]) -> dict[str, Any]:
    """Every place that can hold somebody who has no seat."""
    for name in ("languages", "heard_from"):
        table[name] = {u: value for u, value in table.get(name, {}).items() if int(u) not in users}
    for motion in table.get("motions", ()):
        motion["ayes"] = [user for user in motion["ayes"] if user not in users]
    return table | {
        "banned": [user for user in table.get("banned", ()) if user not in users],
        "guesses": [g for g in table.get("guesses", ()) if g["person"]["user"] not in users],
        "circle_before": [p for p in table.get("circle_before", ()) if p.get("user") not in users],
    }
