"""What each kind of channel lets the bot do. A token would answer in all of them."""

import asyncio
from dataclasses import replace

import discord

from bot.delivery.click import Click
from bot.delivery.faults import FAILURES, diagnose
from bot.screens import notices
from bot.storage.queries.servers import ServerSettings

MEMBERSHIP_SECONDS = 1  # short enough for the lobby to be the interaction's response
THREAD_PERMISSIONS = ("create_public_threads", "send_messages_in_threads")


async def obstacle(click: Click) -> str | None:
    """Why the bot could not post or edit in this channel, and how to mend that."""
    client, channel = click.interaction.client, click.interaction.channel
    if client.is_ready() and client.get_guild(click.guild) is None:
        return click.words("refused-not-in-server")
    if missing := click.missing_permissions:
        return notices.needs(missing, click.words)
    if isinstance(channel, discord.Thread) and not click.interaction.app_permissions.manage_threads:
        if channel.locked:  # one that is only archived reopens with the next message
            return click.words("refused-thread-locked")
        if channel.is_private() and not await _is_member(client, channel):
            return click.words("refused-thread-private", bot=f"<@{channel.guild.me.id}>")
    return None


def without_the_deleted(settings: ServerSettings, guild: discord.Guild | None) -> ServerSettings:
    """Judged from the server as it is now, since a deletion while the bot is offline is not told.

    With no allowed channel left, every channel is allowed.
    """
    if guild is None or guild.unavailable:
        return settings
    return replace(
        settings,
        channels=tuple(filter(guild.get_channel, settings.channels)),
        role=settings.role if guild.get_role(settings.role or 0) else None,
        reports=settings.reports if guild.get_channel(settings.reports or 0) else None,
    )


def is_for_games(channel_id: int, channel: object, settings: ServerSettings) -> bool:
    """A thread is, if its parent is."""
    here = {channel_id, getattr(channel, "parent_id", None)}
    return not (settings.channels and here.isdisjoint(settings.channels))


def may_post(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """From the gateway's roles, for when there is no interaction to say so."""
    if isinstance(channel, discord.Thread):
        if channel.parent is None:
            return False
        may = channel.permissions_for(channel.guild.me)
        return may.send_messages_in_threads and (may.manage_threads or not channel.locked)
    may = channel.permissions_for(channel.guild.me)
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return may.send_messages and (may.connect or not is_voice)


def may_create_events(guild: discord.Guild) -> bool:
    """One that is not in a voice channel takes the permission on the whole server."""
    return guild.me.guild_permissions.create_events


def missing_for_threads(click: Click) -> list[str]:
    may = click.interaction.app_permissions
    return [name for name in THREAD_PERMISSIONS if not getattr(may, name)]


async def open_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    kinds = discord.ChannelType
    kind = kinds.news_thread if channel.is_news() else kinds.public_thread
    return await channel.create_thread(name=name, type=kind)


def role_ping_channel(click: Click) -> int | None:
    """Never a thread: that would add a small role to it, and not ping a large one at all."""
    thread = click.interaction.channel
    if not isinstance(thread, discord.Thread):
        return click.channel
    # The role could not follow a link to a private thread, and a forum takes no messages.
    if thread.is_private() or not isinstance(thread.parent, discord.TextChannel):
        return None
    return (
        thread.parent_id if thread.parent.permissions_for(thread.guild.me).send_messages else None
    )


async def _is_member(client: discord.Client, thread: discord.Thread) -> bool:
    """The permissions that come with an interaction are the parent channel's, and do not say."""
    if client.is_ready() and not thread.archived and thread.guild.get_thread(thread.id) is None:
        return False  # the gateway tells of every active thread that the bot is in
    try:  # since discord.py also remembers threads that the bot was removed from
        async with asyncio.timeout(MEMBERSHIP_SECONDS):
            await thread.fetch_member(thread.guild.me.id)
    except (discord.Forbidden, discord.NotFound):
        return False
    except FAILURES as error:
        diagnose(error, "look into a private thread")
    return True
