"""Keeps a night's one public message up to date. Only the latest is ever sent."""

import asyncio
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import channels
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.delivery.tokens import NO_MENTIONS
from bot.locales import catalog
from bot.nights import course, unsaved
from bot.nights.model import Board, Night
from bot.nights.screens.board import GOLD, board
from bot.nights.service import Nights
from bot.nights.workers import RETRY_SECONDS, Workers
from bot.screens.dms import sends_secrets
from bot.screens.parts import Screen
from bot.services import Services

REJECTIONS = 3  # of a screen, before it is given up


class BoardMessages:
    def __init__(self, client: discord.Client, services: Services, nights: Nights) -> None:
        self._client = client
        self._nights = nights
        self._clock = services.clock
        self._screens = services.screens
        self.refresh = Workers(self._show, services.clock, services.tasks).wake
        # What is up, or what Discord has refused for good: the message, and its screen's hash.
        self._settled: dict[int, tuple[Board, int]] = {}
        self._rejections: dict[int, int] = {}  # in a row
        self.in_doubt: set[int] = set()  # nights whose next message may be up already

    def is_up_to_date(self, night: Night) -> bool:
        return self._settled.get(night.id) == (night.board, self._draw(night).fingerprint)

    def sends_dms(self, night: Night) -> bool:
        return any(sends_secrets(self._screens[game]) for game in night.plan.games)

    async def _show(self, night_id: int) -> float | None:
        night = await self._nights.look(night_id)
        if night is None or night.is_retired:
            self._settled.pop(night_id, None)
            self.in_doubt.discard(night_id)
            return None
        screen = self._draw(night)
        last, wanted = self._settled.get(night_id), (night.board, screen.fingerprint)
        if last == wanted:
            return None
        self._settled.pop(night_id, None)
        is_shown = last is not None and (last[0].message, last[1]) == (
            night.board.message,
            wanted[1],
        )
        fault = await self._attempt(night, screen, is_shown=is_shown)
        if fault in (Fault.BARRED, Fault.REJECTED) and screen.pictures:
            fault = await self._attempt(night, screen.without_pictures(), is_shown=False)
        if fault is Fault.PASSING:
            self.in_doubt.add(night_id)
            return RETRY_SECONDS
        self.in_doubt.discard(night_id)
        rejections = self._rejections.pop(night_id, 0) + 1
        if fault is Fault.REJECTED and rejections < REJECTIONS:  # no later change redraws an ending
            self._rejections[night_id] = rejections
            return RETRY_SECONDS
        if fault in (Fault.MESSAGE_GONE, Fault.UNEDITABLE):
            await self._nights.change(night_id, course.move_board)
        else:
            self._settled.setdefault(night_id, wanted)
        return None

    async def _attempt(self, night: Night, screen: Screen, *, is_shown: bool) -> Fault | None:
        channel, board = self._client.get_partial_messageable(night.channel), night.board
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                if board.replaced:
                    await self._delete_replaced(night, channel.get_partial_message(board.replaced))
                if board.message is None or board.must_move:
                    await self._post(night, screen, channel)
                elif not is_shown:
                    await channel.get_partial_message(board.message).edit(
                        view=screen,
                        attachments=await screen.uploads(),
                        allowed_mentions=NO_MENTIONS,
                    )
        except FAILURES as error:
            return diagnose(error, f"show night {night.id}")
        return None

    async def _post(
        self, night: Night, screen: Screen, channel: discord.PartialMessageable
    ) -> None:
        """With the same nonce, a second try gets the first try's message, and its older screen."""
        if night.id in self.in_doubt and (
            found := await unsaved.find(
                self._client, night.channel, night.id, after=night.board.message or 0, accent=GOLD
            )
        ):
            await self._nights.change(night.id, partial(_placed, message=found))
            return
        files, sent_at = await screen.uploads(), self._clock.now()
        nonce = channels.nonce(f"{night.id}/board/{night.board.message}")
        posted = await channel.send(
            view=screen, files=files, nonce=nonce, allowed_mentions=NO_MENTIONS
        )
        await self._nights.change(night.id, partial(_placed, message=posted.id))
        if posted.created_at.timestamp() >= sent_at - 0.01:
            self._settled[night.id] = Board(posted.id), self._draw(night).fingerprint

    async def _delete_replaced(self, night: Night, message: discord.PartialMessage) -> None:
        try:
            await message.delete()
        except discord.HTTPException as error:
            if diagnose(error, "delete a message") is Fault.PASSING:
                raise
        await self._nights.change(night.id, _cleared)

    def _draw(self, night: Night) -> Screen:
        estimate, words = self._nights.estimate(night), catalog(night.language)
        return board(night, estimate, words, sends_dms=self.sends_dms(night))


def _placed(night: Night, now: float, message: int) -> Night:
    old = night.board
    return replace(
        night, board=replace(old, message=message, must_move=False, replaced=old.message)
    )


def _cleared(night: Night, now: float) -> Night:
    return replace(night, board=replace(night.board, replaced=None))
