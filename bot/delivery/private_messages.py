"""One person's private messages in a channel, and the requests that change them."""

import asyncio
from dataclasses import dataclass, field

from bot.clock import Clock
from bot.delivery.faults import FAILURES, Fault, diagnose
from bot.delivery.pages import Page
from bot.delivery.tokens import EditHandle, Token
from bot.locales import Words
from bot.screens.parts import Screen

EDIT_SECONDS = 3  # short, since the player's next click waits for it


@dataclass(slots=True)
class PrivateMessage:
    handle: EditHandle
    shown: int | None  # a hash of the screen that is known to be up
    table: int | None = None  # whose commits it follows
    version: int = 0  # of the latest view that it was drawn from
    page: Page | None = None
    is_over: bool = False  # its table is, so it will never change again

    async def edit(self, screen: Screen) -> Fault | None:
        if screen.fingerprint == self.shown:
            return None
        self.shown = None
        try:
            async with asyncio.timeout(EDIT_SECONDS):
                await self.handle.edit(screen)
        except FAILURES as error:
            return diagnose(error, "redraw a private message")
        self.shown = screen.fingerprint
        return None


@dataclass(slots=True)
class Reader:
    """They have one panel and one note, never a pile. Whoever writes to either holds the lock."""

    channel: int
    user: int
    token: Token  # of their latest click, like the words
    words: Words
    panel: PrivateMessage | None = None
    note: PrivateMessage | None = None
    answered: Token | None = None  # of their latest click that can follow up
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def messages(self) -> list[PrivateMessage]:
        return [message for message in (self.panel, self.note) if message]

    def forget(self, message: PrivateMessage) -> None:
        self.panel = None if self.panel is message else self.panel
        self.note = None if self.note is message else self.note

    async def delete(self, message: PrivateMessage | None, clock: Clock) -> None:
        if message:
            self.forget(message)
            if message.handle.token.is_live(clock):
                await message.handle.delete()


def is_same(message: PrivateMessage | None, message_id: int | None) -> bool:
    return message is not None and message.handle.message_id == message_id
