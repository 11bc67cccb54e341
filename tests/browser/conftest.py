import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from playwright.sync_api import sync_playwright
from simcord.preview._media import MediaWorker

from tests.browser.phone import QUIET, SCREEN, chromium


@pytest.fixture(autouse=True, scope="package")
def _decode_each_image_once():
    """SimCord starts a process for every image, each time that another person looks."""
    decode, decoded = MediaWorker._decode, {}

    async def once(worker, key, blob, media_time):
        if blob not in decoded:
            decoded[blob] = await decode(worker, key, blob, media_time)
        return decoded[blob]

    with patch.object(MediaWorker, "_decode", once):
        yield


@pytest.fixture
def game():
    return "elf"


@pytest.fixture
def demo_flags():
    return []


@pytest.fixture
def page(game, demo_flags):
    """`elf-bot demo`, open in a browser the size of a phone."""
    program = chromium()
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--seed", "4", "--game", game]
    with subprocess.Popen(
        [*command, *demo_flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as demo:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=program, args=QUIET)
                page = browser.new_page(viewport=SCREEN, device_scale_factor=2)
                page.goto(url)
                yield page
        finally:
            demo.terminate()
        assert (demo.communicate(timeout=30)[1], demo.returncode) == ("", 0)


@pytest.fixture
def photograph(page, tmp_path):
    """Saves the channel as a picture for the README, in $SCREENSHOTS if that is set."""
    folder = Path(os.environ.get("SCREENSHOTS", tmp_path))
    return lambda name: page.locator("#preview-app").screenshot(path=folder / f"{name}.png")


@pytest.fixture
def pictures():
    """Where a walk saves each phase: in $WALK_SCREENSHOTS, or nowhere."""
    folder = os.environ.get("WALK_SCREENSHOTS")
    return lambda walk: lambda phase: folder and Path(folder, walk, f"{phase}.png")
