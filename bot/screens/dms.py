"""Direct messages."""

from dataclasses import dataclass

import discord
from discord import ui

from bot.locales import Words
from bot.screens.game import GameScreens
from bot.screens.parts import GREEN, full_size, lines, link_to, small
from bot.screens.text import escape
from bot.tables.types import DmKind
from bot.tables.views import AnyView
from rules.text import tidy


@dataclass(frozen=True, slots=True)
class Dm:
    text: str  # what a notification shows, so it is the same for everyone
    embeds: list[discord.Embed]
    link: ui.View


def sends_secrets(game: GameScreens) -> bool:
    return type(game).secret is not GameScreens.secret


def dm(
    kind: DmKind,
    view: AnyView,
    game: GameScreens,
    server: str | None,
    message_id: int | None,
    words: Words,
) -> Dm | None:
    """None if the game has moved on, and there is no longer anything to say."""
    secret = game.secret(view, words)
    if not (secret or (kind is DmKind.NUDGE and view.seat in view.awaited)):
        return None
    text = words(
        f"letter-{kind}-elsewhere" if view.place.tokens_only else f"letter-{kind}",
        title=words(f"{view.game}-title"),
        server=escape(tidy(server)) if server else words("letter-some-server"),
        channel=f"<#{view.channel}>",
    )
    turn_off = words("letter-turn-off-elsewhere" if view.place.tokens_only else "letter-turn-off")
    url = link_to(view.guild, view.channel, message_id)
    link = ui.View(timeout=None).add_item(ui.Button(label=words("button-table"), url=url))
    link.stop()
    # Not every client draws small print in an embed. Some show its mark instead.
    embeds = [discord.Embed(description=full_size(secret), colour=GREEN)] if secret else []
    return Dm(lines(text, small(turn_off)), embeds, link)
