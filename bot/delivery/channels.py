"""Requests in a channel with the bot's own token. The global rate limit counts each."""

import hashlib

import discord

from bot.clock import Clock
from bot.delivery.faults import best_effort
from bot.delivery.tokens import EditHandle


def nonce(purpose: str) -> str:
    """Discord drops a second message with the same nonce, which makes a retry safe."""
    return hashlib.sha256(purpose.encode()).hexdigest()[:25]


async def delete(
    channel: discord.PartialMessageable, message_id: int, handle: EditHandle | None, clock: Clock
) -> None:
    """Through the token that can reach the message, while that lives."""
    if handle and handle.message_id == message_id and handle.token.is_live(clock):
        return await handle.delete()
    async with best_effort("delete a message"):
        await channel.get_partial_message(message_id).delete()
    return None
