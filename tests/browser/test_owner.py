import pytest

from tests.browser.driving import channel, command, pick, tap

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["imp"])
def test_an_owner_adds_a_card_and_switches_the_server_to_spanish(page):
    tap(page, "More")
    tap(page, "Leave")
    command(page, "elf-admin settings")
    page.get_by_role("button", name="Change", exact=True).nth(1).click()
    pick(page, "Language of the table", "Español")
    tap(page, "Submit")
    tap(page, "Card packs")
    tap(page, "New question")
    page.get_by_role("textbox", name="Question").fill("¿Qué hay en el cobertizo?")
    tap(page, "Submit")
    assert "¿Qué hay en el cobertizo?" in channel(page)

    command(page, "imp start")

    assert "Elfo Rarito" in channel(page)
