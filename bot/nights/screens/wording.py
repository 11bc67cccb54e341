"""The lines and buttons that several of a night's screens have."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.locales import Words
from bot.nights.model import Entrant, Night, Plan, Stage
from bot.nights.standings import Standing
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Part
from bot.tables.types import Person

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def names_of(entrants: Sequence[Entrant], words: Words) -> Names:
    return Names([Person(entrant.user, entrant.name) for entrant in entrants], words)


def games(plan: Plan, words: Words) -> str:
    return words.all_of([words(f"{game}-title") for game in plan.games])


def game_name(night: Night, index: int, words: Words) -> str:
    """Such as "Game 2 of 3: Elf"."""
    key = "night-game" if index < night.game_count else "night-final"
    title = words(f"{night.plan.game(index)}-title")
    return words(key, number=index + 1, count=night.game_count, title=title)


def standing_lines(
    night: Night, standings: Sequence[Standing], words: Words, user: int | None = None
) -> str:
    names = names_of([standing.entrant for standing in standings], words)
    live = night.round.unfinished if night.stage is Stage.PLAYING else []
    playing = {number for match in live for number in match.entrants} - night.out
    return parts.lines(
        *(
            words(
                "night-standing" if standing.in_final is None else "night-standing-finalist",
                place=_place(standing, words),
                name=f"**{names[n]}**" if standing.entrant.user == user else names[n],
                points=standing.points,
                final=standing.in_final or 0,
                playing=int(standing.entrant.number in playing),
            )
            for n, standing in enumerate(standings)
        )
    )


def _place(standing: Standing, words: Words) -> str:
    medal = MEDALS.get(standing.place) if standing.points or standing.in_final else None
    return medal or words("night-place", place=standing.place)


def button(
    night: Night, action: str, words: Words, style: ButtonStyle = ButtonStyle.secondary
) -> Part:
    return parts.button(
        words(f"night-button-{action}"), CustomId(f"night.{action}", night.id), style
    )


def countdown(moment: float | None) -> str:
    return parts.countdown(int(moment or 0))
