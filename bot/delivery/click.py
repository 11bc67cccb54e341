"""One interaction. Only this class knows whether a reply is its response or a follow-up."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

import discord

from bot.delivery.faults import Fault, best_effort, classify
from bot.delivery.tokens import Allowance, EditHandle, Token
from bot.locales import catalog, spoken
from bot.screens import parts
from bot.screens.custom_id import CustomId, unique
from bot.screens.parts import Form, Screen
from bot.screens.text import unescape
from bot.storage.queries.servers import ServerSettings
from bot.tables.model import Request
from bot.tables.types import Place


class _Answer(Enum):
    NONE = auto()
    THINKING = auto()  # a command shows "thinking" until that message is edited or deleted
    FORM = auto()
    # The response is a handle on the message that was clicked, or on the public one it posted.
    HOLDING = auto()
    GIVEN = auto()


class Click:
    def __init__(
        self,
        interaction: discord.Interaction,
        address: CustomId | None = None,
        received_at: float | None = None,
    ) -> None:
        self.interaction = interaction
        self.custom_id = address or CustomId("command")
        self.place = _place(interaction)
        self.message_id = interaction.message.id if interaction.message else None
        allowance = Allowance(self._may_post) if self.place.tokens_only else None
        self.token = Token(
            interaction.client,
            interaction.id,
            interaction.token,
            received_at,
            allowance=allowance,
            clicked=self.message_id,
        )
        self.words = catalog(str(interaction.locale))
        self.user = interaction.user.id
        self.channel = interaction.channel_id or 0
        self.guild = interaction.guild_id or -self.channel  # so each DM has its own scoreboard
        self.table = self.custom_id.table  # or the one that a command turns out to be about
        self._answer = _Answer.NONE
        self._message_gone = self._posted = False
        self.replies_anew = False  # in private, so that a late reply need not be a follow-up
        self.keeps_message = False  # its response is saved for editing the message that was clicked
        self._answering = asyncio.Lock()

    @property
    def request(self) -> Request:
        return Request(
            id=self.interaction.id,
            user=self.user,
            name=self.interaction.user.display_name,
            prompt=self.custom_id.prompt,
            moderator=self.interaction.permissions.manage_messages,
            language=self.words.language,
            may_write=self.may_write,
        )

    @property
    def may_write(self) -> bool:
        """Whether this person could send a message here themselves."""
        if self.place.is_dm:
            return True
        user, channel = self.interaction.user, self.interaction.channel
        may = self.interaction.permissions
        if isinstance(user, discord.Member) and user.is_timed_out() and not may.administrator:
            return False
        if isinstance(channel, discord.Thread):
            return may.send_messages_in_threads and (may.manage_threads or not channel.locked)
        return may.send_messages

    @property
    def on_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def on_table(self) -> bool:
        """On a public message that belongs to a table."""
        return bool(self.custom_id.table and self.message_id) and not self.on_private

    @property
    def missing_permissions(self) -> list[str]:
        """What the bot lacks here. It could answer without them, but not edit the table or ping."""
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
        if isinstance(self.interaction.channel, discord.VoiceChannel | discord.StageChannel):
            needed.append("connect")
        return [name for name in needed if not getattr(self.interaction.app_permissions, name)]

    @property
    def can_update(self) -> bool:
        is_elsewhere = self._message_gone or self._posted
        return self._answer in (_Answer.NONE, _Answer.HOLDING) and not is_elsewhere

    @property
    def held(self) -> EditHandle | None:
        """The message that was clicked, if the response lets the token reach it."""
        holding = self._answer is _Answer.HOLDING and not self._posted
        return self._original if holding else None

    @property
    def needs_follow_up(self) -> bool:
        """Whether `show_private` would now take one."""
        is_answered = self.keeps_message or self._answer in (_Answer.HOLDING, _Answer.GIVEN)
        return is_answered and not (self.on_private and self.can_update)

    @property
    def can_follow_up(self) -> bool:
        """Discord calls a token unknown until its response has arrived."""
        return self._answer not in (_Answer.NONE, _Answer.FORM) and not self._answering.locked()

    @property
    def values(self) -> dict[str, str]:
        """A form's fields by name, or a menu's choice. An unticked box is an empty string."""
        return {name: next(iter(values), "") for name, values in self.lists.items()}

    @property
    def lists(self) -> dict[str, list[str]]:
        return dict(_values(self.interaction.data or {}))

    @property
    def choice(self) -> str:
        return self.values[str(self.custom_id)]

    @property
    def kept_text(self) -> str | None:
        return self.kept(0)

    def kept(self, place: int) -> str | None:
        """What the user typed earlier, if the private message that they clicked has kept it."""
        message = self.interaction.message if self.on_private else None
        for top in message.components if message else ():
            for part in top.children if isinstance(top, discord.Container) else [top]:
                if isinstance(part, discord.TextDisplay) and part.id == parts.KEPT_ID + place:
                    return unescape(part.content)
        return None

    def server_language(self, settings: ServerSettings) -> str:
        """Without the bot there is no setting, so a table speaks as whoever opens it."""
        if self.place.tokens_only:
            return self.words.language
        return spoken(settings.language, self.interaction.guild_locale) or "en"

    def expect_private_reply(self) -> None:
        """For a button that a crowd may tap, which could use up a minute's follow-ups."""
        self.replies_anew = not (self.on_private or self.keeps_message)

    async def acknowledge(self) -> None:
        """Meet Discord's three seconds without saying anything yet."""
        async with self._answering:
            if self._answer is _Answer.NONE:
                thinking = self.message_id is None or self._message_gone or self.replies_anew
                self._answer = _Answer.THINKING if thinking else _Answer.HOLDING
                async with best_effort("acknowledge an interaction"):
                    await self.token.acknowledge(thinking=thinking)

    async def finish(self) -> None:
        await self.acknowledge()
        if self._answer is _Answer.THINKING:
            self._answer = _Answer.GIVEN
            await self._original.delete()

    def disown(self) -> None:
        """The answer is somebody else's to give."""
        self._answer = _Answer.GIVEN

    async def update(self, screen: Screen) -> None:
        """Redraw the message that was clicked. Raises if Discord refuses."""
        async with self._answering:
            assert self.can_update  # or this screen would land in some other message
            before, self._answer = self._answer, _Answer.HOLDING
            if before is _Answer.NONE:
                with self._responding():
                    await self.token.respond_by_editing(screen)
            else:
                await self._original.edit(screen)

    async def post(self, screen: Screen) -> EditHandle | None:
        """Answer with a public message, if no answer was given yet. Raises if Discord refuses."""
        async with self._answering:
            if self._answer is not _Answer.NONE or not self.token.may_post:
                return None
            self._answer, self._posted = _Answer.HOLDING, True
            with self._responding():
                handle = await self.token.respond(screen, private=False)
        if not self.token.may_post:  # Discord has made it private, and had not said that it would
            await handle.edit(parts.note(self.words("refused-forced-private")))
        return handle if self.token.may_post else None

    async def send_private(self, screen: Screen) -> EditHandle | None:
        """A new message for this user alone."""
        if self.keeps_message:
            await self.acknowledge()
        async with best_effort("send a private message"):
            async with self._answering:
                before = self._answer
                if before is not _Answer.HOLDING:
                    self._answer = _Answer.GIVEN
                if before is _Answer.NONE:
                    with self._responding():
                        return await self.token.respond(screen, private=True)
                if before is _Answer.THINKING:
                    return EditHandle(
                        self.token, await self._original.edit(screen), is_original=True
                    )
            return await self.token.follow_up(screen, private=True)
        return None

    async def show_private(self, screen: Screen) -> EditHandle | None:
        """Redraw the private message that was clicked, or send one if the click was elsewhere."""
        if not (self.on_private and self.can_update):
            return await self.send_private(screen)
        async with best_effort("redraw a private message"):
            await self.update(screen)
            return self._original
        return await self.send_private(screen) if self._message_gone else None

    async def open_form(self, form: Form) -> None:
        async with self._answering:
            if self._answer is _Answer.NONE:
                self._answer = _Answer.FORM
                # A phone fills a form with whatever was last typed under the same id.
                form.custom_id = unique(form.custom_id, self.interaction.id)
                async with best_effort("open a form"):
                    with self._responding():
                        await self.token.open_form(form)
                return
        await self.send_private(parts.note(self.words("refused-slow-form")))

    @contextmanager
    def _responding(self) -> Iterator[None]:
        """If Discord refuses what the response holds, the interaction is still unanswered."""
        try:
            yield
        except discord.HTTPException as error:
            if (fault := classify(error)) in (Fault.MESSAGE_GONE, Fault.REJECTED):
                self._answer, self._posted = _Answer.NONE, False
                self._message_gone |= fault is Fault.MESSAGE_GONE
            raise

    @property
    def _original(self) -> EditHandle:
        return EditHandle(self.token, self.message_id, is_original=True)

    @property
    def _may_post(self) -> bool:
        """An app that a server has not added posts there only as far as this person may."""
        if self.place.is_dm or self.interaction.is_guild_integration():
            return True
        return self.interaction.permissions.use_external_apps and self.may_write


def _place(interaction: discord.Interaction) -> Place:
    """By where the bot is, however the command was installed."""
    if interaction.guild_id is None:
        return Place.OWN_DM if interaction.context.dm_channel else Place.GROUP
    return (
        Place.SERVER if interaction.client.get_guild(interaction.guild_id) else Place.OTHER_SERVER
    )


def _values(node: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    if "values" in node:
        yield node["custom_id"], node["values"]
    elif "value" in node:
        yield node["custom_id"], [str(node["value"] or "")]
    for child in filter(None, [*node.get("components", ()), node.get("component")]):
        yield from _values(child)
