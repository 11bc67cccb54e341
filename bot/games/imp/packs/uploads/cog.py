"""The command, the form and the buttons that import a list."""

import asyncio
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

import discord
from discord import app_commands

from bot.cogs.base import on
from bot.cogs.command_names import say
from bot.cogs.owners import admin_group
from bot.delivery.click import Click
from bot.delivery.faults import best_effort
from bot.games.imp.packs import screens
from bot.games.imp.packs.base_cog import PackOwnersCog
from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.files.findings import Findings
from bot.games.imp.packs.files.reading import check_size, read_file
from bot.games.imp.packs.uploads import preview
from bot.games.imp.packs.uploads.preview import Choice
from bot.games.imp.packs.uploads.upload import Upload, prepared
from bot.screens import parts
from bot.services import Services
from bot.storage import codec
from bot.storage.errors import StorageError
from bot.storage.queries.uploads import UploadStore


class UploadsCog(PackOwnersCog):
    admin = admin_group()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.uploads = UploadStore(services.database)

    @admin.command(name="upload", description=say("command-elf-admin-upload"))
    @app_commands.describe(
        **{name: say(f"packs-about-{name}") for name in ("file", "name", "replace")}
    )
    async def upload_command(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        name: str | None = None,
        replace: bool = False,
    ) -> None:
        await self.run(interaction, partial(self.upload, file=file, name=name, replacing=replace))

    async def upload(
        self, click: Click, file: discord.Attachment, name: str | None, replacing: bool
    ) -> None:
        check_size(file.size)  # before it is fetched
        await click.acknowledge()
        content = None
        async with best_effort("fetch an upload"):
            content = await file.read()
        if content is None:
            raise PackError("packs-refused-fetch")
        found = await asyncio.to_thread(read_file, file.filename, content)
        path = PurePosixPath(file.filename)
        stem = file.title.removesuffix(path.suffix) if file.title else path.stem
        await self._begin(click, found, name=name, stem=stem, replacing=replacing)

    @on("upload.paste")
    async def paste(self, click: Click) -> None:
        await click.open_form(preview.paste_form(click.words))

    @on("upload.pasted")
    async def pasted(self, click: Click) -> None:
        text = click.values["text"]
        await click.acknowledge()
        try:
            found = await asyncio.to_thread(read_file, "", text.encode())
            await self._begin(click, found, name=click.values["name"], stem="", replacing=False)
        except PackError as error:
            await click.send_private(preview.handed_back(screens.cause(error, click.words), text))
        except StorageError:
            await click.send_private(preview.handed_back(click.words("refused-storage"), text))

    @on("upload.preview")
    async def show(self, click: Click) -> None:
        await self._show(click, Choice.of(click.custom_id))

    @on("upload.choose")
    async def choose(self, click: Click) -> None:
        await self._show(click, replace(Choice.of(click.custom_id), pack=int(click.choice)))

    @on("upload.import")
    async def keep(self, click: Click) -> None:
        """A new pack takes the upload's id, so that a second tap makes no second pack."""
        choice = Choice.of(click.custom_id)
        upload, packs = await self._waiting(click, choice), await self.packs.with_home(click.guild)
        cards = upload.taken(with_doubtful=choice.with_doubtful)
        if choice.pack in packs and preview.fingerprint(packs[choice.pack]) != choice.seen:
            news = click.words("upload-changed-meanwhile")
            await click.show_private(preview.preview(upload, choice, packs, click.words, news))
            return
        if choice.pack is not None:
            pack = await self.packs.refill(click.guild, choice.pack, cards)
        elif upload.id in packs:
            pack = packs[upload.id]
        else:
            name = preview.new_name(upload, packs, click.words)
            pack = await self.packs.upload(click.guild, upload.id, name, cards, replacing=False)
        await self.uploads.remove(click.guild, upload.id)
        await click.show_private(preview.done(pack, is_new=choice.pack is None, words=click.words))

    @on("upload.cancel")
    async def cancel(self, click: Click) -> None:
        choice = Choice.of(click.custom_id)
        await self._waiting(click, choice)
        await self.uploads.remove(click.guild, choice.upload)
        await click.show_private(parts.note(click.words("upload-cancelled")))

    async def _begin(
        self, click: Click, found: Findings, *, name: str | None, stem: str, replacing: bool
    ) -> None:
        packs = await self.packs.with_home(click.guild)
        upload = prepared(
            click.request.id, found, packs.values(), name=name, stem=stem, replacing=replacing
        )
        await self.uploads.keep(
            click.guild, upload.id, codec.dump(upload), self.services.clock.now()
        )
        choice = Choice(upload.id, upload.namesake)
        await click.show_private(preview.preview(upload, choice, packs, click.words))

    async def _show(self, click: Click, choice: Choice) -> None:
        upload, packs = await self._waiting(click, choice), await self.packs.with_home(click.guild)
        await click.show_private(preview.preview(upload, choice, packs, click.words))

    async def _waiting(self, click: Click, choice: Choice) -> Upload:
        if (stored := await self.uploads.load(click.guild, choice.upload)) is None:
            raise PackError("upload-refused-gone")
        return codec.load(stored, Upload)
