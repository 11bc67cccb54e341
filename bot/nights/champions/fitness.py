"""Whether a role may be a champion's. It must be a title only, since anybody can win it."""

import discord

from bot.locales import Words


def objection(role: discord.Role, words: Words) -> str | None:
    guild, named = role.guild, role.mention
    if role.is_default():
        return words("champion-refused-everyone")
    if role.managed:
        return words("champion-refused-managed", role=named)
    if role.permissions.value:
        return words("champion-refused-permissions", role=named)
    # Those that deny count too, or winning could get somebody muted.
    for channel in guild.channels:
        if not channel.overwrites_for(role).is_empty():
            return words("champion-refused-channel", role=named, channel=channel.mention)
    if not guild.me.guild_permissions.manage_roles:
        return words("champion-refused-manage-roles")
    if not role.is_assignable():
        return words("champion-refused-too-high", role=named)
    return None
