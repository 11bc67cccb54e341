"""The measuring itself, on messages whose lengths are known."""

import pytest

from tests.browser.phone import phone_in

pytestmark = pytest.mark.slow


async def test_a_phone_shows_the_end_of_a_long_message_and_not_its_start(room):
    await room.host.send(room.channel, "\n".join(f"line {number}." for number in range(40)))
    await room.people[1].send(room.channel, "**short** one")

    async with phone_in(room) as phone:
        sight = await phone.look(room.host)

    long, short = sight.messages
    assert 615 <= sight.height <= 630
    assert sight.height_from(long.id) > long.height > sight.height
    assert long.cut > 0 == short.cut
    assert long.text.splitlines() == [f"line {number}." for number in range(40)]
    assert long.text_in_view.splitlines() == [f"line {number}." for number in range(15, 40)]
    assert short.text_in_view == "short one"
