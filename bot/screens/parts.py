"""The components that screens are built from."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from io import BytesIO
from typing import Any

import discord
import orjson
from discord import ButtonStyle, ui

from bot.discord_internals import CachedLayout, unlink
from bot.locales import Words
from bot.screens.custom_id import CustomId
from bot.screens.emoji import find
from bot.screens.text import escape, width
from bot.tables.views import AnyView

Form = ui.Modal
Part = ui.Item[Any]

GREEN = 0x2E8B57
RED = 0xC0392B
SMALL_MARK = "-# "  # begins a line of small print
KEPT_ID = 100
MESSAGE_ROOM = 4000
ROW_ROOM = 5  # buttons

_DRAWING_THREAD = ThreadPoolExecutor(1, "drawing")  # each thread keeps an image's memory


class Picture(ui.MediaGallery[Any]):
    def __init__(self, filename: str, draw: Callable[[], bytes], alt_text: str) -> None:
        super().__init__(discord.MediaGalleryItem(f"attachment://{filename}", description=alt_text))
        self.filename, self.draw = filename, draw


class Download(ui.File[Any]):
    def __init__(self, filename: str, content: bytes) -> None:
        super().__init__(f"attachment://{filename}")
        self.filename, self.content = filename, content


class Screen(CachedLayout):
    pictures: Sequence[Picture] = ()
    downloads: Sequence[Download] = ()

    @property
    def fingerprint(self) -> int:
        return hash(orjson.dumps(self.payload()))

    def files(self) -> list[discord.File]:
        """What must be uploaded with it: new each time, since a File can be sent only once."""
        contents = [(p.filename, p.draw()) for p in self.pictures]
        contents += [(d.filename, d.content) for d in self.downloads]
        return [discord.File(BytesIO(content), name) for name, content in contents]

    async def uploads(self) -> list[discord.File]:
        """The files, drawn in a thread so that other tables' clicks do not wait."""
        if not self.pictures:
            return self.files()
        return await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, self.files)

    def without_pictures(self) -> "Screen":
        """This one is left as it is, to be sent whole once its pictures are drawn."""
        return screen(*_but_pictures(self.children), accent=None) if self.pictures else self


def screen(*parts: Part | str | None, accent: int | None = GREEN) -> Screen:
    """A message: strings become text, empty parts are left out."""
    items = _items(parts)
    view = Screen(timeout=None)
    view.pictures = [item for item in items if isinstance(item, Picture)]
    view.downloads = [item for item in items if isinstance(item, Download)]
    for item in items if accent is None else [ui.Container(*items, accent_colour=accent)]:
        view.add_item(item)
    every_item = [*view.walk_children()]
    _fit([item for item in every_item if isinstance(item, ui.TextDisplay)])
    unlink(every_item)
    view.stop()  # so that discord.py never stores it: clicks are routed by custom id
    return view


def note(text: str, *buttons: Part) -> Screen:
    return screen(text, row(*buttons) if buttons else None, accent=None)


def form(address: CustomId, title: str, *parts: Part | str | None) -> Form:
    modal = Form(title=title, custom_id=str(address))
    for item in _items(parts):
        modal.add_item(item)
    unlink(modal.walk_children())
    modal.stop()
    return modal


def lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def small(text: str | None) -> str | None:
    return f"{SMALL_MARK}{text}" if text else None


def full_size(text: str) -> str:
    return "\n".join(line.removeprefix(SMALL_MARK) for line in text.split("\n"))


def kept(typed: str, place: int = 0) -> Part:
    """Typed text that a later click on the message can read back, even after a restart."""
    return ui.TextDisplay(escape(typed), id=KEPT_ID + place)


def divider() -> Part:
    return ui.Separator()


def gap() -> Part:
    return ui.Separator(visible=False)


def row(*items: Part) -> Part:
    return ui.ActionRow(*items)


def rows(buttons: Sequence[Part]) -> list[Part]:
    return [row(*buttons[at : at + ROW_ROOM]) for at in range(0, len(buttons), ROW_ROOM)]


def beside(text: str, accessory: Part) -> Part:
    return ui.Section(text, accessory=accessory)


def button(
    label: str,
    address: CustomId,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    live: bool = True,
    emoji: str | None = None,
) -> Part:
    """`emoji` is the name of one of the bot's own, which is left out if it was not uploaded."""
    style, picture = style if live else ButtonStyle.secondary, find(emoji) if emoji else None
    return ui.Button(
        label=label or None, custom_id=str(address), style=style, disabled=not live, emoji=picture
    )


def menu(
    custom_id: CustomId | str,
    choices: Mapping[str, str],
    *,
    placeholder: str | None = None,
    chosen: str | None = None,
    live: bool = True,
) -> Part:
    options = [
        discord.SelectOption(label=label, value=value, default=value == chosen)
        for value, label in choices.items()
    ]
    return ui.Select(
        custom_id=str(custom_id), options=options, placeholder=placeholder, disabled=not live
    )


def field(label: str, control: Part, description: str | None = None) -> Part:
    return ui.Label(text=label, component=control, description=description)


def checkbox(name: str, *, ticked: bool) -> Part:
    return ui.Checkbox(custom_id=name, default=ticked)


def answering(view: AnyView, action: str, value: object = "") -> CustomId:
    """The custom id of a move that answers the current prompt, and no later one."""
    return CustomId(action, view.id, view.prompt, str(value))


def any_time(view: AnyView, action: str, value: object = "") -> CustomId:
    return CustomId(action, view.id, None, str(value))


def countdown(deadline: int) -> str:
    return f"<t:{deadline}:R>"


def deadline(view: AnyView, words: Words) -> str | None:
    if view.paused or view.deserted:
        return small(words("table-clock-stopped"))
    return small(words("table-deadline", when=countdown(view.deadline))) if view.deadline else None


def due(view: AnyView, words: Words) -> str:
    """To end the line that asks the question. While the clock is stopped, the foot says so."""
    is_running = view.deadline and not (view.paused or view.deserted)
    return f" ⏳ {countdown(view.deadline or 0)}" if is_running else ""


def more_button(view: AnyView, words: Words) -> Part:
    return button(words("button-more"), any_time(view, "table.more"))


def _fit(texts: list[ui.TextDisplay[Any]]) -> None:
    """The last resort, since Discord refuses a longer message whole and the game would be stuck."""
    while sum(width(text.content) for text in texts) > MESSAGE_ROOM:
        longest = max(texts, key=lambda text: len(text.content))
        longest.content = longest.content.rpartition("\n")[0].rstrip() or "…"


def _but_pictures(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, ui.Container):
            yield ui.Container(*_but_pictures(part.children), accent_colour=part.accent_colour)
        elif not isinstance(part, Picture):
            yield copy(part)


def _items(parts: Iterable[Part | str | None]) -> list[Part]:
    return [ui.TextDisplay(part) if isinstance(part, str) else part for part in parts if part]


def link_to(guild: int, channel: int, message: int | None = None) -> str:
    """A negative `guild` is a DM."""
    path = ("@me" if guild < 0 else guild, channel, message)
    return "/".join(["https://discord.com/channels", *(str(part) for part in path if part)])
