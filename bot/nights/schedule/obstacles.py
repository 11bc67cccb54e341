"""What keeps a scheduled night from opening, judged from the server as the gateway shows it."""

import discord

from bot.delivery import places
from bot.nights import venue
from bot.nights.schedule.model import Trouble
from bot.storage.queries.servers import ServerSettings


def trouble(guild: discord.Guild, channel_id: int, settings: ServerSettings) -> Trouble | None:
    if (channel := guild.get_channel(channel_id)) is None:
        return Trouble.NO_CHANNEL
    if not places.is_for_games(channel_id, channel, places.without_the_deleted(settings, guild)):
        return Trouble.NOT_ALLOWED
    return Trouble.PERMISSIONS if missing_permissions(guild, channel_id) else None


def missing_permissions(guild: discord.Guild, channel_id: int) -> list[str]:
    channel = guild.get_channel(channel_id)
    may = channel.permissions_for(guild.me) if channel else discord.Permissions.all()
    return [name for name in venue.NEEDED if not getattr(may, name)]
