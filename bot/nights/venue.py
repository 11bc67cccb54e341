"""Whether a channel can hold a night."""

import discord

from bot.delivery import places
from bot.locales import Words
from bot.screens import notices

NEEDED = ("view_channel", "send_messages", *places.THREAD_PERMISSIONS)


def obstacle(channel: object, may: discord.Permissions, words: Words) -> str | None:
    """The threads' permissions are asked for now, since nobody knows yet how many will come."""
    if not isinstance(channel, discord.TextChannel):
        return words("night-refused-place")
    missing = [name for name in NEEDED if not getattr(may, name)]
    if not missing:
        return None
    return words("night-refused-permissions", permissions=notices.permission_names(missing, words))
