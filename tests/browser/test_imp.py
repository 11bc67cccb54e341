import re

import pytest

from tests.browser.driving import channel, pick, tap, view_as

pytestmark = pytest.mark.slow

SEATS = ["Ana", "Ben", "Chloe", "Dev"]
ANSWERS = ["A llama in a party hat", "Soup, probably", "Seven very damp socks"]


@pytest.mark.parametrize("game", ["imp"])
def test_one_person_plays_a_round_by_switching_seats(page, photograph):
    santa, *others = SEATS
    tap(page, "More")
    tap(page, "I'm the jolliest: Santa first")
    for seat in others:
        view_as(page, seat)
        tap(page, "Join")
    view_as(page, santa)
    tap(page, "Start")
    tap(page, "Chant")
    for seat, target in zip(others, SEATS, strict=False):
        view_as(page, seat)
        tap(page, target)
    view_as(page, santa)
    tap(page, "Ask")
    tap(page, "Ask blue")
    for seat, answer in zip(others, ANSWERS, strict=True):
        view_as(page, seat)
        tap(page, "Answer")
        page.get_by_role("textbox", name="Your answer").fill(answer)
        tap(page, "Submit")
        if "You are the Imp" in channel(page):
            imp = seat
    page.get_by_text("who is the Imp?").wait_for()  # hands off while the table changes by itself
    tap(page, "Act")
    pick(page, "A gesture", "😉 Wink")
    tap(page, "Submit")
    view_as(page, santa)
    photograph("imp-table")
    page.get_by_role("combobox", name=f"{santa} accuses").click()
    page.locator("#preview-app").get_by_role("option", name=re.compile(f"^{imp}")).click()

    assert f"{imp} was the Imp" in channel(page)
    assert f"Caught! {santa} wins the card." in channel(page)
