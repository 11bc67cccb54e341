"""Opening a lobby as the server wants it: where, with which options, and who is told."""

from dataclasses import replace
from typing import Any

import discord

from bot.cogs.services import Services
from bot.delivery.click import Click
from bot.delivery.faults import best_effort
from bot.locales import Words, catalog
from bot.screens import notices, parts
from bot.storage import codec
from bot.storage.servers import House
from bot.tables.terms import Pace, TableRefusal
from bot.tables.views import Refused
from rules.game import AnyGame, Level
from rules.text import tidy


def usual_options(house: House, game: AnyGame) -> Any:
    return codec.build(house.options.get(game.name, {}), game.options_type)


async def may_play_here(services: Services, click: Click, house: House) -> bool:
    here = {click.channel, getattr(click.interaction.channel, "parent_id", None)}
    if house.channels and here.isdisjoint(house.channels):
        refusal = notices.elsewhere(house.channels, click.words)
    elif missing := click.missing_permissions:
        refusal = notices.lacking(missing, click.words)
    else:
        return True
    await services.courier.panels.note(click, refusal)
    return False


async def open_lobby(
    services: Services, click: Click, game: AnyGame, pace: str | None, chosen: dict[str, Any]
) -> None:
    house, courier = await services.servers.house(click.guild), services.courier
    if not await may_play_here(services, click, house):
        return
    if await services.tables.is_full(click.guild):  # known now, so that no thread is left empty
        await courier.accepted(click, Refused(TableRefusal.TOO_MANY_TABLES))
        return
    words = catalog(click.table_language(house))
    title = words(f"{game.name}-title")
    wants_thread = house.threads and isinstance(click.interaction.channel, discord.TextChannel)
    thread = await _thread(click, title, words) if wants_thread else None
    opened = await services.tables.open(
        game.name,
        click.guild,
        thread or click.channel,
        click.request,
        replace(usual_options(house, game), **chosen),
        Pace(pace or house.pace),
        Level(house.level),
        words.language,
    )
    if not (update := await courier.accepted(click, opened)):
        return
    if thread:
        await courier.painter.show(update.public)
        await click.whisper(parts.note(click.words("lobby-in-thread", thread=f"<#{thread}>")))
    else:
        await courier.painter.show_afresh(update.public, click)
        if wants_thread:
            await click.whisper(parts.note(click.words("lobby-no-thread")))
    host = click.user if thread else None  # a mention is what adds them to the thread
    await courier.pings.announce(
        update.public, house.role, host, courier.painter.pen(update.public.id)
    )


async def _thread(click: Click, title: str, words: Words) -> int | None:
    may, channel = click.interaction.app_permissions, click.interaction.channel
    if may.create_public_threads and may.send_messages_in_threads:
        assert isinstance(channel, discord.TextChannel)
        name = words("lobby-thread-name", title=title, host=tidy(click.request.name))
        async with best_effort("open a thread"):
            kind = discord.ChannelType.public_thread
            return (await channel.create_thread(name=name, type=kind)).id
    return None
