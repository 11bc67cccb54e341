"""A small night in the demo, from its sign-up to its podium."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import channel, command, tap, view_as

pytestmark = pytest.mark.slow


@pytest.fixture
def demo_flags():
    return ["--night"]


def test_a_night_can_be_tried(page):
    view_as(page, "Emma")
    tap(page, "Join")
    view_as(page, "Ana")
    assert "5 signed up" in channel(page)
    tap(page, "Start")
    tap(page, "My hand")

    command(page, "elf-night skip")
    tap(page, "Skip the rest")
    assert "Time was up" in channel(page)

    messages = page.locator("#channel-message-list")
    expect(messages).to_contain_text("is the champion!", timeout=30_000)
