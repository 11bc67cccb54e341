"""Spares discord.py from parsing what the bot never reads.

It would build a whole `Message` for every line of chat on every server, for the echo of each of
the bot's own edits, and for the table under each click.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.delivery.tokens import EPHEMERAL
from bot.discord_internals import gateway_parsers

WRITTEN = (discord.MessageType.default.value, discord.MessageType.reply.value)


@dataclass(frozen=True, slots=True)
class Mention:
    guild: int
    channel: int
    message: int
    user: int


def filter_events(
    client: discord.Client,
    on_chat: Callable[[int], None],
    on_mention: Callable[[Mention], object] = lambda _: None,
) -> None:
    parsers = gateway_parsers(client)
    parse_interaction = parsers["INTERACTION_CREATE"]

    def message(data: Any) -> None:
        if not client.user or (author := int(data["author"]["id"])) == client.user.id:
            return
        on_chat(channel := int(data["channel_id"]))
        if (data.get("mentions") or data.get("mention_roles")) and _is_to_the_bot(client, data):
            on_mention(Mention(int(data["guild_id"]), channel, int(data["id"]), author))

    def interaction(data: Any) -> None:
        clicked = data.get("message")
        if clicked and not clicked.get("flags", 0) & EPHEMERAL:  # a private one may keep typed text
            data = data | {"message": clicked | {"components": []}}
        parse_interaction(data)

    parsers.update(
        MESSAGE_CREATE=message, MESSAGE_UPDATE=lambda _: None, INTERACTION_CREATE=interaction
    )


def _is_to_the_bot(client: discord.Client, data: Any) -> bool:
    """Whether a person named the bot. What they wrote is never looked at."""
    guild = client.get_guild(int(data.get("guild_id") or 0))
    if not (guild and client.user) or data["author"].get("bot") or data["type"] not in WRITTEN:
        return False
    # Discord gives the bot a role of the same name, which is as easy to pick.
    if (
        data["mention_roles"]
        and (role := guild.self_role)
        and str(role.id) in data["mention_roles"]
    ):
        return True
    bot, replied_to = str(client.user.id), data.get("referenced_message")
    if replied_to and replied_to["author"]["id"] == bot:  # a reply mentions whom it answers
        return False
    return any(user["id"] == bot for user in data["mentions"])
