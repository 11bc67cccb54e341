"""The end of Weird Little Elf, in play: the picture, the titles and the statistics."""

from random import Random

import pytest

from tests.games.test_moderation import moderator, take_down  # noqa: F401
from tests.games.test_privacy import forget
from tests.support import imp_players as players
from tests.support.endings import details
from tests.support.imp_endings import gallery
from tests.support.imp_rounds import TWO_WORDS, accuse, asked, everyone_answers, only_rule


@pytest.fixture
async def cast(room, monkeypatch):
    """A finished game. In its first round, "Socks" was crowned and one Elf spotted the Imp."""
    only_rule(monkeypatch, TWO_WORDS)
    imp, coal, socks = cast = await asked(room)
    await everyone_answers(room, cast, "Damp llama")
    await players.guess(room, coal, imp.name, socks.name)
    await players.guess(room, socks, coal.name)
    await players.guess(room, room.people[4], coal.name, socks.name)
    await accuse(room, imp)
    await players.ImpPlayers(room, Random(0), hurried=True).play_out()
    return cast


def attached(room):
    (attachment,) = room.table.payload["attachments"]
    return room.env.backend.cdn.get(attachment["url"])


async def test_side_guesses_become_a_picture_titles_and_statistics(room, cast):
    _, coal, socks = cast

    assert attached(room).startswith(b"\x89PNG")
    assert f"“Socks” {socks.name} · 2 votes" in gallery(room.table)["description"]
    told = await details(room)
    assert f"**Funniest player:** {socks.name} (1 crown)" in told
    assert f"**Sharpest eye:** {coal.name} (1 right guess)" in told
    assert f"**Most wrongly suspected:** {coal.name} (2 times)" in told
    await room.slash(socks, "elf-me stats")
    assert "Answers crowned: 1 · side guesses right: 0 of 1" in room.told(socks)
    await room.slash(coal, "imp scores")
    assert sorted(room.private(coal)[-1].find(r"crowns: \d · right guesses: \d")) == [
        *["crowns: 0 · right guesses: 0"] * 2,
        "crowns: 0 · right guesses: 1",
        "crowns: 1 · right guesses: 0",
    ]


async def test_a_takedown_after_the_game_redraws_the_picture(room, cast, moderator):  # noqa: F811
    before = attached(room)
    await room.simulation.restart()

    await take_down(room, moderator, "Socks")

    assert attached(room) != before
    assert "Socks" not in str(room.table.payload) + await details(room)


async def test_once_a_player_is_forgotten_nothing_is_left_to_draw_from(room, cast):
    *_, socks = cast

    await forget(room, socks)

    assert "This game was erased" in await details(room)
