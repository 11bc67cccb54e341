"""What happens around a table: chat, deletions, and the connection coming and going."""

import discord
from discord.ext import commands

from bot.cogs.services import Services
from bot.delivery.keeper import Keeper

listener = commands.Cog.listener()


class Upkeep(commands.Cog):
    def __init__(self, client: discord.Client, services: Services, keeper: Keeper) -> None:
        self._client = client
        self._keeper = keeper
        self._painter = services.courier.painter
        self._store = services.tables.store

    @commands.Cog.listener("on_connect")
    @commands.Cog.listener("on_resumed")
    async def connected(self) -> None:
        self._keeper.connected()

    @listener
    async def on_disconnect(self) -> None:
        self._keeper.disconnected()

    @listener
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self._client.user:
            self._painter.notice_chat(message.channel.id)

    @listener
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._painter.notice_deleted(event.channel_id, [event.message_id])

    @listener
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._painter.notice_deleted(event.channel_id, event.message_ids)

    @listener
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._keeper.abandon([await self._store.open_in(channel.id)])

    @listener
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._keeper.abandon([await self._store.open_in(event.thread_id)])

    @listener
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._keeper.abandon(await self._store.open_on(guild.id))
