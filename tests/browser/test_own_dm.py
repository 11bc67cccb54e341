"""`elf-bot demo --dm`: one person and the computers, in the bot's own DM."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import channel, command, tap

pytestmark = pytest.mark.slow


@pytest.fixture
def demo_flags():
    return ["--dm"]


@pytest.mark.parametrize(("game", "panel"), [("elf", "Tap a card"), ("imp", "You are the Imp")])
def test_a_game_starts_with_one_tap(page, panel):
    assert "You against computers" in channel(page)
    expect(page.locator("#viewer-picker option")).to_have_text(["Ana"])
    expect(page.locator("#dms")).to_be_hidden()

    tap(page, "Start")

    expect(page.locator("#channel-message-list")).to_contain_text(panel, timeout=30_000)


def test_the_other_game_is_reached_as_the_terminal_says(page):
    tap(page, "More")
    tap(page, "Leave")
    command(page, "imp start")

    assert "Answer Santa's silly questions" in channel(page)
