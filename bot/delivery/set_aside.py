"""Tells a channel that its table can no longer be read."""

import discord

from bot.delivery import channels
from bot.delivery.faults import best_effort
from bot.delivery.tokens import NO_MENTIONS
from bot.locales import catalog, spoken
from bot.storage.queries.servers import Servers
from bot.storage.queries.tables import TableRow


async def tell_channel(client: discord.Client, servers: Servers, row: TableRow) -> None:
    """In a new message, so that the table's own is still there if the table is reopened."""
    if (guild := client.get_guild(row.guild_id)) is None:  # whoever taps the table is told
        return
    settings = await servers.settings(row.guild_id)
    words = catalog(spoken(settings.language, guild.preferred_locale))
    async with best_effort("say that a table is set aside"):
        await client.get_partial_messageable(row.channel_id).send(
            words("table-set-aside"),
            nonce=channels.nonce(f"set aside/{row.id}/{row.version}"),
            allowed_mentions=NO_MENTIONS,
        )
