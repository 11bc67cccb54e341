"""Tells the host and the server's role of a new lobby. The lobby does not depend on either."""

from weakref import WeakKeyDictionary

import discord
from cachetools import LRUCache

from bot.clock import Clock
from bot.delivery import places
from bot.delivery.click import Click
from bot.delivery.faults import best_effort
from bot.locales import catalog
from bot.screens import notices
from bot.tables.views import AnyView

ROLES_REMEMBERED = 1000
ROLE_PING_SECONDS = 600

# By clock, so that two bots in one process share nothing.
_pinged_at: WeakKeyDictionary[Clock, LRUCache[int, float]] = WeakKeyDictionary()


async def announce(click: Click, view: AnyView, role: int | None, clock: Clock) -> None:
    words = catalog(view.language)
    if view.channel != click.channel:  # a mention is what adds the host to the new thread
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(click.user)]
        await _send(
            click, view.channel, notices.lobby_open(view, None, click.user, words), mentions
        )
    if role and (channel := places.role_ping_channel(click)) and _take_turn(role, clock):
        mentions = discord.AllowedMentions.none()
        mentions.roles = [discord.Object(role)]
        if channel == view.channel:
            text = notices.lobby_open(view, role, None, words)
        else:
            text = notices.lobby_open_in_thread(view, role, words)
        await _send(click, channel, text, mentions)


def _take_turn(role: int, clock: Clock) -> bool:
    """False if it was pinged a short while ago, so that nobody can pester it."""
    pinged_at, now = _pinged_at.setdefault(clock, LRUCache(ROLES_REMEMBERED)), clock.monotonic()
    if role in pinged_at and now - pinged_at[role] < ROLE_PING_SECONDS:
        return False
    pinged_at[role] = now
    return True


async def _send(click: Click, channel: int, text: str, mentions: discord.AllowedMentions) -> None:
    async with best_effort("announce a lobby"):
        destination = click.interaction.client.get_partial_messageable(channel)
        await destination.send(text, allowed_mentions=mentions)
