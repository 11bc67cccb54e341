"""Spares discord.py from parsing what the bot never reads.

It would build a whole `Message` for every line of chat on every server, for the echo of each of
the bot's own edits, and for the table under each click.
"""

from collections.abc import Callable
from typing import Any

import discord

from bot.discord_internals import gateway_parsers

EPHEMERAL = discord.MessageFlags(ephemeral=True).value


def filter_events(client: discord.Client, on_chat: Callable[[int], None]) -> None:
    parsers = gateway_parsers(client)
    parse_interaction = parsers["INTERACTION_CREATE"]

    def message(data: Any) -> None:
        if client.user and int(data["author"]["id"]) != client.user.id:
            on_chat(int(data["channel_id"]))

    def interaction(data: Any) -> None:
        clicked = data.get("message")
        if clicked and not clicked.get("flags", 0) & EPHEMERAL:  # a private one may keep typed text
            data = data | {"message": clicked | {"components": []}}
        parse_interaction(data)

    parsers.update(
        MESSAGE_CREATE=message, MESSAGE_UPDATE=lambda _: None, INTERACTION_CREATE=interaction
    )
