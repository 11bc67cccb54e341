"""Makes the bot's images into application emoji. Until it has them all, screens use text."""

import asyncio
from contextlib import suppress
from itertools import chain, repeat

import discord

from bot.clock import Clock, Tasks
from bot.delivery.faults import FAILURES, PATIENCE_SECONDS, Fault, diagnose
from bot.screens import emoji, images

START_WAIT_SECONDS = 3
FIRST_PAUSES = (2, 10, 30, 60, 300)
LATER_PAUSE = 3600


class EmojiUpload:
    """Of several processes one `uploads`, and the others look until it has finished."""

    def __init__(self, client: discord.Client, clock: Clock, *, uploads: bool) -> None:
        self._client, self._clock, self._uploads = client, clock, uploads
        self._tried = asyncio.Event()

    async def start(self, tasks: Tasks) -> None:
        """Waits briefly for the first try, so that the tables redrawn at a start have cards."""
        tasks.spawn(self._keep_trying())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._tried.wait(), START_WAIT_SECONDS)

    async def _keep_trying(self) -> None:
        for pause in chain(FIRST_PAUSES, repeat(LATER_PAUSE)):
            try:
                if await self._try():
                    return
            except FAILURES as error:
                fault = diagnose(error, "set up the emoji, so cards are shown as text")
                if fault in (Fault.BARRED, Fault.BOT_TOKEN_DEAD):
                    return
            finally:
                self._tried.set()
            await self._clock.sleep(pause)

    async def _try(self) -> bool:
        async with asyncio.timeout(PATIENCE_SECONDS):
            listed = {each.name: each for each in await self._client.fetch_application_emojis()}
        found = {}
        for name in images.NAMES:
            uploaded = listed.get(images.emoji_name(name))
            if uploaded is None and not self._uploads:
                return False
            uploaded = uploaded or await self._upload(name)
            found[name] = discord.PartialEmoji(name=uploaded.name, id=uploaded.id)
        emoji.use(found)
        return True

    async def _upload(self, name: str) -> discord.Emoji:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await self._client.create_application_emoji(
                name=images.emoji_name(name), image=images.png(name)
            )
