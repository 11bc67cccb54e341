"""Tries in one channel each request that games rely on, and removes what it posted.

What the permissions already rule out is not tried, since Discord bans an address for many 403s.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.delivery import places
from bot.delivery.click import Click
from bot.delivery.faults import FAILURES, best_effort, diagnose
from bot.delivery.tokens import NO_MENTIONS, EditHandle
from bot.screens import check, notices, parts
from bot.screens.check import Finding, Step, Verdict

STEP_SECONDS = 10
MESSAGES_SEARCHED = 20
DMS_CLOSED = (50007, 50278)
TOO_MANY_THREADS = (160006, 160007)
DMS_TOO_FAST = 40003
TOKEN_DEAD = (10015, 50027)
ALREADY_GONE = (10003, 10008)

# Discord does not document that these work, so the bot has another way to do each.
UNDOCUMENTED = (Step.EDIT_REPLY, Step.ADD_PICTURE, Step.LATE_REPLY)
OPTIONAL = (*UNDOCUMENTED, Step.PICTURE, Step.THREAD, Step.DM)


class ChannelCheck:
    def __init__(self, click: Click) -> None:
        self._click = click
        self._words = click.words
        self._client = click.interaction.client
        self._may = click.interaction.app_permissions
        self._channel = self._client.get_partial_messageable(click.channel)
        self._findings: dict[Step, Finding] = {}
        self._left: list[str] = []
        self._refused_with: dict[Step, int] = {}

    async def run(self, role: int | None, *, may_dm: bool) -> None:
        if not await self._click.send_private(parts.note(self._words("check-running"))):
            return  # no report could follow
        if obstacle := await places.obstacle(self._click):
            self._findings[Step.POST] = Finding(Verdict.FAILS, obstacle)
        elif await self._post_and_edit():
            await self._reply_and_edit()
            await self._picture()
            await self._thread()
            self._role(role)
            self._event()
        if may_dm:
            await self._dm()
        else:
            self._findings[Step.DM] = Finding(Verdict.UNKNOWN, self._words("check-dms-off"))
        await self._report()

    async def _post_and_edit(self) -> bool:
        posted = None
        async with self._trying(Step.POST):
            posted = await self._post(self._channel)
        if posted:
            async with self._trying(Step.EDIT):
                await self._edit(posted.id)
            await self._delete(posted.delete)
        return posted is not None

    async def _reply_and_edit(self) -> None:
        reply: EditHandle | None = None
        async with self._trying(Step.REPLY):
            reply = await self._click.token.follow_up(check.sample(self._words), private=False)
        if not reply or not (message_id := reply.message_id):
            return
        async with self._trying(Step.EDIT_BY_TOKEN):
            await reply.edit(check.sample(self._words, edited=True))
        if self._works(Step.EDIT):
            async with self._trying(Step.EDIT_REPLY):
                await self._edit(message_id)
        if self._works(Step.EDIT_BY_TOKEN) and self._may.attach_files:
            async with self._trying(Step.ADD_PICTURE):
                await reply.edit(check.sample(self._words, picture=True))
        await self._delete(
            lambda: self._click.interaction.followup.delete_message(message_id),
            self._channel.get_partial_message(message_id).delete,
        )

    async def _picture(self) -> None:
        if not self._may.attach_files:
            self._lacks(Step.PICTURE, ["attach_files"])
            return
        posted = None
        async with self._trying(Step.PICTURE):
            posted = await self._post(self._channel, picture=True)
        if posted:
            await self._delete(posted.delete)

    async def _thread(self) -> None:
        channel, thread, posted = self._click.interaction.channel, None, None
        if not isinstance(channel, discord.TextChannel):
            return
        if missing := places.missing_for_threads(self._click):
            self._lacks(Step.THREAD, missing)
            return
        async with self._trying(Step.THREAD):
            thread = await places.open_thread(channel, self._words("check-thread-name"))
            posted = await self._post(thread)
        if posted:
            await self._delete(posted.delete)
        if thread:
            await self._close(thread)

    async def _close(self, thread: discord.Thread) -> None:
        """Deleting takes Manage Threads, but whoever opened a thread may archive it."""
        if not (self._may.manage_threads and await _is_gone(thread.delete)):
            left = "check-left-thread-open"
            async with best_effort("archive a thread"):
                await thread.edit(archived=True)
                left = "check-left-thread"
            self._left.append(self._words(left, thread=thread.mention))
        if not (self._may.read_message_history and await _is_gone(partial(self._unlist, thread))):
            self._left.append(self._words("check-left-notice"))

    async def _unlist(self, thread: discord.Thread) -> None:
        """Delete the line in which Discord says that the bot started this thread."""
        since = discord.Object(thread.id - 1)
        async for message in self._channel.history(after=since, limit=MESSAGES_SEARCHED):
            is_notice = message.type is discord.MessageType.thread_created
            if is_notice and message.author == self._client.user and message.content == thread.name:
                await message.delete()

    def _role(self, role_id: int | None) -> None:
        """Judged from the permissions, since trying it would ping everyone in the role."""
        if not role_id or not (guild := self._click.interaction.guild):
            return
        role, channel_id = guild.get_role(role_id), places.role_ping_channel(self._click)
        channel = guild.get_channel(channel_id or 0)
        if role is None:
            advice = self._words("check-role-gone")
        elif channel is None:
            advice = self._words("check-role-nowhere")
        elif not (role.mentionable or channel.permissions_for(guild.me).mention_everyone):
            advice = self._words("check-role-unmentionable")
        else:
            advice = None
        self._findings[Step.ROLE] = Finding(Verdict.OPTIONAL if advice else Verdict.WORKS, advice)

    def _event(self) -> None:
        """Judged from the permissions, since everyone would see a test event."""
        if guild := self._click.interaction.guild:
            if places.may_create_events(guild):
                self._findings[Step.EVENT] = Finding(Verdict.WORKS)
            else:
                self._lacks(Step.EVENT, ["create_events"])

    async def _dm(self) -> None:
        posted = None
        async with self._trying(Step.DM):
            channel = await self._client.create_dm(discord.Object(self._click.user))
            posted = await channel.send(self._words("check-sample"), silent=True)
        if posted:
            await self._delete(posted.delete)

    async def _report(self) -> None:
        """It is sent before the last step, which may end the token, and edited after it."""
        click, late = self._click, None
        self._findings[Step.LATE_REPLY] = Finding(Verdict.UNKNOWN, self._words("check-pending"))
        if not (report := await click.send_private(self._screen())):
            # The first answer is then the only place for it, and cannot be deleted.
            del self._findings[Step.LATE_REPLY]
            async with best_effort("report a check"):
                await EditHandle(click.token, None, is_original=True).edit(self._screen())
            return
        if await _is_gone(click.interaction.delete_original_response):
            async with self._trying(Step.LATE_REPLY):
                late = await click.token.follow_up(check.sample(self._words), private=True)
        else:
            self._findings[Step.LATE_REPLY] = Finding(Verdict.UNKNOWN, self._words("check-again"))
        if late:
            await late.delete()
        if self._refused_with.get(Step.LATE_REPLY) not in TOKEN_DEAD:
            async with best_effort("report a check"):
                await report.edit(self._screen())

    def _screen(self) -> parts.Screen:
        return check.report(self._findings, list(dict.fromkeys(self._left)), self._words)

    @asynccontextmanager
    async def _trying(self, step: Step) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(STEP_SECONDS):
                yield
        except FAILURES as error:
            diagnose(error, f"check {step}")
            self._refused_with[step] = getattr(error, "code", 0)
            self._findings[step] = self._explained(step, error)
        else:
            self._findings[step] = Finding(Verdict.WORKS)

    def _explained(self, step: Step, error: BaseException) -> Finding:
        words = self._words
        if (
            not isinstance(error, discord.HTTPException)
            or error.status >= 500
            or error.status == 429
            or error.code == DMS_TOO_FAST
        ):
            return Finding(Verdict.UNKNOWN, words("check-again"))
        if step in UNDOCUMENTED:
            advice = words("check-fallback")
        elif error.code in DMS_CLOSED:
            advice = words("check-dms-closed")
        elif error.code in TOO_MANY_THREADS:
            advice = words("check-too-many-threads")
        else:
            advice = words("check-refused", code=str(error.code or error.status))
        return Finding(Verdict.OPTIONAL if step in OPTIONAL else Verdict.FAILS, advice)

    def _works(self, step: Step) -> bool:
        return self._findings[step].verdict is Verdict.WORKS

    def _lacks(self, step: Step, permissions: list[str]) -> None:
        named = notices.permission_names(permissions, self._words)
        advice = self._words(f"check-lacks-{step}", permissions=named)
        self._findings[step] = Finding(Verdict.OPTIONAL, advice)

    async def _post(
        self, channel: discord.abc.Messageable, *, picture: bool = False
    ) -> discord.Message:
        screen = check.sample(self._words, picture=picture)
        return await channel.send(
            view=screen, files=await screen.uploads(), allowed_mentions=NO_MENTIONS, silent=True
        )

    async def _edit(self, message_id: int) -> None:
        await self._channel.get_partial_message(message_id).edit(
            view=check.sample(self._words, edited=True), allowed_mentions=NO_MENTIONS
        )

    async def _delete(self, *ways: Callable[[], Awaitable[None]]) -> None:
        for delete in ways:
            if await _is_gone(delete):
                return
        self._left.append(self._words("check-left-message"))


async def _is_gone(delete: Callable[[], Awaitable[None]]) -> bool:
    async with best_effort("clean up after a check"):
        try:
            await delete()
        except discord.NotFound as error:
            if error.code not in ALREADY_GONE:
                raise
        return True
    return False
