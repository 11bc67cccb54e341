"""A simulated channel as one person sees it on a phone, scrolled to the bottom."""

import shutil
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.async_api import async_playwright

from bot.demo.assets import emoji_assets, name_the_bot

SCREEN = {"width": 390, "height": 844}
LOCALES = {"en": "en-US", "es": "es-ES"}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

SHOWN = """([viewer, generation]) => {
    const page = window.simcordPreview;
    return page.ready && page.viewerId === viewer && page.contextGeneration > generation;
}"""
MEASURE = Path(__file__).with_name("measure.js").read_text()


@dataclass(frozen=True)
class Control:
    label: str
    is_disabled: bool
    cut: int
    box: list[float]  # left, top, right and bottom, on the screen

    def is_under(self, tapped):
        """Whether a finger in the middle of that control is on this one."""
        left, top, right, bottom = self.box
        x, y = (tapped.box[0] + tapped.box[2]) / 2, (tapped.box[1] + tapped.box[3]) / 2
        return left <= x <= right and top <= y <= bottom


@dataclass(frozen=True)
class Message:
    """Lengths are in CSS pixels, and `top` is measured from the top edge of the channel."""

    id: int
    is_private: bool
    top: int
    height: int  # with the header that names the author
    cut: int  # how much of what is below that header has scrolled out of view
    text: str
    text_in_view: str
    controls: list[Control]


@dataclass(frozen=True)
class Sight:
    height: int  # of the part of the screen that shows the channel
    messages: list[Message]

    def message(self, message_id):
        return next(message for message in self.messages if message.id == message_id)

    def height_from(self, message_id):
        """From the top of this message to the bottom of the last one."""
        last = self.messages[-1]
        return last.top + last.height - self.message(message_id).top

    def __str__(self):
        return "\n".join(
            f"{message.height:4} px, {message.cut:4} cut off: {message.text[:50]!r}"
            for message in self.messages
            if message.top + message.height > 0
        )


class Phone:
    def __init__(self, preview, page):
        self._preview = preview
        self.page = page

    async def look(self, person, picture=None):
        """What this person sees now. `picture` is the path of a screenshot to save."""
        await self._preview.refresh()
        generation = await self.page.evaluate("simcordPreview.contextGeneration")
        await self.page.locator("#viewer-picker").select_option(str(person.id))
        await self.page.wait_for_function(SHOWN, arg=[str(person.id), generation])
        seen = await self.page.evaluate(MEASURE)
        if picture:
            await self.page.locator("#preview-app").screenshot(path=picture)
        return Sight(seen["height"], [_message(**message) for message in seen["messages"]])


def _message(*, controls, **fields):
    fields["id"] = int(fields["id"])
    return Message(**fields, controls=[Control(**control) for control in controls])


def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    return path or pytest.skip("no chromium on PATH")


@asynccontextmanager
async def opened(url):
    """SimCord's page, on a phone's screen."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        page = await browser.new_page(viewport=SCREEN)
        await page.goto(url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        yield page
        await browser.close()


@asynccontextmanager
async def phone_in(room, locale="en"):
    """A phone on a `SimRoom`'s channel, for any of its people to look at."""
    locale = LOCALES.get(locale, locale)
    assets = name_the_bot(room.env) | emoji_assets()
    async with (
        room.env.preview(
            room.channel, viewers=room.people, layout="channel", locale=locale, assets=assets
        ) as preview,
        opened(preview.url) as page,
    ):
        yield Phone(preview, page)
