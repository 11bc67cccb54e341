"""Plain text, since a notification shows nothing of a Components V2 message."""

from collections.abc import Sequence

from bot.locales import Words
from bot.nights.model import Night
from bot.nights.screens import wording


def your_table(night: Night, users: Sequence[int], words: Words) -> str:
    return words(
        "night-ping-final" if night.round.is_final else "night-ping-table",
        people=" ".join(f"<@{user}>" for user in users),
        game=wording.game_name(night, len(night.rounds) - 1, words),
        minutes=night.round.minutes,
    )


def final_is_on(channel: int, words: Words) -> str:
    return words("night-ping-audience", channel=f"<#{channel}>")


def sign_up_is_open(role: int, words: Words) -> str:
    return words("night-ping-sign-up", people=f"<@&{role}>")
