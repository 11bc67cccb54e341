"""Private messages under the table: one panel and one note a player, never a pile."""

from dataclasses import dataclass

from cachetools import LRUCache, TTLCache

from bot.clock import Clock
from bot.delivery.click import Click
from bot.delivery.faults import PATIENCE_SECONDS, best_effort
from bot.delivery.tokens import EditHandle, Token
from bot.screens.parts import Screen

PLAYERS_REMEMBERED = 5000
# Discord allows about 30 follow-ups a minute in a channel. One that takes longer than this is
# taken to be waiting for that limit, and for a while panels there are edited where they are.
FOLLOW_UP_SECONDS = 3
LIMITED_SECONDS, CHANNELS_REMEMBERED = 60, 1000


@dataclass(slots=True)
class _Player:
    token: Token  # of their latest click
    panel: EditHandle | None = None
    note: EditHandle | None = None


class Panels:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._players: LRUCache[tuple[int, int], _Player] = LRUCache(PLAYERS_REMEMBERED)
        self._limited: TTLCache[int, None] = TTLCache(
            CHANNELS_REMEMBERED, LIMITED_SECONDS, timer=clock.monotonic
        )

    def remember(self, click: Click) -> None:
        if click.can_follow_up:
            self._player(click)

    async def show(self, click: Click, screen: Screen) -> None:
        player = self._player(click)
        if click.needs_follow_up:
            await self._send(click.channel, player, screen)
        else:
            await self._replace_panel(player, await click.show_private(screen))

    async def note(self, click: Click, screen: Screen, *, in_place: bool = False) -> None:
        """A refusal leaves the panel alone: a double click must not wipe what the first brought."""
        player = self._player(click)
        if new := await (click.show_private(screen) if in_place else click.send_private(screen)):
            old, player.note = player.note, new
            if old and old.message_id != new.message_id:
                await self._delete(old)

    async def tell(self, channel: int, user: int, screen: Screen) -> None:
        """Reach someone who did not click. Without a live token, their panel button has it."""
        if player := self._players.get((channel, user)):
            await self._send(channel, player, screen)

    async def clear(self, channel: int, user: int) -> None:
        if player := self._players.get((channel, user)):
            old, player.panel = player.panel, None
            await self._delete(old)

    def _player(self, click: Click) -> _Player:
        player = self._players.get((click.channel, click.user)) or _Player(click.token)
        player.token = click.token
        self._players[click.channel, click.user] = player
        return player

    async def _send(self, channel: int, player: _Player, screen: Screen) -> None:
        """As a new message under the table, or failing that, in place of their last panel."""
        old = player.panel if player.panel and player.panel.token.is_live(self._clock) else None
        new = None
        if player.token.is_live(self._clock) and not (old and channel in self._limited):
            seconds = FOLLOW_UP_SECONDS if old else PATIENCE_SECONDS
            async with best_effort("send a private message", seconds):
                new = await player.token.follow_up(screen, private=True)
            if new is None:
                self._limited[channel] = None
        if new:
            await self._replace_panel(player, new)
        elif old:
            async with best_effort("redraw a private message"):
                await old.edit(screen)
                return
            if player.panel is old:  # dismissed, most likely, so the next must be a new one
                player.panel = None

    async def _replace_panel(self, player: _Player, new: EditHandle | None) -> None:
        if new is None:
            return
        outdated = (player.panel, player.note)
        player.panel, player.note = new, None
        for old in outdated:
            if old and old.message_id != new.message_id:
                await self._delete(old)

    async def _delete(self, private: EditHandle | None) -> None:
        if private and private.token.is_live(self._clock):
            await private.delete()
