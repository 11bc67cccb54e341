"""Requests in a channel with the bot's own token. The global rate limit counts each."""

import hashlib

import discord

from bot.clock import Clock
from bot.delivery.faults import best_effort
from bot.delivery.tokens import EditHandle


def nonce(purpose: str) -> str:
    """Discord drops a second message with the same nonce, which makes a retry safe."""
    return hashlib.sha256(purpose.encode()).hexdigest()[:25]


def of(
    client: discord.Client, channel: int, *, tokens_only: bool
) -> discord.PartialMessageable | None:
    """None where the bot is not a member. Discord would refuse, and counts each refusal."""
    return None if tokens_only else client.get_partial_messageable(channel)


async def delete(
    channel: discord.PartialMessageable | None,
    message_id: int,
    handle: EditHandle | None,
    clock: Clock,
) -> None:
    """Through the token that can reach the message, while that lives."""
    if handle and handle.message_id == message_id and handle.token.is_live(clock):
        return await handle.delete()
    if channel:
        async with best_effort("delete a message"):
            await channel.get_partial_message(message_id).delete()
    return None
