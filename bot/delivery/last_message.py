"""Edits the message of a game that is over, which nothing else keeps up to date any more."""

import asyncio

import discord

from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, diagnose
from bot.delivery.tokens import NO_MENTIONS
from bot.screens.parts import Screen
from bot.storage.queries.messages import MessageStore
from bot.tables.views import AnyView


async def edit(client: discord.Client, store: MessageStore, view: AnyView, screen: Screen) -> bool:
    """False if the old screen may still be up. One that was deleted is not posted again."""
    if (message_id := (await store.placement(view.id)).message_id) is None:
        return True
    if view.place.tokens_only:
        await store.retire(view.id)
        return False
    message = client.get_partial_messageable(view.channel).get_partial_message(message_id)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            files = await screen.uploads()
            await message.edit(view=screen, attachments=files, allowed_mentions=NO_MENTIONS)
    except FAILURES as error:
        diagnose(error, f"edit the last message of table {view.id}")
        if not isinstance(error, discord.NotFound):
            return False
    await store.retire(view.id)
    return True
