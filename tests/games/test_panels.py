"""A private panel's life: how it is made, mended, replaced and given up."""

import pytest

from bot.delivery import panels
from bot.screens import parts
from tests.games.deals import deal
from tests.games.test_requests import bury
from tests.support.elf_players import offer, pick_card


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch, pace="slow")


async def test_the_response_to_join_becomes_the_hand(room):
    await room.seat("elf", 4)
    (joined,) = room.private(room.people[1])

    await room.tap(room.host, "Start")

    (hand,) = room.private(room.people[1])
    assert (hand.id, bool(hand.offering("elf.talk"))) == (joined.id, True)


async def test_a_panel_says_how_to_get_a_fresh_one_before_its_token_dies(room, seats):
    await room.wait(12 * 60)
    assert "Your hand" in room.told(seats[1])

    await room.wait(2 * 60)

    (notice,) = room.private(seats[1])
    assert notice.buttons == ["Refresh"]
    await room.wait(3600)
    await room.tap(seats[1], "Refresh", on=notice)
    await offer(room, seats[0], "2")
    await room.tap(seats[1], "Take it")
    assert "ElfA gave you" in room.told(seats[1])


async def test_past_the_limit_the_longest_silent_players_panels_expire(room, seats, monkeypatch):
    await room.wait(5)
    await room.tap(seats[2], "My hand")
    monkeypatch.setattr(panels, "PLAYERS_REMEMBERED", 1)
    monkeypatch.setattr(panels, "EXPIRING_AT_ONCE", 2)

    await room.wait(panels.SWEEP_SECONDS + 1)

    expired = [room.private(person)[-1].buttons == ["Refresh"] for person in seats]
    assert expired == [True, True, False, True]


async def test_a_tap_on_the_table_replaces_a_panel_that_has_little_time_left(room, seats):
    (old,) = room.private(seats[1])
    await room.wait(11 * 60)
    await offer(room, seats[0], "2")

    await room.tap(seats[1], "Take it")
    await room.wait(5 * 60)

    (new,) = room.private(seats[1])
    assert (new.id != old.id, "ElfA gave you" in new.text) == (True, True)


async def test_a_bot_that_is_stopped_first_says_so_on_every_panel(room, seats, simulation):
    await simulation.bot.services.updates.panels.expire_all()

    assert [room.private(person)[-1].buttons for person in seats] == [["Refresh"]] * 4


async def test_a_panel_that_the_next_process_never_saw_is_mended_by_a_tap(room, seats, simulation):
    page = await pick_card(room, seats[0], "2")
    await simulation.restart()

    await room.tap(seats[0], "Truth", on=page)
    await room.tap(seats[1], "Take it")

    (panel,) = room.private(seats[0])
    assert "ElfB got `2` from you." in panel.text


async def test_a_dismissed_panel_comes_back_with_the_next_news(room, seats):
    await offer(room, seats[0], "2")
    room.env.backend.delete_message(room.channel.id, room.private(seats[0])[-1].id)

    await room.tap(seats[1], "Take it")

    assert "ElfB got `2` from you." in room.told(seats[0])


async def test_an_edit_that_fails_is_tried_again(room, seats):
    await offer(room, seats[0], "2")
    room.env.inject_error("PATCH", "/webhooks/*", status=502, times=2)
    await room.tap(seats[1], "Take it")
    assert "You offered" in room.told(seats[0])

    await room.wait(2)

    assert "ElfB got `2` from you." in room.told(seats[0])


async def test_a_buried_panel_follows_the_table_down_when_its_player_is_needed(room, seats):
    await bury(room)

    await offer(room, seats[0], "2")

    below = [room.private(person)[-1].id > room.table.id for person in seats]
    assert below == [False, True, False, False]
    assert all(len(room.private(person)) == 1 for person in seats)


async def test_more_is_kept_true_as_well(room, seats):
    await room.tap(seats[2], "More")

    await room.slash(seats[1], "table pause")

    assert "Resume" in room.private(seats[2])[-1].buttons


async def test_no_follow_up_is_sent_by_a_click_that_is_still_to_be_answered(
    room, seats, simulation, monkeypatch
):
    """Discord would call its token unknown, and then the click could not be answered at all."""
    await offer(room, seats[0], "2")
    updates = simulation.bot.services.updates
    show = updates.table_messages.show

    async def overtaken(view, click=None, **options):
        await updates.panels.tell(view.channel, seats[1].id, parts.note("An earlier move's news"))
        await show(view, click, **options)

    monkeypatch.setattr(updates.table_messages, "show", overtaken)
    sent = len(room.env.http_requests)

    await room.tap(seats[1], "Another")

    posts = [request.path for request in room.env.http_requests[sent:] if request.method == "POST"]
    follow_up, response = posts[:2]
    assert response.endswith("/callback")
    assert follow_up.split("/")[-1] != response.split("/")[-2]  # the tokens
