"""What happens around a table: chat, deletions, and servers and the connection coming and going."""

import logging

import discord
from discord.ext import commands

from bot.delivery import gateway_filter
from bot.delivery.recovery import Recovery
from bot.delivery.table_message import BURIED_UNDER
from bot.delivery.welcomes import Welcomes
from bot.services import Services
from bot.shards import all_of
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

listener = commands.Cog.listener()


class GatewayEvents(commands.Cog, name="Upkeep"):  # the released name, for `get_cog`
    def __init__(self, client: discord.Client, services: Services, recovery: Recovery) -> None:
        self._client = client
        self._services = services
        self._tables = services.tables
        self._recovery = recovery
        self._table_messages = services.updates.table_messages
        self._store = services.tables.store
        self._welcomes = Welcomes(client, services.servers, services.screens, services.clock)
        gateway_filter.filter_events(
            client,
            self._table_messages.notice_chat,
            lambda mention: services.tasks.spawn(self._mentioned(mention)),
        )

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def connected(self, shard: int) -> None:
        self._recovery.connected(shard)

    @listener
    async def on_shard_disconnect(self, shard: int) -> None:
        self._recovery.disconnected(shard)

    @listener
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @listener
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @listener
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._recovery.abandon([await self._store.open_in(channel.id)])

    @listener
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._recovery.abandon([await self._store.open_in(event.thread_id)])

    @listener
    async def on_shard_ready(self, shard: int) -> None:
        shards = all_of(self._client.shard_count or 1).only(shard)
        present = {guild.id for guild in self._client.guilds}
        try:
            await self._services.servers.sync_presence(shards, present, self._services.clock.now())
        except StorageError as error:  # as during a shutdown. The next start does it again
            log.warning("Could not note which servers the bot is on: %s", error)

    @listener
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._services.servers.mark(guild.id, None)
        await self._welcomes.greet_if_new(guild)

    @listener
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._welcomes.greet_if_new(guild)

    @listener
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._services.servers.mark(guild.id, self._services.clock.now())
        await self._recovery.abandon(await self._store.open_on(guild.id))

    async def _mentioned(self, mention: gateway_filter.Mention) -> None:
        if await self._welcomes.answer(mention):
            for _ in range(BURIED_UNDER):  # the welcome is as tall as that much chat
                self._table_messages.notice_chat(mention.channel)

    async def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        table_id = self._table_messages.table_among(channel_id, message_ids)
        if table_id and (view := await self._tables.look(table_id)):
            await self._table_messages.show_again(view, message_ids)
