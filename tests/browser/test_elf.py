import re
import time

import pytest

from tests.browser.driving import channel, settled, tap, view_as

pytestmark = pytest.mark.slow

CARD = re.compile("^(ace|two|three|four|joker)$")


def test_one_person_plays_a_whole_game_against_computers(page, photograph):
    tap(page, "Add computers")
    tap(page, "Start")
    turns, give_up = 0, time.monotonic() + 400

    while "Rematch" not in (shown := channel(page)):
        assert time.monotonic() < give_up, shown
        if "Ana, do you take it?" in shown:
            tap(page, "Take it")
        elif re.search("Tap (a card|another|the card)", shown):
            turns += 1
            offer(page, photograph if turns == 2 else lambda name: None)
        else:
            page.wait_for_timeout(200)

    assert turns >= 2
    assert "Everyone else wins" in shown
    assert re.search("You (won|lost)", shown)
    view_as(page, "Ben")
    assert "Only you can see this" not in channel(page)
    tap(page, "Rematch")
    assert "Ben (host)" in channel(page)


def offer(page, photograph):
    """She keeps her best rank, and passes a Joker off as something else."""
    cards = page.get_by_role("button", name=CARD)
    hand = [card.get_by_role("img").get_attribute("alt").strip(":") for card in cards.all()]
    spare = min(hand, key=lambda card: 0 if card == "joker" else hand.count(card))
    cards.nth(hand.index(spare)).click()
    settled(page)
    photograph("elf-table")
    if "Give it" in channel(page):
        tap(page, "Give it")
    elif spare == "joker":
        cards.nth(len(hand)).click()
    else:
        tap(page, "Truth")
