"""Plain text, since a notification shows nothing of a Components V2 message."""

from collections.abc import Mapping, Sequence, Set

from bot.locales import Words
from bot.nights.model import Night
from bot.nights.screens import wording
from bot.screens.parts import lines, small


def your_table(night: Night, users: Sequence[int], words: Words) -> str:
    return words(
        "night-ping-final" if night.round.is_final else "night-ping-table",
        people=" ".join(f"<@{user}>" for user in users),
        game=wording.game_name(night, len(night.rounds) - 1, words),
        minutes=night.round.minutes,
    )


def result(night: Night, points: Mapping[int, int], absent: Set[int], words: Words) -> str | None:
    """For the table itself. In the night's channel, the standings are about to give the points."""
    seated = sorted(
        (e for e in night.entrants if e.number in points), key=lambda e: -points[e.number]
    )
    names = wording.names_of(seated, words)
    earned = [f"{names[n]}\N{NO-BREAK SPACE}{points[e.number]}" for n, e in enumerate(seated)]
    dropped = [f"<@{e.user}>" for e in seated if e.number in absent - night.out]
    is_dropping = (
        bool(dropped) and not night.round.is_final and (night.games_left or night.has_final)
    )
    if not (earned and (night.round.matches[1:] or is_dropping)):
        return None
    return lines(
        words("night-result", points=" · ".join(earned)),
        words("night-result-dropped", people=" ".join(dropped)) if is_dropping else None,
        small(words("night-result-next", channel=f"<#{night.channel}>", games=night.games_left))
        if night.round.matches[1:]
        else None,
    )


def final_is_on(channel: int, words: Words) -> str:
    return words("night-ping-audience", channel=f"<#{channel}>")


def sign_up_is_open(role: int, words: Words) -> str:
    return words("night-ping-sign-up", people=f"<@&{role}>")
