"""Finds a message that was posted just before a crash, and never saved.

Posting it again would find it too, by its nonce, but Discord forgets that in a few minutes.
Without Read Message History nothing is found, and a second copy stays until somebody taps it.
"""

from collections.abc import Iterable, Iterator

import discord

from bot.delivery.faults import Fault, classify

MESSAGES_SEARCHED = 50


async def find(
    client: discord.Client, channel: int, of: int, *, after: int = 0, accent: int | None = None
) -> int | None:
    """The bot's latest message with a button of this night or table. Raises if it may yet tell."""
    try:
        async for message in client.get_partial_messageable(channel).history(
            limit=MESSAGES_SEARCHED
        ):
            if message.id <= max(of, after):
                break
            if message.author == client.user and _shows(message, of, accent):
                return message.id
    except discord.HTTPException as error:
        if classify(error) is Fault.PASSING:
            raise
    return None


def _shows(message: discord.Message, of: int, accent: int | None) -> bool:
    parts = list(_walk(message.components))
    colours = (getattr(part, "accent_colour", None) for part in parts)
    if accent is not None and discord.Colour(accent) not in colours:
        return False
    return any(str(of) in (getattr(part, "custom_id", None) or "").split(":") for part in parts)


def _walk(components: Iterable[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        yield from _walk(getattr(component, "children", ()))
