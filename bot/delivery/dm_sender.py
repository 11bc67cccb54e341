"""Sends the DMs in the outbox, at least once each. The table never hears of one that fails."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from math import inf

import discord
from cachetools import TTLCache

from bot.clock import Clock, Tasks
from bot.delivery import channels
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.delivery.tokens import NO_MENTIONS
from bot.locales import Words, catalog
from bot.screens.dms import Dm, dm
from bot.screens.game import GameScreens
from bot.storage.errors import StorageError
from bot.storage.queries.messages import MessageStore
from bot.storage.queries.outbox import DmRow, Outbox
from bot.storage.queries.preferences import Nudge, Preferences
from bot.tables.service import Tables
from bot.tables.types import DmKind, Place
from bot.tables.views import AnyView

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 20, 60)
NO_SHARED_SERVER = 50278
STRANGERS_REMEMBERED, STRANGER_SECONDS = 5000, 30 * 60
# DM channels to open at once, and then in a second. Discord refuses a bot that opens them too
# fast, but gives no number. The tables of a crowd get less, so that others need not wait for them.
OPENINGS, OPENINGS_FOR_CROWDS = (16, 2.0), (8, 1.5)


class _Turns:
    """By the bot's clock, which a simulator can drive."""

    def __init__(self, clock: Clock, at_once: int, a_second: float) -> None:
        self._clock = clock
        self._gap = 1 / a_second
        self._head_start = at_once * self._gap
        self._rested_at = -inf

    async def wait(self) -> None:
        now = self._clock.monotonic()
        self._rested_at = max(self._rested_at, now) + self._gap
        if (seconds := self._rested_at - self._head_start - now) > 0:
            await self._clock.sleep(seconds)


class DmSender:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        outbox: Outbox,
        messages: MessageStore,
        screens: Mapping[str, GameScreens],
        clock: Clock,
        tasks: Tasks,
        preferences: Preferences,
    ) -> None:
        self._client = client
        self._tables = tables
        self._outbox = outbox
        self._messages = messages
        self._screens = screens
        self._clock = clock
        self._tasks = tasks
        self._preferences = preferences
        self._sending: set[DmRow] = set()
        self._opening: dict[int, set[int]] = {}  # by user, the tables with more to send them
        # Not tried again each round, since Discord bans a bot that earns too many refusals.
        self._strangers: TTLCache[int, None] = TTLCache(
            STRANGERS_REMEMBERED, STRANGER_SECONDS, timer=clock.monotonic
        )
        self._openings = _Turns(clock, *OPENINGS)
        self._openings_for_crowds = _Turns(clock, *OPENINGS_FOR_CROWDS)

    def send_owed(self, table_id: int) -> None:
        self._tasks.spawn(self._send_all(table_id))

    async def nudge(self, view: AnyView, users: list[int]) -> None:
        if users:
            kind = DmKind.NUDGE.value
            await self._outbox.owe([DmRow(view.id, u, kind, view.version, 0) for u in users])
            self.send_owed(view.id)

    def tell(
        self, user_id: int, language: str | None, write: Callable[[Words], str], occasion: str
    ) -> None:
        """A DM that is not about a table. It is tried once, so the news must be elsewhere too."""
        self._tasks.spawn(self._tell(user_id, language, write, occasion))

    async def _tell(
        self, user_id: int, language: str | None, write: Callable[[Words], str], occasion: str
    ) -> None:
        try:
            preference = await self._preferences.stored(user_id)
            if not preference.dms:
                return
            channel_id = await self._outbox.dm_channel(user_id) or await self._open(user_id)
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._client.get_partial_messageable(channel_id).send(
                    write(catalog(preference.language or language)),
                    allowed_mentions=NO_MENTIONS,
                    nonce=channels.nonce(occasion),
                )
        except FAILURES as error:
            diagnose(error, "send a DM")
        except StorageError as error:
            log.warning("Could not send a DM: %s", error)

    async def _send_all(self, table_id: int) -> None:
        for pause in (*RETRY_SECONDS, None):
            try:
                owed = await self._outbox.owed(table_id)
                if all([await self._send_once(row, last_try=pause is None) for row in owed]):
                    return
            except StorageError as error:
                log.warning("Could not use table %d's outbox: %s", table_id, error)
            await self._clock.sleep(pause or 0)

    async def _send_once(self, row: DmRow, *, last_try: bool) -> bool:
        """False if the DM is still owed."""
        if row in self._sending:
            return True
        if row.user_id in self._opening:  # or each round would take another place in the queue
            self._opening[row.user_id].add(row.table_id)
            return True
        self._sending.add(row)
        try:
            try:
                await self._send(row)
            except FAILURES as error:
                if isinstance(error, discord.HTTPException) and error.code == NO_SHARED_SERVER:
                    self._strangers[row.user_id] = None
                if diagnose(error, "send a DM") is Fault.PASSING and not last_try:
                    return False
            await self._outbox.mark_sent(row)
            return True
        finally:
            self._sending.discard(row)

    async def _send(self, row: DmRow) -> None:
        channel_id = await self._outbox.dm_channel(row.user_id) or await self._open_for(row)
        if not (channel_id and (written := await self._write(row))):
            return
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._client.get_partial_messageable(channel_id).send(
                written.text,
                embeds=written.embeds,
                view=written.link,
                allowed_mentions=NO_MENTIONS,
                nonce=channels.nonce(repr(row)),
            )

    async def _write(self, row: DmRow) -> Dm | None:
        """None also if it has been sent meanwhile, or a later one would say the same."""
        owed = await self._outbox.owed(row.table_id)
        if [r for r in owed if (r.user_id, r.kind) == (row.user_id, row.kind)][-1:] != [row]:
            return None
        preference = await self._preferences.stored(row.user_id)
        if not preference.dms or (row.kind == DmKind.NUDGE and preference.nudge is Nudge.OFF):
            return None
        view = await self._tables.look(row.table_id, row.user_id)
        if view is None or view.seat is None or not view.status.is_open:
            return None
        if view.place is Place.OWN_DM:  # it would only push their table up the screen
            return None
        if view.place.tokens_only and row.user_id in self._strangers:
            return None
        if not view.place.tokens_only and self._client.get_guild(view.guild) is None:
            await asyncio.wait_for(self._client.wait_until_ready(), PATIENCE_SECONDS)
        guild = self._client.get_guild(view.guild)
        placement = await self._messages.placement(view.id)
        return dm(
            DmKind(row.kind),
            view,
            self._screens[view.game],
            guild.name if guild else None,
            placement.message_id,
            catalog(preference.language or view.own_language),
        )

    async def _open_for(self, row: DmRow) -> int | None:
        """None if there is nothing to send. It holds no view, since the queue can be long."""
        if not await self._write(row):
            return None
        self._opening.setdefault(row.user_id, set())
        try:
            return await self._open(row.user_id, in_a_crowd=await self._is_in_a_crowd(row))
        finally:
            for table_id in self._opening.pop(row.user_id, ()):
                self.send_owed(table_id)

    async def _is_in_a_crowd(self, row: DmRow) -> bool:
        view = await self._tables.look(row.table_id)
        return bool(view and view.part_of)

    async def _open(self, user_id: int, *, in_a_crowd: bool = False) -> int:
        """The wait depends on nothing but who came first, so it tells no secret."""
        if in_a_crowd:
            await self._openings_for_crowds.wait()
        await self._openings.wait()
        async with asyncio.timeout(PATIENCE_SECONDS):
            channel_id = (await self._client.create_dm(discord.Object(user_id))).id
        await self._outbox.keep_dm_channel(user_id, channel_id)
        return channel_id
