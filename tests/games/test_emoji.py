"""The deck as application emoji, and text cards when there are none."""

import pytest

from bot import app
from bot.delivery.emoji_upload import FIRST_PAUSES, EmojiUpload
from bot.demo.assets import emoji_assets
from bot.screens import emoji, images
from tests.support import elf_players


def requests(simulation, method):
    sent = simulation.env.http_requests
    return [r.json for r in sent if r.method == method and r.path.endswith("/emojis")]


async def lose_the_emoji(simulation):
    for each in await simulation.bot.fetch_application_emojis():
        await each.delete()
    emoji.use({})


async def test_cards_are_shown_as_the_emoji_that_were_uploaded(room, simulation):
    uploaded = await simulation.bot.fetch_application_emojis()
    await room.begin("elf", 4)
    await elf_players.play_out(room)

    (joker,) = [each for each in uploaded if each.name == "joker"]
    assert str(joker) in str(room.table.payload["components"])
    assert [each.name for each in uploaded] == list(images.NAMES)
    assert emoji_assets()[f"https://cdn.simcord.invalid/emojis/{joker.id}.png"] == (
        "joker.png",
        images.png("joker"),
    )


async def test_a_later_start_uploads_only_an_image_that_was_redrawn(simulation, monkeypatch):
    png, ace = images.png, emoji.find("ace")
    monkeypatch.setattr(images, "png", lambda name: png("jack" if name == "joker" else name))
    emoji.use({})

    await simulation.restart()

    (again,) = requests(simulation, "POST")[len(images.NAMES) :]
    assert again["name"].startswith("joker_")
    assert (emoji.find("joker").name, emoji.find("ace")) == (again["name"], ace)


@pytest.mark.parametrize(("status", "tries_again"), [(400, True), (503, True), (403, False)])
async def test_after_a_failed_upload_a_game_is_played_with_text_cards(
    room, simulation, status, tries_again
):
    await lose_the_emoji(simulation)
    simulation.env.inject_error("POST", "/applications/*/emojis", status=status, times=1)
    await simulation.restart()

    await room.begin("elf", 4)
    await elf_players.hand(room, room.host)
    assert "<:" not in str(room.private(room.host)[-1].payload["components"])
    assert emoji.find("ace") is None

    await simulation.env.advance_time(FIRST_PAUSES[0] + 1)
    assert bool(emoji.find("ace")) == tries_again


async def test_a_process_without_shard_0_waits_for_the_one_that_uploads(simulation, monkeypatch):
    monkeypatch.setattr(
        app, "EmojiUpload", lambda *args, uploads: EmojiUpload(*args, uploads=False)
    )
    await lose_the_emoji(simulation)
    before = len(requests(simulation, "POST"))

    await simulation.restart()
    assert (len(requests(simulation, "POST")), emoji.find("ace")) == (before, None)

    for name in images.NAMES:
        await simulation.bot.create_application_emoji(name=name, image=images.png(name))
    await simulation.env.advance_time(FIRST_PAUSES[0] + 1)
    assert all(map(emoji.find, images.NAMES))
