"""Private messages under the table: one panel and one note a player, never a pile."""

from dataclasses import dataclass

from cachetools import LRUCache

from bot.clock import Clock
from bot.delivery.click import Click
from bot.delivery.faults import best_effort
from bot.delivery.tokens import Handle, Token
from bot.screens.parts import Screen

PLAYERS_REMEMBERED = 5000


@dataclass(slots=True)
class _Desk:
    token: Token  # of their latest click
    panel: Handle | None = None
    note: Handle | None = None


class Panels:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._desks: LRUCache[tuple[int, int], _Desk] = LRUCache(PLAYERS_REMEMBERED)

    def remember(self, click: Click) -> None:
        if click.can_follow_up:
            self._desk(click)

    async def show(self, click: Click, screen: Screen) -> None:
        await self._replace_panel(self._desk(click), await click.rewhisper(screen))

    async def note(self, click: Click, screen: Screen, *, in_place: bool = False) -> None:
        """A refusal leaves the panel alone: a double click must not wipe what the first brought."""
        desk = self._desk(click)
        if new := await (click.rewhisper(screen) if in_place else click.whisper(screen)):
            old, desk.note = desk.note, new
            if old and old.message_id != new.message_id:
                await self._delete(old)

    async def tell(self, channel: int, user: int, screen: Screen) -> None:
        """Reach someone who did not click. Without a live token, their panel button has it."""
        desk = self._desks.get((channel, user))
        if desk and desk.token.is_live(self._clock):
            async with best_effort("send a private message"):
                await self._replace_panel(desk, await desk.token.follow_up(screen, private=True))

    async def clear(self, channel: int, user: int) -> None:
        if desk := self._desks.get((channel, user)):
            old, desk.panel = desk.panel, None
            await self._delete(old)

    def _desk(self, click: Click) -> _Desk:
        desk = self._desks.get((click.channel, click.user)) or _Desk(click.token)
        desk.token = click.token
        self._desks[click.channel, click.user] = desk
        return desk

    async def _replace_panel(self, desk: _Desk, new: Handle | None) -> None:
        if new is None:
            return
        outdated = (desk.panel, desk.note)
        desk.panel, desk.note = new, None
        for old in outdated:
            if old and old.message_id != new.message_id:
                await self._delete(old)

    async def _delete(self, whisper: Handle | None) -> None:
        if whisper and whisper.token.is_live(self._clock):
            await whisper.delete()
