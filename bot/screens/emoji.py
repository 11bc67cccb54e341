"""The bot's own emoji, by name. Screens use plain text for any that has not been uploaded."""

from collections.abc import Mapping

import discord

_uploaded: dict[str, discord.PartialEmoji] = {}


def use(uploaded: Mapping[str, discord.PartialEmoji]) -> None:
    """For the whole process, which serves one application."""
    _uploaded.clear()
    _uploaded.update(uploaded)


def find(name: str) -> discord.PartialEmoji | None:
    return _uploaded.get(name)


def text(name: str, otherwise: str) -> str:
    return str(find(name) or otherwise)
