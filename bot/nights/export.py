"""A player's own part in a night, for /elf-me export."""

from typing import Any

from bot.nights import standings
from bot.nights.model import Night


def part_played(night: Night, user: int) -> dict[str, Any]:
    number = entrant.number if (entrant := night.entrant(user)) else -1
    places = {standing.entrant.number: standing.place for standing in standings.ranked(night)}
    return {
        "night_id": night.id,
        "guild_id": night.guild,
        "organiser": number == night.organiser,
        "left": number in night.out,
        "removed": number in night.removed,
        "place": places.get(number) if night.rounds else None,
        "games": [
            {
                "game": each.game,
                "final": each.is_final,
                "table_id": match.table,
                "points": (match.points or {}).get(number),
            }
            for each in night.rounds
            if (match := each.match_of(number))
        ],
    }
