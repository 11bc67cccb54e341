import re
import time
from collections import Counter

import pytest

from tests.browser.driving import channel, pick, tap, view_as

pytestmark = pytest.mark.slow


def test_one_person_plays_a_whole_game_against_computers(page, photograph):
    tap(page, "Add computers")
    tap(page, "Start")
    turns, give_up = 0, time.monotonic() + 400

    while "Rematch" not in (shown := channel(page)):
        assert time.monotonic() < give_up, shown
        if "Player 1, take" in shown:
            if (turns := turns + 1) == 2:
                photograph("elf-table")
            tap(page, "Take 1st")
        elif "Player 1, tap Offer" in shown:
            offer(page, shown)
        else:
            page.wait_for_timeout(200)

    assert turns >= 2
    assert "Everyone else wins" in shown
    view_as(page, "Player 2")
    assert "Your hand" not in channel(page)
    tap(page, "Rematch")
    assert "Player 2 (host)" in channel(page)


def offer(page, shown):
    hand = re.findall(r"Your hand: (.*)", shown)[-1].split()
    keeping = Counter(card for card in hand if card != "Joker").most_common(1)[0][0]
    if not re.search(rf"Player 1.*need {keeping}", shown):
        pick(page, "I need", f"I need {'an' if keeping == 'Ace' else 'a'} {keeping}")
    tap(page, "Offer")
    spare = page.get_by_role("radio", name=re.compile(f"^(?!{keeping})"))
    joker = page.get_by_role("radio", name="Joker")
    if joker.count():
        joker.check()
        if page.get_by_role("combobox", name="What you say").count():
            pick(page, "What you say", "“It's a 2”")
    else:
        (spare if spare.count() else page.get_by_role("radio")).first.check()
    tap(page, "Submit")
