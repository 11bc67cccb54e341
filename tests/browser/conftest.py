import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PHONE = {"width": 390, "height": 1200}  # tall enough for a whole table in one picture
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def game():
    return "elf"


@pytest.fixture
def page(game):
    """`elf-bot demo`, open in a browser the width of a phone."""
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if chromium is None:
        pytest.skip("no chromium on PATH")
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", "--seed", "4", "--game", game]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as demo:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
                page = browser.new_page(viewport=PHONE, device_scale_factor=1.5)
                page.goto(url)
                yield page
        finally:
            demo.terminate()
        assert (demo.communicate(timeout=30)[1], demo.returncode) == ("", 0)


@pytest.fixture
def photograph(page, tmp_path):
    """Saves the channel as a picture, in $SCREENSHOTS if that is set."""
    folder = Path(os.environ.get("SCREENSHOTS", tmp_path))
    return lambda name: page.locator("#preview-app").screenshot(path=folder / f"{name}.png")


@pytest.fixture
def pictures():
    """Where a walk saves each phase: in $SCREENSHOTS, or nowhere."""
    folder = os.environ.get("SCREENSHOTS")
    return lambda walk: lambda phase: folder and Path(folder, walk, f"{phase}.png")
