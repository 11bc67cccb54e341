"""Running totals of the scores, for all time and for each month."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from bot.storage.schema import totals
from bot.storage.writes import Write, upsert

ALL_TIME = 0
_SHARED = ("guild_id", "game", "with_computers", "user_id", "statistic", "amount")


def month_of(moment: float) -> int:
    day = datetime.fromtimestamp(moment, UTC)
    return 100 * day.year + day.month


def adding(scores: Sequence[dict[str, Any]]) -> Write:
    """What must be written together with these rows of `scores`."""
    rows = [
        {name: score[name] for name in _SHARED} | {"month": month}
        for score in scores
        for month in (ALL_TIME, month_of(score["scored_at"]))
    ]
    return Write(upsert(totals, adding=True), rows)
