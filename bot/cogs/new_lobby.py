"""Opening a lobby as the server wants it: where, with which options, and who is told."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.delivery import places
from bot.delivery.click import Click
from bot.delivery.faults import best_effort
from bot.locales import Words, catalog
from bot.screens import notices, parts
from bot.services import Services
from bot.storage import codec
from bot.storage.queries.servers import ServerSettings
from bot.tables import lobby, pausing
from bot.tables.types import Pace, Place, TableRefusal
from bot.tables.views import AnyView, Outcome, Refused, Update
from rules.game import AnyGame, Level
from rules.text import tidy


def usual_options(settings: ServerSettings, game: AnyGame) -> Any:
    return codec.build(settings.options.get(game.name, {}), game.options_type)


async def may_play_here(services: Services, click: Click, settings: ServerSettings) -> bool:
    if click.place.tokens_only:
        return await may_post(services, click)
    for reservation in services.reservations:
        if refusal := await reservation(click):
            await services.updates.panels.note(click, refusal)
            return False
    return await is_fit_for_games(services, click, settings)


async def may_post(services: Services, click: Click) -> bool:
    if not click.token.may_post:
        await services.updates.panels.note(click, parts.note(click.words("refused-forced-private")))
    return click.token.may_post


async def post(services: Services, click: Click, opened: Update) -> None:
    """One that Discord has made private after all is closed, so that it blocks nobody."""
    await services.updates.post_lobby(click, opened)
    if not click.token.may_post:
        await services.tables.change(opened.public.id, pausing.abandon)


async def is_fit_for_games(services: Services, click: Click, settings: ServerSettings) -> bool:
    settings = places.without_the_deleted(settings, click.interaction.guild)
    if not places.is_for_games(click.channel, click.interaction.channel, settings):
        refusal = notices.elsewhere(settings.channels, click.words)
    elif obstacle := await places.obstacle(click):
        refusal = parts.note(obstacle)
    else:
        return True
    await services.updates.panels.note(click, refusal)
    return False


async def open_lobby(
    services: Services, click: Click, game: AnyGame, pace: str | None, chosen: dict[str, Any]
) -> None:
    settings, updates = await services.settings(click), services.updates
    if pace and Pace(pace) not in click.place.paces:
        await updates.panels.note(click, parts.note(click.words("refused-slow-here")))
        return
    if not await may_play_here(services, click, settings):
        return
    if await services.tables.is_full(click.guild):  # known now, so that no thread is left empty
        await updates.accepted(click, Refused(TableRefusal.TOO_MANY_TABLES))
        return
    words = catalog(click.server_language(settings))
    title = words(f"{game.name}-title")
    wants_thread = settings.threads and isinstance(click.interaction.channel, discord.TextChannel)
    thread = await _thread(click, title, words) if wants_thread else None
    opened = await services.tables.open(
        game.name,
        click.guild,
        thread or click.channel,
        click.request,
        replace(usual_options(settings, game), **chosen),
        Pace(pace or settings.pace),
        Level(settings.level),
        words.language,
        then=lobby.fill_with_computers if click.place is Place.OWN_DM else None,
        place=click.place,
    )
    if left := _left_behind(opened):
        again = partial(open_lobby, services, game=game, pace=pace, chosen=chosen)
        await _offer_to_end(services, click, left, game.name, again)
        return
    if not (update := await updates.accepted(click, opened)):
        return
    if thread:
        await updates.deliver(update)  # now, since the reply links to it
        await click.send_private(parts.note(click.words("lobby-in-thread", thread=f"<#{thread}>")))
    else:
        await post(services, click, update)
        if wants_thread:
            await click.send_private(parts.note(click.words("lobby-no-thread")))
    view, heard_in = update.public, places.role_ping_channel(click)
    await updates.pings.announce_lobby(
        view,
        role=settings.role if heard_in else None,
        host=click.user if thread else None,
        parent=None if heard_in == view.channel else heard_in,
    )


async def open_rematch(services: Services, click: Click, table_id: int) -> None:
    settings, tables = await services.settings(click), services.tables
    # Somebody who could not post the lobby may still join it.
    only_joins = not click.token.may_post and await tables.store.rematch_of(table_id)
    if not (only_joins or await may_play_here(services, click, settings)):
        return
    opened = await tables.rematch(
        table_id, click.request, click.server_language(settings), click.place
    )
    if (left := _left_behind(opened)) and (remains := await tables.remains_of(table_id)):
        again = partial(open_rematch, services, table_id=table_id)
        await _offer_to_end(services, click, left, remains[0], again)
    elif update := await services.updates.accepted(click, opened):
        if update.public.id == click.request.id:
            await post(services, click, update)
        else:
            await services.updates.answer(click, update, with_panel=True)


async def _offer_to_end(
    services: Services,
    click: Click,
    left: AnyView,
    game: str,
    again: Callable[[Click], Awaitable[None]],
) -> None:
    """In place of the usual refusal, which would show that table and so start its clock."""
    services.held_starts[click.request.id] = again
    offer = notices.left_behind(left, game, click.words, click.request.id)
    await services.updates.panels.note(click, offer)


def _left_behind(opened: Outcome) -> AnyView | None:
    """The table that is in the way, if it may be one that nobody will come back to."""
    match opened:
        case Refused(TableRefusal.CHANNEL_BUSY, view) if view and view.place.tokens_only:
            return view if view.paused or view.deserted or view.place is Place.OWN_DM else None
    return None


async def _thread(click: Click, title: str, words: Words) -> int | None:
    channel = click.interaction.channel
    if not places.missing_for_threads(click):
        assert isinstance(channel, discord.TextChannel)
        name = words("lobby-thread-name", title=title, host=tidy(click.request.name))
        async with best_effort("open a thread"):
            return (await places.open_thread(channel, name)).id
    return None
